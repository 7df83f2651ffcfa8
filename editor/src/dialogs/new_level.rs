use egui::{Context, Grid};
use tanchiki_shared::{Level, Message, games::GameKind, grid::Size, map::USUAL_SIZE};
use tanchiki_ui::{dialogs::Answer, language::Translate, look::widgets::choice, tr};

use super::form::{form, or_cancel, size_fields};

pub(crate) struct NewForm {
    game: GameKind,
    size: Size,
    is_generated: bool,
}

impl NewForm {
    pub(crate) fn new(game: GameKind, is_generated: bool) -> Self {
        Self { game, size: USUAL_SIZE, is_generated }
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Answer<()> {
        form(ctx, &tr!(ctx, "new-level"), 640.0, &or_cancel(ctx, tr!(ctx, "create")), |ui| {
            Grid::new("new").spacing([20.0, 8.0]).show(ui, |ui| {
                ui.label(tr!(ui, "game"));
                choice(
                    ui,
                    &tr!(ui, "game"),
                    &mut self.game,
                    GameKind::ALL.map(|game| (game, ui.translate(&game.label()))),
                );
                ui.end_row();
                ui.label(tr!(ui, "start-from"));
                choice(
                    ui,
                    &tr!(ui, "start-from"),
                    &mut self.is_generated,
                    [(false, tr!(ui, "blank")), (true, tr!(ui, "generated"))],
                );
                ui.end_row();
                if self.game.has_map() {
                    size_fields(ui, &mut self.size);
                }
            });
        })
    }

    pub(crate) fn level(&self, ctx: &Context, seed: u64) -> Result<Level, Message> {
        Ok(if self.is_generated {
            let design = self.game.generate(self.size, &self.game.usual_mix(), seed)?;
            Level::new(tr!(ctx, "generated-name", seed = seed.to_string()), design)
        } else {
            Level::new(tr!(ctx, "untitled"), self.game.blank(self.size)?)
        })
    }
}
