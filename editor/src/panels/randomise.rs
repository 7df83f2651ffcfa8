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
    tools::{EditSession, GeneratorSettings, ToolSettings},
};

/// Any change is previewed on the canvas. `aim_games` counts the games of a search under way.
pub(crate) fn show(
    ui: &mut Ui,
    session: &mut EditSession,
    tool_settings: &mut ToolSettings,
    aim_games: Option<u32>,
) -> Option<Command> {
    let before = tool_settings.generator;
    let reroll = Button::image_and_text(
        icons::image(icons::DICE, 16.0),
        ui.translate(&Command::Reroll.label()),
    )
    .image_tint_follows_text_color(true);
    let seed = |ui: &mut Ui| {
        ui.label(tr!(ui, "seed"));
        seed_field(ui, &mut tool_settings.generator.seed);
    };
    let rerolled = Sides::new().show(ui, seed, |ui| ui.add(reroll).clicked()).1;
    buttons(ui, session, tool_settings);
    // Its lines come and go, which outside a scope would give the fields below new identities.
    ui.scope(|ui| aim(ui, session, &mut tool_settings.generator, aim_games));
    amounts(ui, session, tool_settings);
    let is_renumbered = ring_number(ui, &mut session.document);
    let kept = match session.game() {
        GameKind::Tanchiki => tr!(ui, "keep-in-tanchiki"),
        GameKind::Flag => tr!(ui, "keep-in-flag"),
        GameKind::Towers => tr!(ui, "keep-in-towers"),
        GameKind::Ring => tr!(ui, "keep-bonuses"),
    };
    ui.checkbox(&mut tool_settings.generator.keeps_placed, kept)
        .on_hover_text(tr!(ui, "keep-hint"));
    if tool_settings.generator != before || is_renumbered {
        session.propose(tool_settings);
    }
    rerolled.then_some(Command::Reroll)
}

fn amounts(ui: &mut Ui, session: &EditSession, tool_settings: &mut ToolSettings) {
    let game = session.game();
    let cells = session.selection().map_or(session.document.map().size().area(), |area| {
        area.cells_where(|inside| inside).count()
    });
    // Mirror images and corridors take cells several at a time.
    let is_exact = game == GameKind::Tanchiki && tool_settings.symmetry == Symmetry::Off;
    let mix = &mut tool_settings.generator.mixes[game as usize];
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

fn aim(ui: &mut Ui, session: &EditSession, generator: &mut GeneratorSettings, games: Option<u32>) {
    ui.checkbox(&mut generator.aims, tr!(ui, "aim")).on_hover_text(tr!(ui, "aim-hint"));
    if !generator.aims {
        return;
    }
    wide_slider(ui, slider(&mut generator.win_rate.0, 0..=100, |slider| slider.suffix(" %")))
        .accessible_name(tr!(ui, "win-rate"));
    if session.wanted_aim().is_some() {
        ui.weak(tr!(ui, "aim-games", games = games.unwrap_or(0)));
    } else if let Some(aimed) = session.aimed() {
        let rules = aimed.searched_rules().map(|rule| {
            format!("{}: {}", ui.translate(&rule.label), rule.own.unwrap_or(rule.default))
        });
        ui.weak(rules.collect::<Vec<_>>().join(" · "));
    }
}

fn buttons(ui: &mut Ui, session: &mut EditSession, tool_settings: &mut ToolSettings) {
    ui.horizontal(|ui| {
        if session.wanted_aim().is_some() {
            if large_button(ui, tr!(ui, "cancel")).clicked() {
                session.cancel();
            }
            return;
        }
        let must_search = tool_settings.generator.aims && session.aimed().is_none();
        if primary_button(ui, if must_search { tr!(ui, "search") } else { tr!(ui, "apply") })
            .clicked()
        {
            if session.aimed().is_none() {
                session.propose(tool_settings);
            }
            if session.is_proposing() {
                session.finish(tool_settings);
            }
        }
        if session.is_proposing() && large_button(ui, tr!(ui, "discard")).clicked() {
            session.cancel();
        }
    });
}
