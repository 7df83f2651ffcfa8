//! What the page says of a group of recorded games, and their list.

use egui::{RichText, Ui};
use tanchiki::{play::clock, recorded::title_of};
use tanchiki_shared::internal::{
    playtest::Ending,
    runs::{FEWEST_GAMES_TO_COMPARE, PlayedBy, Standing, most_like},
};
use tanchiki_ui::{language::Translate, look::theme::palette, tr};

use super::games::{choose_ending, list, row};
use crate::documents::{
    level::{BotCommand, PlaytestState},
    recorded::{FirstWins, Group, GroupKind, LevelGames},
};

pub(super) fn summary(
    ui: &mut Ui,
    group: &Group,
    is_earlier: bool,
    bots: &PlaytestState,
) -> Option<BotCommand> {
    if let Some(Err(cause)) = group.games.first().map(|game| &game.verdict) {
        let text = tr!(ui, "unverified-games", cause = cause.clone());
        ui.label(RichText::new(text).small().color(palette(ui).bad));
    } else if group.kind.by == PlayedBy::Person {
        let is_first_round = group.kind.standing != Standing::LaterRound;
        let is_comparable = group.kind == GroupKind::PEOPLE && !is_earlier;
        let texts = [
            Some(if is_first_round {
                first_wins(ui, group)
            } else {
                tr!(ui, "later-rounds-differ")
            }),
            (group.spared() > 0).then(|| tr!(ui, "spared-games", games = group.spared())),
            giving_up(ui, group),
            is_comparable.then(|| likeness(ui, group, bots)),
        ];
        ui.label(
            RichText::new(texts.into_iter().flatten().collect::<Vec<_>>().join("\n")).size(13.0),
        );
    }
    (is_earlier && ui.button(tr!(ui, "open-version")).clicked()).then_some(BotCommand::OpenVersion)
}

fn first_wins(ui: &Ui, group: &Group) -> String {
    let FirstWins { players, attempts } = group.first_wins();
    match (median(&attempts), attempts.len()) {
        (None, _) => tr!(ui, "no-first-win", players = players),
        (Some(attempt), _) if players == 1 => tr!(ui, "only-first-win", attempt = attempt),
        (Some(attempt), winners) => {
            tr!(ui, "first-wins", winners = winners, players = players, attempt = attempt)
        }
    }
}

fn giving_up(ui: &Ui, group: &Group) -> Option<String> {
    let mut times: Vec<_> = group.given_up().map(|(time, _)| time).collect();
    times.sort_unstable();
    let (games, time) = (times.len(), clock(median(&times)?));
    Some(if group.level.design.kind().is_driven() {
        tr!(ui, "given-up-at-flags", games = games, time = time)
    } else {
        tr!(ui, "given-up", games = games, time = time)
    })
}

fn likeness(ui: &Ui, group: &Group, bots: &PlaytestState) -> String {
    let nearest = bots.current_reports().and_then(|bots| most_like(&group.digest().report, bots));
    match nearest.filter(|_| group.can_be_compared()) {
        Some(skill) => tr!(ui, "most-like", bot = skill.label()),
        None if !group.can_be_compared() => {
            tr!(ui, "too-few-to-compare", games = FEWEST_GAMES_TO_COMPARE)
        }
        None => tr!(ui, "run-bots-to-compare"),
    }
}

/// Of two in the middle, the lesser.
fn median<T: Copy>(sorted: &[T]) -> Option<T> {
    sorted.get(sorted.len().checked_sub(1)? / 2).copied()
}

pub(super) struct RecordedList {
    ending: Ending,
}

impl Default for RecordedList {
    fn default() -> Self {
        Self { ending: Ending::Lost }
    }
}

impl RecordedList {
    /// A game that is pointed at has its way drawn, and one that is clicked is watched if it can be.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        games: &mut LevelGames,
        height: f32,
    ) -> Option<BotCommand> {
        /// The bots' list has a row under it, and this one has none.
        const SPARE_HEIGHT: f32 = 30.0;
        let (_, group) = games.chosen()?;
        let is_of_people = group.kind.by == PlayedBy::Person;
        let ending = choose_ending(ui, &mut self.ending, &group.digest().report, is_of_people);
        let shown = group
            .games
            .iter()
            .enumerate()
            .filter(|(_, game)| game.run.game_result().ending == ending);
        let (mut traced, mut command) = (None, None);
        list(ui, ending, height + SPARE_HEIGHT, &shown.collect::<Vec<_>>(), |ui, &(nth, game)| {
            let name = ui.translate(&title_of(&game.run, &game.player));
            let row = row(ui, name, &game.run.game_result(), group.level.design.kind());
            let hint = game
                .verdict
                .as_ref()
                .map_or_else(|cause| ui.translate(cause), |()| tr!(ui, "watch"));
            let is_traced = games.is_traced(game);
            let row =
                ui.add(row.selected(is_traced).frame_when_inactive(is_traced)).on_hover_text(hint);
            if row.clicked() || row.hovered() || (row.has_focus() && traced.is_none()) {
                traced = Some(game.clone());
            }
            if row.clicked() && game.verdict.is_ok() {
                command = Some(BotCommand::WatchRecorded(nth));
            }
        });
        if let Some(game) = traced.filter(|game| !games.is_traced(game)) {
            games.trace(&game);
            ui.request_repaint();
        }
        command
    }
}
