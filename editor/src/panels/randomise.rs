use egui::{Button, Response, Sides, SliderClamping, Ui, Widget};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    games::{GameKind, Mix},
    grid::Symmetry,
    map::Tile,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        Atlas, slider,
        widgets::{large_button, primary_button},
    },
    tr,
};

use super::level::{ring_number, seed_field};
use crate::{
    command::Command,
    icons,
    tools::{Dice, Easel, Kit},
};

/// Any change is previewed on the canvas. `aim_games` counts the games of a search under way.
pub(crate) fn show(
    ui: &mut Ui,
    easel: &mut Easel,
    kit: &mut Kit,
    aim_games: Option<u32>,
) -> Option<Command> {
    let before = kit.dice;
    let reroll = Button::image_and_text(
        icons::image(icons::DICE, 16.0),
        ui.translate(&Command::Reroll.label()),
    )
    .image_tint_follows_text_color(true);
    let seed = |ui: &mut Ui| {
        ui.label(tr!(ui, "seed"));
        seed_field(ui, &mut kit.dice.seed);
    };
    let rerolled = Sides::new().show(ui, seed, |ui| ui.add(reroll).clicked()).1;
    buttons(ui, easel, kit);
    // Its lines come and go, which outside a scope would give the fields below new identities.
    ui.scope(|ui| aim(ui, easel, &mut kit.dice, aim_games));
    amounts(ui, easel, kit);
    let is_renumbered = ring_number(ui, &mut easel.document);
    let kept = match easel.game() {
        GameKind::Tanchiki => tr!(ui, "keep-in-tanchiki"),
        GameKind::Flag => tr!(ui, "keep-in-flag"),
        GameKind::Towers => tr!(ui, "keep-in-towers"),
        GameKind::Ring => tr!(ui, "keep-bonuses"),
    };
    ui.checkbox(&mut kit.dice.keeps_placed, kept).on_hover_text(tr!(ui, "keep-hint"));
    if kit.dice != before || is_renumbered {
        easel.propose(kit);
    }
    rerolled.then_some(Command::Reroll)
}

fn amounts(ui: &mut Ui, easel: &Easel, kit: &mut Kit) {
    let game = easel.game();
    let cells = easel.selection().map_or(easel.document.map().size().area(), |area| {
        area.cells_where(|inside| inside).count()
    });
    // Mirror images and corridors take cells several at a time.
    let is_exact = game == GameKind::Tanchiki && kit.symmetry == Symmetry::Off;
    let mix = &mut kit.dice.mixes[game as usize];
    for tile in game.mixed_tiles() {
        let count = mix.count(tile, cells);
        let mut text = tr!(ui, "cell-count", count = count);
        if !is_exact && count > 0 {
            text.insert_str(0, "≈ ");
        }
        if Mix::is_in_percent(tile) {
            amount(
                ui,
                tile,
                text,
                slider(&mut mix[tile], 0.0..=100.0, |slider| slider.max_decimals(1).suffix(" %")),
            );
        } else {
            let (mut whole, most) = (count, (cells / 10).max(20) as u32);
            amount(
                ui,
                tile,
                text,
                slider(&mut whole, 0..=most, |slider| slider.clamping(SliderClamping::Never)),
            );
            mix[tile] = whole.into();
        }
    }
}

fn amount(ui: &mut Ui, tile: Tile, count: String, slider: impl Widget) -> Response {
    let name = ui.translate(&tile.label());
    let heading = |ui: &mut Ui| {
        ui.add(Atlas::image(ui, Sprite::Tile(tile), 18.0));
        ui.label(&name);
    };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    Sides::new().show(ui, heading, |ui| ui.weak(count));
    ui.spacing_mut().item_spacing.y = gap;
    wide_slider(ui, slider).accessible_name(name)
}

fn wide_slider(ui: &mut Ui, slider: impl Widget) -> Response {
    ui.spacing_mut().slider_width = ui.available_width() - 80.0;
    ui.spacing_mut().interact_size.x = 70.0;
    ui.add(slider)
}

fn aim(ui: &mut Ui, easel: &Easel, dice: &mut Dice, games: Option<u32>) {
    ui.checkbox(&mut dice.aims, tr!(ui, "aim")).on_hover_text(tr!(ui, "aim-hint"));
    if !dice.aims {
        return;
    }
    wide_slider(ui, slider(&mut dice.win_rate.0, 0..=100, |slider| slider.suffix(" %")))
        .accessible_name(tr!(ui, "win-rate"));
    if easel.wanted_aim().is_some() {
        ui.weak(tr!(ui, "aim-games", games = games.unwrap_or(0)));
    } else if let Some(aimed) = easel.aimed() {
        let rules = aimed.searched_rules().map(|rule| {
            format!("{}: {}", ui.translate(&rule.label), rule.own.unwrap_or(rule.default))
        });
        ui.weak(rules.collect::<Vec<_>>().join(" · "));
    }
}

fn buttons(ui: &mut Ui, easel: &mut Easel, kit: &mut Kit) {
    ui.horizontal(|ui| {
        if easel.wanted_aim().is_some() {
            if large_button(ui, tr!(ui, "cancel")).clicked() {
                easel.cancel();
            }
            return;
        }
        let must_search = kit.dice.aims && easel.aimed().is_none();
        if primary_button(ui, if must_search { tr!(ui, "search") } else { tr!(ui, "apply") })
            .clicked()
        {
            if easel.aimed().is_none() {
                easel.propose(kit);
            }
            if easel.is_proposing() {
                easel.finish(kit);
            }
        }
        if easel.is_proposing() && large_button(ui, tr!(ui, "discard")).clicked() {
            easel.cancel();
        }
    });
}
