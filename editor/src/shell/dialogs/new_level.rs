use egui::{Context, Grid};
use tanchiki::Generating;
use tanchiki_platform::{
    job::{Job, Wake},
    random_seed,
};
use tanchiki_shared::{
    Message,
    internal::{games::GameKind, grid::Size, level::Level, map::USUAL_SIZE},
};
use tanchiki_ui::{
    dialogs::{Answer, form, or_cancel},
    language::Translate,
    look::widgets::choice,
    tr,
};

use crate::widgets::size_fields;

pub(crate) struct NewForm {
    game: GameKind,
    size: Size,
    is_generated: bool,
    /// The form stays until the level is made, since fitting waves to a large map takes a while.
    job: Job<Result<Level, Message>>,
}

impl NewForm {
    pub(crate) fn new(game: GameKind) -> Self {
        Self { game, size: USUAL_SIZE, is_generated: false, job: Job::default() }
    }

    pub(crate) fn is_working(&self) -> bool {
        self.job.is_busy()
    }

    pub(crate) fn show(&mut self, ctx: &Context, wake: &Wake) -> Answer<Result<Level, Message>> {
        if let Some(level) = self.job.take_result() {
            return Answer::Given(level.flatten());
        }
        match self.ask(ctx) {
            Answer::Cancelled => return Answer::Cancelled,
            Answer::Given(()) if !self.is_generated => {
                return Answer::Given(
                    self.game
                        .blank(self.size)
                        .map(|design| Level::new(tr!(ctx, "untitled"), design)),
                );
            }
            Answer::Given(()) if !self.is_working() => {
                let (game, size, seed) = (self.game, self.size, random_seed());
                let name = tr!(ctx, "generated-name", seed = seed.to_string());
                self.job = Job::finished(wake, Generating { game, size, seed }, |design| {
                    Ok(Level::new(name, design?))
                });
            }
            Answer::Given(()) | Answer::Pending => {}
        }
        Answer::Pending
    }

    fn ask(&mut self, ctx: &Context) -> Answer<()> {
        let verb =
            if self.is_working() { tr!(ctx, "banner-generating") } else { tr!(ctx, "create") };
        form(ctx, &tr!(ctx, "new-level"), 640.0, &or_cancel(ctx, verb), |ui| {
            if self.is_working() {
                ui.disable();
            }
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
                if self.game.tile_game().is_some() {
                    size_fields(ui, &mut self.size);
                }
            });
        })
    }
}
