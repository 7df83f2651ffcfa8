//! How a game's numbers are shown.

use egui::{Color32, RichText, Sides, Ui};
use tanchiki_shared::{Message, Ticks, message};
use tanchiki_ui::{look::widgets::caption, storage::Record};

pub fn clock(time: Ticks) -> String {
    let seconds = time.0 / Ticks::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn record_label(record: Record) -> Message {
    match record {
        Record::Rounds(rounds) => message!("record-rounds", rounds = rounds),
        Record::Lives(lives) => message!("record-lives", lives = lives),
        Record::Waves(waves) => message!("record-waves", waves = waves),
        Record::Seconds(seconds) => {
            message!("record-time", time = clock(Ticks::from_seconds(seconds)))
        }
        Record::SecondsOnOldMap(seconds) => {
            message!("record-on-old-map", time = clock(Ticks::from_seconds(seconds)))
        }
    }
}

/// A row of the side panel.
pub(super) fn figure(ui: &mut Ui, name: &str, value: &str, colour: Color32) {
    Sides::new().show(
        ui,
        |ui| caption(ui, name),
        |ui| ui.label(RichText::new(value).size(19.0).color(colour)),
    );
}
