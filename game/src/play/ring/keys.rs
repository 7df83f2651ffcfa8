use egui::{Event, Key, Ui};
use tanchiki_shared::{Message, internal::games::ring, message};
use tanchiki_ui::{
    gamepad::ring_button_label,
    input::bound_key,
    storage::{RingAction, RingKeys, key_label},
};

use super::buttons;
use crate::play::keyboard::{Request, request};

/// What to call the player's controls.
#[derive(Default)]
pub(super) struct KeyNames {
    pub(super) keys: RingKeys,
    pub(super) is_on_gamepad: bool,
    pub(super) is_on_screen: bool,
}

impl KeyNames {
    pub(super) fn of(&self, action: RingAction) -> Message {
        let button = ring_button_label(action).filter(|_| self.is_on_gamepad);
        let button = button.or(self.is_on_screen.then(|| buttons::label(action)));
        button.unwrap_or_else(|| key_label(self.keys.key(action)))
    }

    /// The name as it stands after "press" or "hold", where Russian declines it.
    pub(super) fn to_press(&self, action: RingAction) -> Message {
        let name = self.of(action);
        message!("key-to-press", id = name.id(), key = name)
    }
}

/// The game's key for an action. The others only tell something.
pub(super) fn key_for(action: RingAction) -> Option<ring::Key> {
    Some(match action {
        RingAction::Left => ring::Key::Left,
        RingAction::Right => ring::Key::Right,
        RingAction::Faster => ring::Key::Faster,
        RingAction::Slower => ring::Key::Slower,
        RingAction::Stop => ring::Key::Stop,
        RingAction::Further => ring::Key::Further,
        RingAction::Nearer => ring::Key::Nearer,
        RingAction::Fire => ring::Key::Fire,
        RingAction::Radar => ring::Key::Radar,
        RingAction::Refuel => ring::Key::Refuel,
        RingAction::Charge => ring::Key::Charge,
        RingAction::Fetch => ring::Key::Fetch,
        RingAction::Info => ring::Key::Info,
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
        (Some(action), _) => {
            return Some(message!("key-does", key = names.of(action), what = action.label()));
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
