//! The regular bot's win rate, beside Play.

use egui::{Align2, Color32, FontId, Rect, Role, Sense, Stroke, Ui, pos2, vec2};
use tanchiki_shared::internal::playtest::{Skill, Tally, Trial};
use tanchiki_ui::{
    language::Translate,
    look::{
        theme::{AMBER, palette},
        widgets::describe,
    },
    tr,
};

use super::{OpenLevel, PlaytestState};
use crate::documents::FEWEST_GAMES;

const SIZE: egui::Vec2 = vec2(214.0, 30.0);

/// Returns whether it was clicked.
pub(crate) fn show(ui: &mut Ui, level: &OpenLevel) -> bool {
    let playtest_state = &level.playtest_state;
    let result =
        playtest_state.result(Skill::Regular).filter(|_| playtest_state.refusal().is_none());
    let is_stale = result.is_none_or(|result| playtest_state.is_stale(result));
    let so_far = playtest_state.meter_progress().filter(|tally| tally.games >= FEWEST_GAMES);
    let tally = so_far.or(result.map(|result| result.report().tally()));

    let figure = match (tally, playtest_state.refusal()) {
        (Some(tally), _) => format!("{} %", tally.percent()),
        (None, Some(_)) => "–".to_owned(),
        (None, None) => "?".to_owned(),
    };
    let caption = match level.former_rate().filter(|_| !is_stale) {
        Some(was) => tr!(ui, "meter-was", rate = was.percent()),
        None => caption(ui, playtest_state, tally.filter(|_| !is_stale)),
    };
    let (rect, response) = ui.allocate_exact_size(SIZE, Sense::click());
    describe(&response, Role::Button, &format!("{caption} {figure}"));
    let fill = if response.hovered() || response.has_focus() {
        palette(ui).control
    } else {
        palette(ui).card
    };
    ui.painter().rect_filled(rect, 6, fill);

    let inner = rect.shrink2(vec2(10.0, 0.0));
    let text = |at, anchor, text: &str, size, colour| {
        ui.painter().text(at, anchor, text, FontId::proportional(size), colour);
    };
    let ink = if is_stale { palette(ui).weak_text } else { palette(ui).text };
    text(inner.right_center(), Align2::RIGHT_CENTER, &figure, 17.0, ink);
    text(
        inner.left_top() + vec2(0.0, 3.0),
        Align2::LEFT_TOP,
        &caption,
        11.5,
        palette(ui).weak_text,
    );
    let bar = Rect::from_min_size(pos2(inner.left(), inner.bottom() - 10.0), vec2(140.0, 5.0));
    gauge(ui, bar, tally, is_stale);

    let hint = match (playtest_state.refusal(), tally) {
        (Some(cause), _) => ui.translate(cause),
        (None, Some(tally)) => format!("{}\n{}", account(ui, tally), tr!(ui, "meter-hint")),
        (None, None) => tr!(ui, "meter-hint"),
    };
    response.on_hover_text(hint).clicked()
}

/// `current` is the result for the level as it is, once there is one.
fn caption(ui: &Ui, playtest_state: &PlaytestState, current: Option<Tally>) -> String {
    match (current, playtest_state.meter_progress()) {
        _ if playtest_state.refusal().is_some() => tr!(ui, "meter-unplayable"),
        (Some(Tally { games, .. }), _) if games < Trial::USUAL.games => {
            tr!(ui, "meter-few-games", games = games)
        }
        (Some(_), _) => tr!(ui, "meter-wins"),
        (None, _) if playtest_state.is_halted() => tr!(ui, "meter-stopped"),
        (None, Some(Tally { games: games @ 1.., .. })) => {
            tr!(ui, "meter-games-so-far", games = games)
        }
        (None, _) => tr!(ui, "meter-measuring"),
    }
}

/// A win rate as a bar, with its interval as a whisker.
pub(super) fn gauge(ui: &Ui, bar: Rect, tally: Option<Tally>, is_stale: bool) {
    ui.painter().rect_filled(bar, 2, palette(ui).line);
    let Some(tally) = tally else { return };
    let colour =
        if is_stale { palette(ui).weak_text.gamma_multiply(0.6) } else { colour_of(ui, tally) };
    let x_of = |share: f64| bar.left() + bar.width() * share as f32;
    ui.painter().rect_filled(bar.with_max_x(x_of(tally.win_rate())), 2, colour);
    let [least, most] = <[f64; 2]>::from(tally.interval().into_inner()).map(x_of);
    let stroke = Stroke::new(1.0, if is_stale { palette(ui).weak_text } else { palette(ui).text });
    ui.painter().hline(least..=most, bar.center().y, stroke);
    for end in [least, most] {
        ui.painter().vline(end, bar.y_range().expand(1.0), stroke);
    }
}

/// A win rate in words, with how sure it is.
pub(super) fn account(ui: &Ui, tally: Tally) -> String {
    let (least, most) = tally.interval_in_percent();
    tr!(ui, "tally", wins = tally.wins, games = tally.games, least = least, most = most)
}

fn colour_of(ui: &Ui, tally: Tally) -> Color32 {
    match tally.percent() {
        ..25 => palette(ui).bad,
        25..60 => AMBER,
        _ => palette(ui).good,
    }
}
