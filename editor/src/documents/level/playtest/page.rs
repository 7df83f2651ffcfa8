use egui::{Align2, FontId, ProgressBar, Rect, RichText, Sides, Ui, vec2};
use tanchiki_shared::internal::{
    games::GameKind,
    map::Tile,
    playtest::{MOST_GAMES, Skill, Trial},
};
use tanchiki_ui::{
    language::Translate,
    look::{
        number_field,
        theme::palette,
        widgets::{caption, choice, large_button, primary_button},
    },
    tr,
};

use super::{
    chart,
    games::GameList,
    reasons,
    recorded::{self, RecordedList},
    rows,
};
use crate::{
    documents::{
        level::{BotCommand, Digest, Heat, PlaytestResult, PlaytestState, Texel},
        recorded::LevelGames,
    },
    icons,
};

/// The page's own settings. All tabs share them.
pub(crate) struct PlaytestPage {
    /// For each bot, in the next run.
    pub(crate) games: u32,
    pub(crate) heat: Heat,
    /// Whose chart, heat map and games are shown.
    pub(crate) skill: Skill,
    view: View,
    list: GameList,
    recorded_list: RecordedList,
}

/// What stands between the heat map's legend and the games.
#[derive(Clone, Copy, PartialEq)]
enum View {
    Causes,
    Findings,
    Lengths,
}

impl Default for PlaytestPage {
    fn default() -> Self {
        let Trial { games, skill, .. } = Trial::USUAL;
        Self {
            games,
            heat: Heat::Hits,
            skill,
            view: View::Causes,
            list: GameList::default(),
            recorded_list: RecordedList::default(),
        }
    }
}

impl PlaytestPage {
    /// `height` is the room that it has without scrolling.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        playtest_state: &PlaytestState,
        games: &mut LevelGames,
        height: f32,
    ) -> Option<BotCommand> {
        let bottom = ui.cursor().top() + height;
        let command = self.controls(ui, playtest_state);
        if let Some(cause) = playtest_state.refusal() {
            ui.colored_label(palette(ui).bad, ui.translate(cause));
        }
        ui.scope(|ui| rows::show(ui, playtest_state, games, &mut self.skill));
        let command = command.or(verdict(ui, playtest_state, games));
        if let Some((version, group)) = games.chosen() {
            let opens = recorded::summary(ui, group, version.is_some(), playtest_state);
            self.heat_map(ui, group.level.design.kind(), group.digest());
            caption(ui, &tr!(ui, "game-lengths"));
            let (height, room) = share_out(ui, bottom);
            chart::show(ui, &group.digest().report, height);
            return command.or(opens).or(self.recorded_list.show(ui, games, room));
        }
        let Some(result) = playtest_state.result(self.skill) else {
            ui.weak(tr!(ui, "bot-has-not-played"));
            return command;
        };
        self.heat_map(ui, result.game(), &result.digest);
        let findings = playtest_state.findings();
        let views = [
            (View::Causes, tr!(ui, "causes")),
            (View::Findings, tr!(ui, "findings", count = findings.map_or(0, <[_]>::len))),
            (View::Lengths, tr!(ui, "game-lengths")),
        ];
        choice(ui, &tr!(ui, "reasons"), &mut self.view, views);
        let (height, room) = share_out(ui, bottom);
        let shown = ui.push_id(self.view as u8, |ui| match self.view {
            View::Causes => reasons::causes(ui, result, height),
            View::Findings => reasons::findings(ui, findings, height),
            View::Lengths => {
                chart::show(ui, result.report(), height);
                None
            }
        });
        let watched =
            self.list.show(ui, result, room).map(|seed| BotCommand::Watch(self.skill, seed));
        command.or(shown.inner).or(watched)
    }

    fn heat_map(&mut self, ui: &mut Ui, game: GameKind, digest: &Digest) {
        let heats = Heat::all_of(game).map(|heat| (heat, ui.translate(&heat.label())));
        Sides::new().show(
            ui,
            |ui| caption(ui, &tr!(ui, "heat-map")),
            |ui| choice(ui, &tr!(ui, "heat-map"), &mut self.heat, heats),
        );
        heat_legend(ui, digest, self.heat);
    }

    fn controls(&mut self, ui: &mut Ui, playtest_state: &PlaytestState) -> Option<BotCommand> {
        if playtest_state.run_progress().is_some() || playtest_state.is_replaying() {
            let row = |ui: &mut Ui| {
                let cancels = large_button(ui, tr!(ui, "cancel")).clicked();
                ui.add(progress(ui, playtest_state).corner_radius(5).desired_height(24.0));
                cancels.then_some(BotCommand::Cancel)
            };
            return ui.horizontal(row).inner;
        }
        let row = |ui: &mut Ui| {
            let button = primary_button(ui, tr!(ui, "run-bots"));
            let games = number_field(&mut self.games, |field| field.range(1..=MOST_GAMES).speed(5));
            ui.add(games).accessible_name(tr!(ui, "games-each"));
            ui.weak(tr!(ui, "games-each"));
            button.on_hover_text(tr!(ui, "run-bots-hint")).clicked().then_some(BotCommand::Run)
        };
        ui.horizontal(row).inner
    }
}

/// The heights of a chart and of the list of games under it.
fn share_out(ui: &Ui, bottom: f32) -> (f32, f32) {
    let room = (bottom - ui.cursor().top() - 84.0).max(150.0);
    let chart = (room * 0.5).min(150.0);
    (chart, room - chart)
}

fn heat_legend(ui: &mut Ui, digest: &Digest, heat: Heat) {
    let Some(map) = digest.heat_map(heat).filter(|map| map.most > 0) else { return };
    let text = match heat {
        Heat::Hits => tr!(ui, "most-hits", count = map.most),
        Heat::Leaks => tr!(ui, "most-leaks", count = map.most),
        Heat::Building => tr!(ui, "most-towers", count = map.most),
        Heat::Driving | Heat::Off => tr!(ui, "most-visits", count = map.most),
    };
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), egui::Sense::hover());
    for (nth, level) in (0..).zip((15..=255_u8).step_by(40)) {
        let corner = row.min + vec2(nth as f32 * 13.0, 0.0);
        for colour in [Tile::Ground.colour(), level.colour()] {
            ui.painter().rect_filled(Rect::from_min_size(corner, vec2(12.0, 12.0)), 2, colour);
        }
    }
    let (start, font) = (row.left_center() + vec2(98.0, 0.0), FontId::proportional(12.0));
    ui.painter().text(start, Align2::LEFT_CENTER, text, font, palette(ui).weak_text);
}

fn progress(ui: &Ui, playtest_state: &PlaytestState) -> ProgressBar {
    let plain = |text: String| RichText::new(text).color(palette(ui).text);
    match playtest_state.run_progress().filter(|_| !playtest_state.is_replaying()) {
        Some((ended, all)) => ProgressBar::new(ended as f32 / all as f32).text(plain(tr!(
            ui,
            "games-so-far",
            ended = ended,
            all = all
        ))),
        None => ProgressBar::new(0.0).text(plain(tr!(ui, "replaying"))),
    }
}

/// Whether the level as it stands is known to be winnable, and the game that proves it.
fn verdict(ui: &mut Ui, playtest_state: &PlaytestState, games: &LevelGames) -> Option<BotCommand> {
    let results = Skill::ALL.into_iter().filter_map(|skill| playtest_state.result(skill));
    let (stale, current): (Vec<&PlaytestResult>, Vec<_>) =
        results.partition(|result| playtest_state.is_stale(result));
    let by_bot = playtest_state.proof().map(|(skill, seed)| BotCommand::Watch(skill, seed));
    let proof = by_bot.or(games.proof().map(|_| BotCommand::WatchRecordedProof));
    let (icon, colour, text) = match proof {
        Some(BotCommand::Watch(..)) => (icons::FINE, palette(ui).good, tr!(ui, "proven")),
        Some(_) => (icons::FINE, palette(ui).good, tr!(ui, "proven-by-recording")),
        None if current.is_empty() => (icons::WARNING, palette(ui).weak_text, tr!(ui, "untried")),
        None => (icons::WARNING, palette(ui).accent, tr!(ui, "unproven")),
    };
    let row = |ui: &mut Ui| {
        ui.add(icons::image(icon, 16.0).tint(colour));
        ui.label(text);
    };
    let watch = |ui: &mut Ui| proof.filter(|_| ui.button(tr!(ui, "watch-proof")).clicked());
    let watched = Sides::new().show(ui, row, watch).1;
    let note = match (stale.is_empty(), games.groups().next()) {
        (false, _) => tr!(ui, "grey-is-stale"),
        (true, None) => tr!(ui, "bots-not-people"),
        (true, Some(_)) => tr!(ui, "rates-and-intervals"),
    };
    ui.add(egui::Label::new(RichText::new(note).small().weak()).truncate());
    watched
}
