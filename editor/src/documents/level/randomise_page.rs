use egui::{Button, Response, Sides, Ui, Widget};
use tanchiki_shared::internal::games::GameKind;
use tanchiki_ui::{
    language::Translate,
    look::{
        slider,
        widgets::{large_button, primary_button},
    },
    tr,
};

use super::{GeneratorSettings, Preview, PreviewCommand, level_page::seed_field};
use crate::icons;

/// The seed, the buttons and the win rate to aim at.
pub(super) fn heading(
    ui: &mut Ui,
    preview: &Preview,
    generator: &mut GeneratorSettings,
) -> Option<PreviewCommand> {
    let reroll = Button::image_and_text(icons::image(icons::DICE, 16.0), tr!(ui, "re-roll"))
        .image_tint_follows_text_color(true);
    let seed = |ui: &mut Ui| {
        ui.label(tr!(ui, "seed"));
        seed_field(ui, &mut generator.seed);
    };
    let is_rerolled = Sides::new().show(ui, seed, |ui| ui.add(reroll).clicked()).1;
    let pressed = ui.horizontal(|ui| buttons(ui, preview, generator)).inner;
    // Its lines come and go, which outside a scope would give the fields below new identities.
    ui.scope(|ui| aim(ui, preview, generator));
    is_rerolled.then_some(PreviewCommand::Reroll).or(pressed)
}

pub(super) fn keep_placed(ui: &mut Ui, game: GameKind, generator: &mut GeneratorSettings) {
    let kept = match game {
        GameKind::Tanchiki => tr!(ui, "keep-in-tanchiki"),
        GameKind::Flag => tr!(ui, "keep-in-flag"),
        GameKind::Towers => tr!(ui, "keep-in-towers"),
        GameKind::Ring => tr!(ui, "keep-bonuses"),
    };
    ui.checkbox(&mut generator.keeps_placed, kept).on_hover_text(tr!(ui, "keep-hint"));
}

pub(crate) fn wide_slider(ui: &mut Ui, slider: impl Widget) -> Response {
    ui.spacing_mut().slider_width = ui.available_width() - 80.0;
    ui.spacing_mut().interact_size.x = 70.0;
    ui.add(slider)
}

fn aim(ui: &mut Ui, preview: &Preview, generator: &mut GeneratorSettings) {
    ui.checkbox(&mut generator.aims, tr!(ui, "aim")).on_hover_text(tr!(ui, "aim-hint"));
    if !generator.aims {
        return;
    }
    wide_slider(ui, slider(&mut generator.win_rate.0, 0..=100, |slider| slider.suffix(" %")))
        .accessible_name(tr!(ui, "win-rate"));
    if preview.wanted_win_rate().is_some() {
        ui.weak(tr!(ui, "aim-games", games = preview.games()));
    } else if let Some(aimed) = preview.aimed() {
        let changes = aimed.plan.iter().map(|step| ui.translate(&step.change.description));
        ui.weak(changes.collect::<Vec<_>>().join(" · "));
    }
}

fn buttons(
    ui: &mut Ui,
    preview: &Preview,
    generator: &GeneratorSettings,
) -> Option<PreviewCommand> {
    if preview.wanted_win_rate().is_some() {
        return large_button(ui, tr!(ui, "cancel")).clicked().then_some(PreviewCommand::Discard);
    }
    let must_search = generator.aims && preview.aimed().is_none();
    let applies =
        primary_button(ui, if must_search { tr!(ui, "search") } else { tr!(ui, "apply") })
            .clicked();
    let discards = preview.is_open() && large_button(ui, tr!(ui, "discard")).clicked();
    applies.then_some(PreviewCommand::Apply).or(discards.then_some(PreviewCommand::Discard))
}
