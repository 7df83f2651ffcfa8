//! The cards over the field: before the start, in a pause and at the end.

use egui::{Align2, Area, Frame, Id, Rect, RichText, Ui};
use tanchiki_shared::{Message, message};

use crate::{
    language::Translate,
    look::{
        theme::palette,
        widgets::{focus_by_default, key_cap, large_button, primary_button},
    },
    tr,
};

const WIDTH: f32 = 380.0;

/// Which program shows the play screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Host {
    /// `record` names the level among the player's records.
    Game {
        record: String,
    },
    Editor,
}

impl Host {
    pub(super) fn way_out(&self) -> Message {
        match self {
            Self::Game { .. } => message!("menu"),
            Self::Editor => message!("back-to-editor"),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Resume,
    Next,
    Retry,
    Leave,
}

fn card<R>(ui: &Ui, name: &str, field: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = Area::new(Id::unique(("play-card", name)))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(field.center());
    let shown = area.show(ui, |ui| {
        Frame::window(ui.style()).show(ui, |ui| {
            ui.set_width(WIDTH);
            contents(ui)
        })
    });
    shown.inner.inner
}

pub(super) fn ready(ui: &Ui, field: Rect, title: &str, text: &str, keys: &[(Message, Message)]) {
    card(ui, "ready", field, |ui| {
        ui.heading(title);
        egui::ScrollArea::vertical().max_height(field.height() / 3.0).show(ui, |ui| ui.label(text));
        key_table(ui, keys);
        ui.colored_label(palette(ui).accent, tr!(ui, "press-to-start"));
    });
}

pub(super) fn paused(
    ui: &Ui,
    field: Rect,
    host: &Host,
    keys: &[(Message, Message)],
) -> Option<Choice> {
    card(ui, "paused", field, |ui| {
        ui.heading(tr!(ui, "paused"));
        key_table(ui, keys);
        buttons(
            ui,
            [
                (Choice::Resume, message!("resume")),
                (Choice::Retry, message!("retry")),
                (Choice::Leave, host.way_out()),
            ],
        )
    })
}

pub(super) struct Ending {
    pub(super) won: bool,
    pub(super) is_record: bool,
    pub(super) figures: Vec<(Message, String)>,
}

pub(super) fn ended(ui: &Ui, field: Rect, host: &Host, ending: &Ending) -> Option<Choice> {
    card(ui, "ended", field, |ui| {
        let (title, colour) = if ending.won {
            (tr!(ui, "victory"), palette(ui).good)
        } else {
            (tr!(ui, "defeat"), palette(ui).bad)
        };
        ui.label(RichText::new(title).size(34.0).color(colour));
        if ending.is_record {
            ui.colored_label(palette(ui).accent, tr!(ui, "new-record"));
        }
        ui.add_space(6.0);
        for (name, value) in &ending.figures {
            egui::Sides::new().show(ui, |ui| ui.weak(ui.translate(name)), |ui| ui.label(value));
        }
        let next = ending.won.then(|| (Choice::Next, message!("next-round")));
        buttons(
            ui,
            next.into_iter()
                .chain([(Choice::Retry, message!("retry")), (Choice::Leave, host.way_out())]),
        )
    })
}

fn key_table(ui: &mut Ui, keys: &[(Message, Message)]) {
    ui.add_space(6.0);
    egui::Grid::new("keys").num_columns(4).spacing([10.0, 4.0]).show(ui, |ui| {
        for pair in keys.chunks(2) {
            for (key, action) in pair {
                key_cap(ui, &ui.translate(key));
                ui.weak(ui.translate(action));
            }
            ui.end_row();
        }
    });
    ui.add_space(6.0);
}

/// The first is the one that Enter presses.
fn buttons(ui: &mut Ui, choices: impl IntoIterator<Item = (Choice, Message)>) -> Option<Choice> {
    ui.add_space(8.0);
    let mut chosen = None;
    ui.horizontal(|ui| {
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
