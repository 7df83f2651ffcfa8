//! A bot's games, to pick one to watch.

use egui::{Button, RichText, ScrollArea, Sides, Ui, vec2};
use tanchiki::play::clock;
use tanchiki_shared::internal::{games::GameKind, playtest::Ending};
use tanchiki_ui::{look::number_field, tr};

use super::chart::colour_of;
use crate::{documents::level::PlaytestResult, icons};

const ROW_HEIGHT: f32 = 22.0;

pub(super) struct GameList {
    ending: Ending,
    /// Of the game that is asked for by its number.
    number: u32,
}

impl Default for GameList {
    fn default() -> Self {
        Self { ending: Ending::Lost, number: 1 }
    }
}

impl GameList {
    /// Gives the seed of a game that is to be watched.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        result: &PlaytestResult,
        height: f32,
    ) -> Option<u64> {
        let ending = self.choose_ending(ui, result);
        let (game_results, mut chosen) = (result.report.examples(ending), None);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = ROW_HEIGHT;
            ui.spacing_mut().button_padding.y = 2.0;
            let area = ScrollArea::vertical().id_salt(ending as u8).max_height(height);
            area.auto_shrink(false).show_rows(ui, ROW_HEIGHT, game_results.len(), |ui, rows| {
                for game_result in &game_results[rows] {
                    let name = tr!(
                        ui,
                        "game-numbered",
                        number = result.number_of(game_result.seed).to_string()
                    );
                    let (time, hits) = (clock(game_result.length), game_result.hits);
                    let figures = if result.game() == GameKind::Towers {
                        tr!(ui, "game-leaks", time = time, hits = hits)
                    } else {
                        tr!(ui, "game-figures", time = time, hits = hits)
                    };
                    let icon = icons::image(icons::PLAY, 12.0).tint(colour_of(ui, ending));
                    let row = Button::image_and_text(icon, name)
                        .shortcut_text(figures)
                        .frame_when_inactive(false)
                        .min_size(vec2(ui.available_width(), ROW_HEIGHT));
                    if ui.add(row).on_hover_text(tr!(ui, "watch")).clicked() {
                        chosen = Some(game_result.seed);
                    }
                }
            });
        });
        chosen.or(self.by_number(ui, result))
    }

    /// These buttons are also the chart's legend. An ending that no game came to is left out.
    fn choose_ending(&mut self, ui: &mut Ui, result: &PlaytestResult) -> Ending {
        let mut endings = Ending::ALL.into_iter().filter(|&ending| result.report.count(ending) > 0);
        let shown = endings.clone().find(|&ending| ending == self.ending);
        let shown = shown.or(endings.clone().next()).unwrap_or(self.ending);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 7.0;
            for ending in &mut endings {
                let games = result.report.count(ending);
                let label = match ending {
                    Ending::Won => tr!(ui, "games-won", games = games),
                    Ending::Lost => tr!(ui, "games-lost", games = games),
                    Ending::TimedOut => tr!(ui, "games-timed-out", games = games),
                };
                let label = RichText::new(label).color(colour_of(ui, ending));
                if ui.add(Button::new(label).selected(ending == shown)).clicked() {
                    self.ending = ending;
                }
            }
        });
        shown
    }

    /// The list stops at a hundred games of a kind, and this reaches the rest.
    fn by_number(&mut self, ui: &mut Ui, result: &PlaytestResult) -> Option<u64> {
        let field = |ui: &mut Ui| {
            let label = ui.weak(tr!(ui, "game-by-number"));
            let numbers = 1..=result.report.tally().games.max(1);
            ui.add(number_field(&mut self.number, |field| field.range(numbers)))
                .labelled_by(label.id);
        };
        let watches = Sides::new().show(ui, field, |ui| ui.button(tr!(ui, "watch")).clicked()).1;
        watches.then(|| result.seed_of(self.number))
    }
}
