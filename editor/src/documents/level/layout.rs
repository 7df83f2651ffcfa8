//! Where the panels around a level go.

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};
use tanchiki_shared::{Problem, internal::games::GameKind};
use tanchiki_ui::{
    language::Translate,
    look::{Screen, theme::palette, widgets::choice},
    tr,
};

use super::{
    LevelCommand, LevelSettings, OpenLevel, Page, PreviewCommand, goals, level_page, problems,
    randomise_page, rules_page,
};
use crate::{
    command::Command,
    widgets::{MARGIN, fixed_panel},
};

/// Five tools and the gaps between them.
pub(crate) const TOOLBOX_WIDTH: f32 = 196.0;
pub(crate) const MINIMAP: f32 = 124.0;
const RIGHT_WIDTH: f32 = 330.0;
/// With room for the table of waves. A narrow window has that only on their page.
const WIDE_RIGHT_WIDTH: f32 = 436.0;
const NARROW_WINDOW: f32 = 1100.0;
/// Any lower, the right panel needs all its room for its page.
const LEAST_HEIGHT_FOR_OVERVIEW: f32 = 420.0;

pub(crate) fn toolbox_panel<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let width = TOOLBOX_WIDTH + 2.0 * f32::from(MARGIN);
    fixed_panel(ui, Panel::left("toolbox"), width, MARGIN.into())
        .show(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, contents).inner)
        .inner
}

pub(crate) fn pages_panel(ui: &Ui, game: GameKind, page: Page) -> Panel {
    if Screen::of(ui) == Screen::Upright {
        let height = 0.36 * ui.content_rect().height();
        return fixed_panel(ui, Panel::bottom("pages-below"), height, Margin::ZERO);
    }
    let has_waves = Page::all_of(game).any(|page| page == Page::Waves);
    let is_wide = page == Page::Waves || (has_waves && ui.content_rect().width() > NARROW_WINDOW);
    fixed_panel(
        ui,
        Panel::right("pages"),
        if is_wide { WIDE_RIGHT_WIDTH } else { RIGHT_WIDTH },
        Margin::ZERO,
    )
}

/// A row under a page that leaves room. It has the history, and gives a position in that which was clicked.
pub(crate) fn overview_panel(
    ui: &mut Ui,
    page: Page,
    row: impl FnOnce(&mut Ui) -> Option<usize>,
) -> Option<Command> {
    if ui.available_height() <= LEAST_HEIGHT_FOR_OVERVIEW
        || matches!(page, Page::Playtest | Page::Waves)
    {
        return None;
    }
    let height = (ui.available_height() * 0.28).min(MINIMAP + 44.0);
    let panel = fixed_panel(ui, Panel::bottom("overview"), height, Margin::symmetric(MARGIN, 8));
    panel
        .show(ui, |ui| ui.horizontal_top(row).inner)
        .inner
        .map(|position| LevelCommand::GoTo(position).into())
}

pub(crate) fn canvas_panel(ui: &Ui) -> CentralPanel {
    CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop))
}

impl OpenLevel {
    /// The row of pages, and the one that is open. `own_part` adds what only this kind of level has to a page, and is
    /// given the room that there is without scrolling.
    pub(crate) fn show_page(
        &mut self,
        ui: &mut Ui,
        settings: &mut LevelSettings,
        own_part: impl FnOnce(&mut Ui, &mut Self, &mut LevelSettings, f32) -> Option<Command>,
    ) -> Option<Command> {
        Frame::new().inner_margin(Margin { bottom: 0, ..MARGIN.into() }).show(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            let pages: Vec<_> =
                Page::all_of(self.game()).map(|page| (page, ui.translate(&page.label()))).collect();
            choice(ui, &tr!(ui, "side-pages"), &mut settings.page, pages)
        });
        let area = ScrollArea::vertical()
            .id_salt((settings.page as u8, self.document.id()))
            .auto_shrink(false);
        let height = ui.available_height();
        let page = |ui: &mut Ui| match settings.page {
            Page::Level => {
                let chosen = level_page::heading(ui, &mut self.document.history);
                let command = own_part(ui, self, settings, height);
                level_page::seed(ui, &mut self.document.history);
                let wants_best = goals::show(ui, &mut self.document.history);
                let command = command.or(wants_best.then(|| LevelCommand::BestAsPar.into()));
                command.or(chosen.map(|game| LevelCommand::ChangeGame(game).into()))
            }
            Page::Rules => {
                rules_page::show(ui, &mut self.document.history);
                None
            }
            Page::Randomise => {
                let before = settings.generator;
                let pressed = randomise_page::heading(ui, &self.preview, &mut settings.generator);
                let command = own_part(ui, self, settings, height);
                randomise_page::keep_placed(ui, self.game(), &mut settings.generator);
                let asked =
                    pressed.or((settings.generator != before).then_some(PreviewCommand::Show));
                asked.map(|command| LevelCommand::Preview(command).into()).or(command)
            }
            Page::Playtest => {
                let command =
                    settings.playtest_page.show(ui, &self.playtest_state, &mut self.games, height);
                command.map(|command| LevelCommand::Bots(command).into())
            }
            Page::Tune => settings.tune_page.show(ui, self).map(|it| LevelCommand::Tune(it).into()),
            Page::Waves => own_part(ui, self, settings, height),
        };
        area.show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(MARGIN, 4)).show(ui, page).inner
        })
        .inner
    }

    /// Gives a problem that was clicked.
    pub(crate) fn show_problems(&self, ui: &mut Ui) -> Option<Problem> {
        let by_bot = self.playtest_state.proof().map(|_| tr!(ui, "no-problems"));
        let proof = by_bot.or_else(|| self.games.proof().map(|_| tr!(ui, "no-problems-and-won")));
        let panel = fixed_panel(ui, Panel::bottom("problems"), 58.0, Margin::same(4));
        panel.show(ui, |ui| problems::show(ui, self.checked_survey(), proof)).inner
    }
}
