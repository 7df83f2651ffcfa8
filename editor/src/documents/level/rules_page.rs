use egui::{Align, Layout, RichText, Ui};
use tanchiki::play::pace_label;
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, TileDesign, tanchiki::Pace, towers::TowerKind},
        level::Level,
        rules::{RuleGroup, RuleLine},
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        number_field,
        theme::palette,
        widgets::{caption, choice},
    },
    tr,
};

use crate::{document::History, icons};

pub(crate) fn show(ui: &mut Ui, history: &mut History<Level>) {
    pace(ui, history);
    let mut group = None;
    for rule in history.current().design.rules().lines() {
        if group.replace(rule.group) != Some(rule.group) {
            ui.add_space(8.0);
            caption(ui, &ui.translate(&heading(rule.group)));
        }
        let row = egui::vec2(ui.available_width(), 32.0);
        let own = ui
            .allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                edit(ui, &rule)
            })
            .inner;
        if own != rule.own {
            // The field keeps the number in its range, so it is never refused.
            history.revise(rule.label, |level| _ = level.design.rules_mut().put(rule.name, own));
        }
    }
}

fn pace(ui: &mut Ui, history: &mut History<Level>) {
    let Design::Tiles(TileDesign::Tanchiki(setup)) = &history.current().design else { return };
    let mut pace = setup.tuning.pace;
    caption(ui, &tr!(ui, "pace"));
    if choice(
        ui,
        &tr!(ui, "pace"),
        &mut pace,
        Pace::ALL.map(|pace| (pace, ui.translate(&pace_label(pace)))),
    ) {
        history.revise(message!("pace"), |level| {
            if let Design::Tiles(TileDesign::Tanchiki(setup)) = &mut level.design {
                setup.tuning.pace = pace;
            }
        });
    }
}

fn heading(group: RuleGroup) -> Message {
    match group {
        RuleGroup::Player => message!("rules-player"),
        RuleGroup::Enemies => message!("rules-enemies"),
        RuleGroup::Field => message!("rules-field"),
        RuleGroup::Pickups => message!("rules-pickups"),
        RuleGroup::Upgrades => message!("rules-upgrades"),
        RuleGroup::FireTower => TowerKind::Fire.label(),
        RuleGroup::IceTower => TowerKind::Ice.label(),
        RuleGroup::DarkTower => TowerKind::Dark.label(),
        RuleGroup::Misses => message!("rules-misses"),
        RuleGroup::Monsters => message!("rules-monsters"),
        RuleGroup::Equipment => message!("rules-equipment"),
        RuleGroup::Ring => message!("rules-ring"),
        RuleGroup::Gun => message!("rules-gun"),
        RuleGroup::Supplies => message!("rules-supplies"),
        RuleGroup::Rewards => message!("rules-rewards"),
        RuleGroup::Bonuses => message!("rules-bonuses"),
    }
}

/// Lays one rule out from the right. Gives the level's own number, as edited.
fn edit(ui: &mut Ui, rule: &RuleLine) -> Option<f64> {
    let (name, own, default) = (ui.translate(&rule.label), rule.own, rule.default);
    let unit =
        rule.unit.symbol().map(|unit| format!(" {}", ui.translate(&unit))).unwrap_or_default();
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
    let reset = ui.add_enabled_ui(own.is_some(), |ui| {
        icons::quiet_button(
            ui,
            icons::RESET,
            &tr!(ui, "reset-rule", rule = rule.label.clone(), default = default),
        )
    });

    let edited = number(ui, rule, &unit, &name);
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        let colour = if own.is_some() { palette(ui).accent } else { palette(ui).text };
        ui.add(egui::Label::new(RichText::new(name).color(colour)).truncate());
        ui.label(
            RichText::new(format!("{}–{}{unit}", rule.range.start(), rule.range.end()))
                .size(11.0)
                .weak(),
        );
    });

    edited.filter(|_| !reset.inner.clicked())
}

/// Gives the level's own number, as edited.
fn number(ui: &mut Ui, rule: &RuleLine, unit: &str, name: &str) -> Option<f64> {
    const SIZE: [f32; 2] = [84.0, 24.0];
    let (mut number, range) = (rule.own.unwrap_or(rule.default), rule.range.clone());
    let field = if rule.unit.is_whole() {
        let mut whole = number as u32;
        let field = ui.add_sized(
            SIZE,
            number_field(&mut whole, |field| field.range(range).speed(0.25).suffix(unit)),
        );
        number = whole.into();
        field
    } else {
        ui.add_sized(
            SIZE,
            number_field(&mut number, |field| {
                field.range(range).speed(0.02).max_decimals(2).suffix(unit)
            }),
        )
    };
    // Typing that comes to nothing must not leave the rule set to its default.
    let (id, has_focus) = (field.id.with("was-set"), field.has_focus());
    let was_set = ui.data(|data| data.get_temp(id)).unwrap_or(rule.own.is_some());
    ui.data_mut(|data| {
        if has_focus {
            _ = data.insert_temp(id, was_set);
        } else {
            data.remove::<bool>(id);
        }
    });
    if field.accessible_name(name).changed() {
        Some(number).filter(|number| was_set || number.total_cmp(&rule.default).is_ne())
    } else {
        rule.own
    }
}
