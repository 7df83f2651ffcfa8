use egui::{Event, Key, Ui};
use tanchiki_shared::{Message, message, ring};
use tanchiki_ui::{
    gamepad::ring_button_label,
    input::bound_key,
    storage::{Deed, RingKeys, key_label},
};

use crate::play::keyboard::{Request, request};

/// What to call the player's controls.
#[derive(Default)]
pub(super) struct KeyNames {
    pub(super) keys: RingKeys,
    pub(super) is_on_gamepad: bool,
}

impl KeyNames {
    pub(super) fn of(&self, deed: Deed) -> Message {
        let button = ring_button_label(deed).filter(|_| self.is_on_gamepad);
        button.unwrap_or_else(|| key_label(self.keys.key(deed)))
    }
}

/// The game's key for a deed. The others only tell something.
pub(super) fn key_for(deed: Deed) -> Option<ring::Key> {
    Some(match deed {
        Deed::Left => ring::Key::Left,
        Deed::Right => ring::Key::Right,
        Deed::Faster => ring::Key::Faster,
        Deed::Slower => ring::Key::Slower,
        Deed::Stop => ring::Key::Stop,
        Deed::Further => ring::Key::Further,
        Deed::Nearer => ring::Key::Nearer,
        Deed::Fire => ring::Key::Fire,
        Deed::Radar => ring::Key::Radar,
        Deed::Refuel => ring::Key::Refuel,
        Deed::Charge => ring::Key::Charge,
        Deed::Fetch => ring::Key::Fetch,
        Deed::Info => ring::Key::Info,
        _ => return None,
    })
}

/// The keys that have gone down in this frame.
pub(super) fn struck(ui: &Ui, keys: &RingKeys) -> Vec<Key> {
    ui.input(|input| input.events.iter().filter_map(|event| key_of(event, keys)).collect())
}

/// In a pause every key but those that end it only says what it does.
pub(super) fn describe(ui: &Ui, names: &KeyNames) -> Option<Message> {
    let is_described = |key: &Key| !matches!(request(*key), Some(Request::Pause | Request::Escape));
    let key = struck(ui, &names.keys).into_iter().rfind(is_described)?;
    ui.input_mut(|input| {
        input
            .events
            .retain(|event| key_of(event, &names.keys).as_ref().is_none_or(|x| !is_described(x)));
    });
    let what = match (names.keys.meaning(key), request(key)) {
        (Some(deed), _) => {
            return Some(message!("key-does", key = names.of(deed), what = deed.label()));
        }
        (None, Some(Request::Speed(speed))) => message!("speed-is", speed = speed),
        (None, _) if key == Key::Enter => message!("key-repeats-lesson"),
        (None, _) if key == Key::F11 => message!("key-full-screen"),
        (None, _) => message!("key-does-nothing"),
    };
    Some(message!("key-does", key = key_label(key), what = what))
}

fn key_of(event: &Event, keys: &RingKeys) -> Option<Key> {
    match *event {
        Event::Key { key, physical_key, pressed: true, repeat: false, .. } => {
            Some(bound_key(key, physical_key, |key| keys.meaning(key).is_some()))
        }
        _ => None,
    }
}
