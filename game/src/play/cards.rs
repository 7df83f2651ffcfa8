//! The cards over the field: before the start, in a pause and at the end.

use egui::{Align2, Area, Id, Rect, RichText, Role, Ui};
use tanchiki_shared::{Message, message};
use tanchiki_ui::{
    language::Translate,
    look::{
        Screen,
        theme::palette,
        widgets::{fitted, focus_by_default, key_cap, large_button, primary_button, window_frame},
    },
    speech::sentences,
    storage::{Record, Star},
    touch::Touch,
    tr,
};

use super::{
    figures::record_label,
    host::Host,
    laurels::{Tally, show_stars, show_tally},
    view::KeyHelp,
};

/// Wide enough for four buttons in Russian.
const WIDTH: f32 = 460.0;
const READY: &str = "ready";
const HEIGHT_WITHOUT_KEYS: f32 = 270.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Look,
    Pause,
    /// The card of a pause, which a game that takes orders does not show unasked.
    PauseCard,
    Resume,
    NextRound,
    NextLevel,
    Retry,
    Watch,
    TakeOver,
    /// To start again beside the ghost of the best game.
    Race,
    /// To start again without it.
    LeaveGhost,
    SaveGames,
    /// To open the level in the editor.
    Edit,
    Leave,
    /// Not to give up the game after all.
    Stay,
    /// Sound and speech, in a game that is played by ear.
    Options,
}

pub(super) fn card<R>(
    ui: &Ui,
    id: &str,
    title: &str,
    field: Rect,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    // A thumb on a pad ends the first card, so that one must leave the pads free.
    let room =
        if id == READY && Screen::is_small(ui) { field.size() } else { ui.content_rect().size() };
    // A phone on its side has width to spare, and no height.
    let width = if Screen::of(ui) == Screen::Sideways { room.x } else { WIDTH };
    let area = Area::new(Id::unique(("play-card", id)))
        .role(Role::Dialog)
        .accessible_name(title)
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(field.center());
    let shown =
        area.show(ui, |ui| window_frame(ui).show(ui, |ui| fitted(ui, width, room, contents)));
    shown.inner.inner
}

/// How a game is got going.
#[derive(Clone, Copy)]
pub(super) enum Opening {
    Driving { enter_looks: bool },
    Button,
}

pub(super) fn ready(
    ui: &Ui,
    field: Rect,
    (title, text): (&str, &str),
    keys: &KeyHelp,
    (start, race): (Opening, RaceOffer),
) -> Option<Choice> {
    card(ui, READY, title, field, |ui| {
        ui.heading(title);
        let share = if Touch::is_in_use(ui) { 0.5 } else { 0.25 };
        egui::ScrollArea::vertical()
            .max_height(field.height() * share)
            .show(ui, |ui| ui.label(text));
        key_table(ui, keys, field.height() - HEIGHT_WITHOUT_KEYS);
        let Opening::Driving { enter_looks } = start else {
            let starts = primary_button(ui, tr!(ui, "start")).clicked();
            return extra_buttons(ui, race.choice()).or(starts.then_some(Choice::Resume));
        };
        let start = |ui: &mut Ui| ui.colored_label(palette(ui).accent, tr!(ui, "press-to-start"));
        let key = if enter_looks && !Touch::is_in_use(ui) { "Enter" } else { "" };
        let look = |ui: &mut Ui| ui.add(egui::Button::new(tr!(ui, "look")).shortcut_text(key));
        let look = if Screen::is_small(ui) {
            (start(ui), look(ui))
        } else {
            egui::Sides::new().show(ui, start, look)
        };
        extra_buttons(ui, race.choice()).or(look.1.clicked().then_some(Choice::Look))
    })
}

#[derive(Clone, Copy)]
pub(super) enum RaceOffer {
    None,
    Start,
    Stop,
}

impl RaceOffer {
    pub(super) fn choice(self) -> Option<(Choice, Message)> {
        match self {
            Self::None => None,
            Self::Start => Some((Choice::Race, message!("race-my-best"))),
            Self::Stop => Some((Choice::LeaveGhost, message!("leave-ghost"))),
        }
    }
}

/// The ways out of a game, which every card but the first offers.
pub(super) struct Exits<'a> {
    pub(super) host: &'a Host,
    pub(super) race: RaceOffer,
    pub(super) can_watch: bool,
    pub(super) can_save: bool,
    pub(super) can_edit: bool,
}

impl Exits<'_> {
    pub(super) fn choices(&self) -> impl Iterator<Item = (Choice, Message)> {
        [
            (*self.host != Host::Career).then(|| (Choice::Retry, message!("retry"))),
            (self.can_watch && self.host.is_editor()).then(|| (Choice::Watch, message!("rewind"))),
            Some((Choice::Leave, self.host.way_out())),
        ]
        .into_iter()
        .flatten()
    }

    /// Those that are wanted less often.
    pub(super) fn extras(&self) -> impl Iterator<Item = (Choice, Message)> {
        let can_watch = self.can_watch && self.host.is_players();
        [
            can_watch.then(|| (Choice::Watch, message!("watch-again"))),
            self.race.choice(),
            self.can_save.then(|| (Choice::SaveGames, message!("save-my-games"))),
            self.can_edit.then(|| (Choice::Edit, message!("edit-level"))),
        ]
        .into_iter()
        .flatten()
    }
}

pub(super) fn paused(ui: &Ui, field: Rect, exits: &Exits<'_>, keys: &KeyHelp) -> Option<Choice> {
    card(ui, "paused", &tr!(ui, "paused"), field, |ui| {
        ui.heading(tr!(ui, "paused"));
        key_table(ui, keys, field.height() - HEIGHT_WITHOUT_KEYS);
        buttons(ui, [(Choice::Resume, message!("resume"))].into_iter().chain(exits.choices()))
            .or(extra_buttons(ui, exits.extras()))
    })
}

/// A note at the top of the field. The game goes on under it.
pub(super) fn dead_end(ui: &Ui, field: Rect) -> Option<Choice> {
    let area =
        Area::new(Id::unique("dead-end")).pivot(Align2::CENTER_TOP).fixed_pos(field.center_top());
    let contents = |ui: &mut Ui| {
        ui.set_max_width(WIDTH.min(field.width() - 60.0));
        ui.colored_label(palette(ui).accent, tr!(ui, "dead-end-reached"));
        let key = if Touch::is_in_use(ui) { "" } else { "Enter" };
        ui.add(egui::Button::new(tr!(ui, "retry")).shortcut_text(key)).clicked()
    };
    area.show(ui, |ui| window_frame(ui).show(ui, contents)).inner.inner.then_some(Choice::Retry)
}

/// The answers to the question whether to give up a game for `asked`. Enter takes the first.
pub(super) fn answers(asked: Choice) -> Vec<(Choice, Message)> {
    vec![(Choice::Stay, message!("keep-playing")), (asked, message!("give-up-game"))]
}

pub(super) fn question(ui: &Ui, field: Rect, asked: Choice) -> Option<Choice> {
    card(ui, "question", &tr!(ui, "give-up-title"), field, |ui| {
        ui.heading(tr!(ui, "give-up-title"));
        ui.label(tr!(ui, "give-up-text"));
        buttons(ui, answers(asked))
    })
}

pub(super) struct Ending {
    pub(super) won: bool,
    pub(super) verdict: Option<Message>,
    /// How to go on from a victory.
    pub(super) next: Vec<(Choice, Message)>,
    pub(super) is_record: bool,
    pub(super) record: Option<Record>,
    pub(super) figures: Vec<(Message, String)>,
    pub(super) tally: Tally,
    /// Those on offer, each with whether it was earned.
    pub(super) stars: Vec<(Star, bool)>,
}

impl Ending {
    pub(super) fn title(&self, ui: &Ui) -> String {
        if self.won { tr!(ui, "victory") } else { tr!(ui, "defeat") }
    }

    /// All that is under the title.
    pub(super) fn in_words(&self, ui: &Ui) -> String {
        let verdict = self.verdict.iter().map(|verdict| ui.translate(verdict));
        let figures =
            self.figures.iter().map(|(name, value)| format!("{}: {value}", ui.translate(name)));
        let earned = self.stars.iter().filter(|(_, is_earned)| *is_earned).count();
        let stars =
            (earned > 0).then(|| ui.translate(&Star::count_label(earned, self.stars.len())));
        sentences(
            verdict
                .chain(stars)
                .chain(figures)
                .chain(self.is_record.then(|| tr!(ui, "new-record"))),
        )
    }

    /// Enter takes the first.
    pub(super) fn choices(&self, exits: &Exits<'_>) -> Vec<(Choice, Message)> {
        let others = exits.choices().filter(|exit| !self.next.contains(exit));
        self.next.iter().cloned().chain(others).collect()
    }
}

/// It has been shown for so many `seconds`.
pub(super) fn ended(
    ui: &Ui,
    field: Rect,
    exits: &Exits<'_>,
    ending: &Ending,
    seconds: f64,
) -> Option<Choice> {
    let (title, colour) =
        (ending.title(ui), if ending.won { palette(ui).good } else { palette(ui).bad });
    // A screen reader would pick among the figures by itself.
    let name = sentences([title.clone(), ending.in_words(ui)]);
    card(ui, "ended", &name, field, |ui| {
        let is_low = Screen::of(ui) == Screen::Sideways;
        ui.label(RichText::new(&title).size(if is_low { 24.0 } else { 34.0 }).color(colour));
        if let Some(verdict) = &ending.verdict {
            ui.label(ui.translate(verdict));
        }
        if ending.is_record {
            ui.colored_label(palette(ui).accent, tr!(ui, "new-record"));
        } else if let Some(record) = ending.record {
            ui.weak(ui.translate(&record_label(record)));
        }
        show_stars(ui, &ending.stars, seconds);
        show_tally(ui, &ending.tally);
        ui.add_space(6.0);
        ui.columns(if is_low { 2 } else { 1 }, |columns| {
            for (nth, (name, value)) in ending.figures.iter().enumerate() {
                let ui = &mut columns[nth % columns.len()];
                egui::Sides::new().height(20.0).show(
                    ui,
                    |ui| ui.weak(ui.translate(name)),
                    |ui| ui.label(value),
                );
            }
        });
        buttons(ui, ending.choices(exits)).or(extra_buttons(ui, exits.extras()))
    })
}

/// What the first card says, for a screen reader.
pub(super) fn ready_in_words(
    ui: &Ui,
    (title, text): (String, String),
    keys: &KeyHelp,
    start: Opening,
) -> String {
    let row = |(what, seats): &(Message, Vec<Vec<Message>>)| {
        let names: Vec<_> = seats.iter().flatten().map(|name| ui.translate(name)).collect();
        format!("{}: {}", ui.translate(what), names.join(", "))
    };
    let start = match start {
        Opening::Driving { .. } => tr!(ui, "press-to-start"),
        Opening::Button => tr!(ui, "enter-starts"),
    };
    sentences([title, text].into_iter().chain(keys.iter().map(row)).chain([start]))
}

/// It scrolls if it is higher than `room`.
fn key_table(ui: &mut Ui, keys: &KeyHelp, room: f32) {
    if Touch::is_in_use(ui) || keys.is_empty() {
        return;
    }
    let row = |ui: &mut Ui, what: &Message, seats: &[Vec<Message>]| {
        ui.weak(ui.translate(what));
        for names in seats {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                for name in names {
                    key_cap(ui, &ui.translate(name));
                }
            });
        }
        ui.end_row();
    };
    let room = room.max(60.0);
    let named =
        |keys: &[&str]| [keys.iter().map(|&key| message!("key-named", key = key)).collect()];
    ui.add_space(6.0);
    let table = |ui: &mut Ui| {
        if keys.iter().any(|(_, seats)| seats.len() > 1) {
            ui.label("");
            for (number, colour) in (1..).zip(palette(ui).players) {
                ui.colored_label(colour, tr!(ui, "player-number", number = number));
            }
            ui.end_row();
        }
        for (what, seats) in keys {
            row(ui, what, seats);
        }
        row(ui, &message!("game-speed"), &named(&["1", "2", "4", "8"]));
        row(ui, &message!("pause"), &named(&["P"]));
    };
    let area = egui::ScrollArea::new([Screen::is_small(ui), true])
        .id_salt("keys")
        .min_scrolled_height(room)
        .max_height(room);
    area.show(ui, |ui| egui::Grid::new("keys").spacing([16.0, 2.0]).show(ui, table));
    ui.add_space(6.0);
}

/// The first is the one that Enter presses.
fn buttons(ui: &mut Ui, choices: impl IntoIterator<Item = (Choice, Message)>) -> Option<Choice> {
    ui.add_space(8.0);
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for (index, (choice, label)) in choices.into_iter().enumerate() {
            let label = ui.translate(&label);
            let button =
                if index == 0 { primary_button(ui, label) } else { large_button(ui, label) };
            focus_by_default(&button);
            if button.clicked() {
                chosen = Some(choice);
            }
        }
    });
    chosen
}

/// Smaller ones, under the others.
fn extra_buttons(
    ui: &mut Ui,
    choices: impl IntoIterator<Item = (Choice, Message)>,
) -> Option<Choice> {
    let mut choices = choices.into_iter().peekable();
    choices.peek()?;
    ui.separator();
    let row = |ui: &mut Ui| {
        choices.fold(None, |chosen, (choice, label)| {
            let text = RichText::new(ui.translate(&label)).size(14.0);
            let button = ui.add(egui::Button::new(text).min_size(egui::vec2(0.0, 30.0)));
            if button.gained_focus() {
                button.scroll_to_me(None);
            }
            button.clicked().then_some(choice).or(chosen)
        })
    };
    ui.horizontal_wrapped(row).inner
}
