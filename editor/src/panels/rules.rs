use egui::{Align, DragValue, Layout, RichText, Ui};
use tanchiki::{
    language::Translate,
    look::{
        theme::palette,
        widgets::{caption, choice},
    },
    play::pace_label,
    tr,
};
use tanchiki_shared::{
    Message,
    games::{Design, tanchiki::Pace},
    message,
    rules::{Field, Overrides, RuleSet},
};

use crate::{document::Document, icons};

pub(crate) fn show(ui: &mut Ui, document: &mut Document) {
    let Design::Tanchiki(setup) = &document.level().design;
    let mut tuning = setup.tuning.clone();

    caption(ui, &tr!(ui, "pace"));
    let paces = Pace::ALL.map(|pace| (pace, ui.translate(&pace_label(pace))));
    let pace = choice(ui, &mut tuning.pace, paces).then(|| message!("pace"));
    let groups = [
        ("lives", message!("rules-player")),
        ("random_enemies", message!("rules-enemies")),
        ("star_lives", message!("rules-field")),
    ];
    if let Some(label) = pace.or(fields(ui, &tuning.defaults(), &mut tuning.overrides, &groups)) {
        document.revise(label, |level| {
            let Design::Tanchiki(setup) = &mut level.design;
            setup.tuning = tuning;
        });
    }
}

/// `groups` gives the title that goes before some fields. Returns the label of a field that changed.
fn fields<R: RuleSet>(
    ui: &mut Ui,
    defaults: &R,
    overrides: &mut Overrides<R>,
    groups: &[(&str, Message)],
) -> Option<Message> {
    let mut changed = None;
    for field in R::FIELDS {
        if let Some((_, title)) = groups.iter().find(|(first, _)| *first == field.name) {
            ui.add_space(8.0);
            caption(ui, &ui.translate(title));
        }
        let row = egui::vec2(ui.available_width(), 32.0);
        if ui
            .allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                edit(ui, field, (field.get)(defaults), overrides)
            })
            .inner
        {
            changed = Some(field.label());
        }
    }
    changed
}

/// Lays one rule out from the right. Returns whether it changed.
fn edit<R: RuleSet>(
    ui: &mut Ui,
    field: &Field<R>,
    default: f64,
    overrides: &mut Overrides<R>,
) -> bool {
    let (name, own) = (ui.translate(&field.label()), overrides.get(field));
    let unit =
        field.unit.symbol().map(|unit| format!(" {}", ui.translate(&unit))).unwrap_or_default();
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 0.0);
    let reset = ui.add_enabled_ui(own.is_some(), |ui| {
        icons::quiet_button(
            ui,
            icons::RESET,
            &tr!(ui, "reset-rule", rule = field.label(), default = default),
        )
    });

    let mut number = own.unwrap_or(default);
    let (speed, decimals) = if field.unit.is_whole() { (0.25, 0) } else { (0.02, 2) };
    let drag =
        DragValue::new(&mut number).range(field.range.clone()).speed(speed).max_decimals(decimals);
    let typed = ui.add_sized([84.0, 24.0], drag.suffix(&unit)).accessible_name(&name).changed();
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        let colour = if own.is_some() { palette(ui).accent } else { palette(ui).text };
        ui.add(egui::Label::new(RichText::new(name).color(colour)).truncate());
        ui.label(
            RichText::new(format!("{}–{}{unit}", field.range.start(), field.range.end()))
                .size(11.0)
                .weak(),
        );
    });

    if reset.inner.clicked() {
        overrides.reset(field);
        return true;
    }
    typed
        && overrides.set(field, if field.unit.is_whole() { number.round() } else { number }).is_ok()
}
