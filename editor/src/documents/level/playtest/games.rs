//! A bot's games, to pick one to watch.

use egui::{Button, RichText, ScrollArea, Sides, Ui, vec2};
use tanchiki::play::clock;
use tanchiki_shared::internal::{
    games::GameKind,
    playtest::{Ending, GameResult, Report},
};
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
        let ending = choose_ending(ui, &mut self.ending, result.report(), false);
        let (game_results, mut chosen) = (result.report().examples(ending), None);
        list(ui, ending, height, game_results, |ui, game_result| {
            let name =
                tr!(ui, "game-numbered", number = result.number_of(game_result.seed).to_string());
            let row = row(ui, name, game_result, result.game());
            if ui.add(row).on_hover_text(tr!(ui, "watch")).clicked() {
                chosen = Some(game_result.seed);
            }
        });
        chosen.or(self.by_number(ui, result))
    }

    /// The list stops at a hundred games of a kind, and this reaches the rest.
    fn by_number(&mut self, ui: &mut Ui, result: &PlaytestResult) -> Option<u64> {
        let field = |ui: &mut Ui| {
            let label = ui.weak(tr!(ui, "game-by-number"));
            let numbers = 1..=result.report().tally().games.max(1);
            ui.add(number_field(&mut self.number, |field| field.range(numbers)))
                .labelled_by(label.id);
        };
        let watches = Sides::new().show(ui, field, |ui| ui.button(tr!(ui, "watch")).clicked()).1;
        watches.then(|| result.seed_of(self.number))
    }
}

/// These buttons are also the chart's legend. An ending that no game came to is left out, and `wanted` may be one.
pub(super) fn choose_ending(
    ui: &mut Ui,
    wanted: &mut Ending,
    report: &Report,
    is_of_people: bool,
) -> Ending {
    let endings = Ending::ALL.into_iter().filter(|&ending| report.count(ending) > 0);
    let shown = endings.clone().find(|ending| ending == wanted);
    let shown = shown.or(endings.clone().next()).unwrap_or(*wanted);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for ending in endings {
            let games = report.count(ending);
            let label = match ending {
                Ending::Won => tr!(ui, "games-won", games = games),
                Ending::Lost => tr!(ui, "games-lost", games = games),
                Ending::TimedOut if is_of_people => tr!(ui, "games-given-up", games = games),
                Ending::TimedOut => tr!(ui, "games-timed-out", games = games),
            };
            let label = RichText::new(label).color(colour_of(ui, ending));
            if ui.add(Button::new(label).selected(ending == shown)).clicked() {
                *wanted = ending;
            }
        }
    });
    shown
}

pub(super) fn list<T>(
    ui: &mut Ui,
    ending: Ending,
    height: f32,
    games: &[T],
    mut show: impl FnMut(&mut Ui, &T),
) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = ROW_HEIGHT;
        ui.spacing_mut().button_padding.y = 2.0;
        let area = ScrollArea::vertical().id_salt(ending as u8).max_height(height);
        area.auto_shrink(false).show_rows(ui, ROW_HEIGHT, games.len(), |ui, rows| {
            games[rows].iter().for_each(|game| show(ui, game));
        });
    });
}

pub(super) fn row(ui: &Ui, name: String, result: &GameResult, game: GameKind) -> Button<'static> {
    let (time, hits) = (clock(result.length), result.hits);
    let figures = if game == GameKind::Towers {
        tr!(ui, "game-leaks", time = time, hits = hits)
    } else {
        tr!(ui, "game-figures", time = time, hits = hits)
    };
    let icon = icons::image(icons::PLAY, 12.0).tint(colour_of(ui, result.ending));
    Button::image_and_text(icon, name)
        .shortcut_text(figures)
        .truncate()
        .frame_when_inactive(false)
        .min_size(vec2(ui.available_width(), ROW_HEIGHT))
}
