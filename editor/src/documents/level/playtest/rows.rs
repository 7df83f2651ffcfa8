//! A win rate for each bot, and for each group of recorded games.

use egui::{Align2, Button, FontId, Label, Rect, RichText, Ui, pos2, vec2};
use tanchiki::recorded::standing_label;
use tanchiki_shared::internal::{
    playtest::{Skill, Tally},
    runs::PlayedBy,
};
use tanchiki_ui::{language::Translate, look::theme::palette, tr};

use crate::documents::{
    level::{
        PlaytestState,
        meter::{account, gauge},
    },
    recorded::{GroupKind, LevelGames},
};

pub(super) fn show(ui: &mut Ui, state: &PlaytestState, games: &mut LevelGames, skill: &mut Skill) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for bot in Skill::ALL {
        let result = state.result(bot);
        let row = Row {
            name: ui.translate(&bot.label()),
            tally: result.map(|result| result.report().tally()),
            is_stale: result.is_none_or(|result| state.is_stale(result)),
            is_chosen: *skill == bot && games.chosen().is_none(),
        };
        if row.show(ui, "") {
            *skill = bot;
            games.choose(None);
        }
    }
    let (mut clicked, mut last_heading) = (None, String::new());
    for (nth, (version, group)) in games.groups().enumerate() {
        let heading = heading(ui, version, group.kind);
        if heading != last_heading {
            ui.add(Label::new(RichText::new(&heading).small().weak()).truncate());
        }
        let row = Row {
            name: match group.kind.by {
                PlayedBy::Person => tr!(ui, "people"),
                PlayedBy::Script => tr!(ui, "scripts"),
                PlayedBy::Bot(bot) => ui.translate(&bot.label()),
            },
            tally: group.tally(),
            is_stale: version.is_some() || group.kind.is_unverified,
            is_chosen: games.chosen().is_some_and(|(_, chosen)| std::ptr::eq(chosen, group)),
        };
        clicked = row.show(ui, &heading).then_some(nth).or(clicked);
        last_heading = heading;
    }
    if clicked.is_some() {
        games.choose(clicked);
    }
}

/// What sets a group apart from the bots above it.
fn heading(ui: &Ui, version: Option<usize>, kind: GroupKind) -> String {
    let version = version.map_or_else(
        || tr!(ui, "recorded"),
        |number| tr!(ui, "recorded-on-version", number = number),
    );
    let standing = standing_label((!kind.is_unverified).then_some(kind.standing));
    standing.map_or(version.clone(), |standing| format!("{version} · {}", ui.translate(&standing)))
}

struct Row {
    name: String,
    tally: Option<Tally>,
    is_stale: bool,
    is_chosen: bool,
}

impl Row {
    /// Returns whether it was clicked.
    fn show(self, ui: &mut Ui, heading: &str) -> bool {
        let Self { name, tally, is_stale, is_chosen } = self;
        let button = Button::selectable(is_chosen, (&name, egui::Atom::grow()));
        let row = ui.add(button.min_size(vec2(ui.available_width(), 26.0)));

        let (left, right, middle) = (row.rect.left(), row.rect.right(), row.rect.center().y);
        let bar =
            Rect::from_min_max(pos2(left + 88.0, middle - 4.0), pos2(right - 112.0, middle + 4.0));
        gauge(ui, bar, tally, is_stale);
        let Some(tally) = tally else { return row.clicked() };
        let ((least, most), weak) = (tally.interval_in_percent(), palette(ui).weak_text);
        let rate = format!("{} %", tally.percent());
        for (inset, text, size, colour) in [
            (62.0, &rate, 14.0, if is_stale { weak } else { palette(ui).text }),
            (8.0, &format!("{least}–{most}"), 12.0, weak),
        ] {
            let font = FontId::proportional(size);
            ui.painter().text(
                pos2(right - inset, middle),
                Align2::RIGHT_CENTER,
                text,
                font,
                colour,
            );
        }
        let account = account(ui, tally);
        let spoken = format!("{name} {rate}: {account} {heading}");
        row.accessible_name(spoken.trim_end()).on_hover_text(account).clicked()
    }
}
