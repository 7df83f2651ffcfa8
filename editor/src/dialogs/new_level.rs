use egui::{Context, Grid};
use tanchiki::{dialogs::Answer, language::Translate, look::widgets::choice, tr};
use tanchiki_shared::{
    Level, Message,
    games::GameKind,
    grid::Size,
    tanchiki::{Recipe, Setup},
};

use super::form::{form, or_cancel, size_fields};

pub(crate) struct NewForm {
    game: GameKind,
    size: Size,
    is_generated: bool,
}

impl NewForm {
    pub(crate) fn new(is_generated: bool) -> Self {
        let usual = Recipe::default();
        Self {
            game: GameKind::default(),
            size: Size::new(usual.width as i32, usual.height as i32),
            is_generated,
        }
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Answer<()> {
        form(ctx, &tr!(ctx, "new-level"), 380.0, &or_cancel(ctx, tr!(ctx, "create")), |ui| {
            Grid::new("new").spacing([20.0, 8.0]).show(ui, |ui| {
                ui.label(tr!(ui, "game"));
                choice(
                    ui,
                    &mut self.game,
                    GameKind::ALL.map(|game| (game, ui.translate(&game.label()))),
                );
                ui.end_row();
                ui.label(tr!(ui, "start-from"));
                choice(
                    ui,
                    &mut self.is_generated,
                    [(false, tr!(ui, "blank")), (true, tr!(ui, "generated"))],
                );
                ui.end_row();
                size_fields(ui, &mut self.size);
            });
        })
    }

    pub(crate) fn level(&self, ctx: &Context, seed: u64) -> Result<Level, Message> {
        let mut recipe = Recipe::default();
        (recipe.width, recipe.height) = (self.size.width as usize, self.size.height as usize);
        Ok(match self.game {
            GameKind::Tanchiki if self.is_generated => Level::from_tanchiki(
                tr!(ctx, "generated-name", seed = seed.to_string()),
                recipe.generate(seed)?,
            ),
            GameKind::Tanchiki => {
                Level::from_tanchiki(tr!(ctx, "untitled"), Setup::blank(self.size)?)
            }
        })
    }
}
