//! The cards of a game that is played by ear. Each is a spoken menu.

use egui::{Rect, Ui};
use tanchiki_shared::{Message, message};
use tanchiki_ui::{
    language::Translate,
    sound::Speaker,
    speech::{Importance, MenuEvent, Narrator, SpokenMenu, sentences},
    storage::{Profile, Settings},
    touch::Touch,
    tr,
};

use super::Session;
use crate::play::{
    cards::{self, Choice},
    host::Host,
    phase::{Phase, SECONDS_BEFORE_RESULT},
    ring::SoundOptions,
    view::View,
};

/// For a card's margins, and some field around it.
const MARGINS: f32 = 80.0;

/// Its title, its text and its items.
type Card = (String, String, Vec<(Choice, Message)>);

impl<V: View> Session<V> {
    pub(super) fn spoken_card(
        &mut self,
        ui: &Ui,
        field: Rect,
        profile: &Profile,
        narrator: &Narrator,
    ) -> Option<Choice> {
        let Some((title, text, choices)) = self.card_to_speak(ui, profile) else {
            self.menu = None;
            return None;
        };
        let items: Vec<String> = choices.iter().map(|(_, label)| ui.translate(label)).collect();
        self.menu.take_if(|(shown, _)| *shown != title);
        let is_result = matches!(self.phase, Phase::Over { .. }) && !self.is_asking();
        let open = if is_result { SpokenMenu::summary } else { SpokenMenu::default };
        let (_, menu) = self.menu.get_or_insert_with(|| (title.clone(), open()));
        let list = |ui: &mut Ui| {
            menu.show(ui, narrator, [&title, &text], &items, field.height() - MARGINS)
        };
        match cards::card(ui, "spoken", "", field, list)? {
            MenuEvent::Chosen(nth) => choices.get(nth).map(|&(choice, _)| choice),
            _ => None,
        }
    }

    pub(super) fn show_options(
        &mut self,
        ui: &Ui,
        field: Rect,
        settings: &mut Settings,
        speaker: &Speaker,
    ) {
        let is_in_the_way = self.is_asking() || self.phase != Phase::Paused { shows_card: true };
        let is_done = |sound_options: &mut SoundOptions| {
            let list =
                |ui: &mut Ui| sound_options.show(ui, settings, speaker, field.height() - MARGINS);
            is_in_the_way || cards::card(ui, "spoken", "", field, list)
        };
        if self.sound_options.take_if(is_done).is_some() {
            self.menu = Some((tr!(ui, "paused"), SpokenMenu::at(1)));
        }
    }

    fn card_to_speak(&self, ui: &Ui, profile: &Profile) -> Option<Card> {
        let exits = self.exits();
        if let Some(asked) = self.question {
            return Some((
                tr!(ui, "give-up-title"),
                tr!(ui, "give-up-text"),
                cards::answers(asked),
            ));
        }
        match self.phase {
            Phase::Ready { .. } => {
                let (title, text) = self.introduction(ui);
                let mut choices = vec![
                    (Choice::Resume, message!("start")),
                    (Choice::Leave, self.info.host.way_out()),
                ];
                choices.extend(exits.race.choice());
                let keys = (!Touch::is_in_use(ui)).then(|| tr!(ui, "pause-describes-keys"));
                Some((title, sentences([text].into_iter().chain(keys)), choices))
            }
            Phase::Paused { shows_card: true } if self.sound_options.is_none() => {
                let own = [
                    (Choice::Resume, message!("resume")),
                    (Choice::Options, message!("sound-and-speech")),
                ];
                let choices = own.into_iter().chain(exits.choices()).chain(exits.extras());
                Some((tr!(ui, "paused"), String::new(), choices.collect()))
            }
            Phase::Over { seconds, is_record } if seconds >= SECONDS_BEFORE_RESULT => {
                let mut ending = self.ending(is_record, profile);
                // The first item is the way on, which after a win with nothing to follow is the way out.
                if ending.won && ending.next.is_empty() {
                    ending.next.push((Choice::Leave, self.info.host.way_out()));
                }
                let choices = match self.info.host {
                    Host::Career => [(Choice::Leave, message!("go-on"))]
                        .into_iter()
                        .chain(exits.extras())
                        .collect(),
                    _ => ending.choices(&exits).into_iter().chain(exits.extras()).collect(),
                };
                Some((ending.title(ui), ending.in_words(ui), choices))
            }
            Phase::Running | Phase::Paused { .. } | Phase::Over { .. } => None,
        }
    }

    /// Says what a key has just done to the screen, since nothing else would tell.
    pub(super) fn announce(&mut self, ui: &Ui, narrator: &Narrator) {
        let speed = self.speed;
        let (was, old_speed) = std::mem::replace(&mut self.announced, (self.phase, speed));
        narrator.tell(
            Importance::Answer,
            match (was, self.phase) {
                _ if speed != old_speed && self.phase.is_open() => {
                    Some(message!("speed-is", speed = speed))
                }
                (before, now) if before == now => None,
                (_, Phase::Paused { shows_card: false }) if Touch::is_in_use(ui) => {
                    Some(message!("paused-by-touch"))
                }
                (_, Phase::Paused { shows_card: false }) => Some(message!("paused-by-ear")),
                (_, Phase::Running) => Some(message!("game-on")),
                _ => None,
            },
        );
    }
}
