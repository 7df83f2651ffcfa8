use egui::{Event, EventFilter, InputState, Key, Rect, Role, Sense, Ui};
use tanchiki_shared::{
    Message,
    internal::{
        game::{Game, HeldKeys},
        games::battlefield::Players,
    },
    message,
};
use tanchiki_ui::{
    input::bound_key,
    look::widgets::describe,
    storage::{Action, Settings, key_label},
    tr,
};

use super::view::{KeyHelp, View};

/// What the player asked of the screen, rather than of their tank.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Escape,
    Pause,
    /// Another window, a dialog or a menu has the keyboard.
    Away,
    /// One of the game's own keys went down.
    Act,
    /// To see the field without its card.
    Look,
    Speed(u32),
}

/// The bound keys that are down.
#[derive(Default)]
pub(super) struct Keyboard(pub(super) HeldKeys<Key>);

impl Keyboard {
    pub(super) fn read<V: View>(
        &mut self,
        input: &mut InputState,
        settings: &Settings,
    ) -> Vec<Request> {
        let mut requests = Vec::new();
        for event in &input.events {
            match *event {
                Event::Key { key, physical_key, pressed, repeat, .. } => {
                    let key = bound_key(key, physical_key, |key| V::is_bound(key, settings));
                    if !pressed {
                        self.0.release(key);
                    } else if V::key_at(key, settings).is_some() {
                        self.0.press(key);
                        requests.extend((!repeat).then_some(Request::Act));
                    } else if !repeat {
                        requests.extend(request(key));
                    }
                }
                Event::WindowFocused(false) => {
                    *self = Self::default();
                    requests.push(Request::Away);
                }
                _ => {}
            }
        }
        // Otherwise a player who is still firing would press the first button that appears.
        input.events.retain(|event| {
            !matches!(
                event,
                Event::Key { key: Key::Space, .. }
                    | Event::Key { key: Key::Enter, repeat: true, .. }
            )
        });
        requests
    }

    /// Each player's input for the next step. Someone who plays alone has both sets of keys.
    pub(super) fn take_inputs<V: View>(
        &mut self,
        settings: &Settings,
        players: Players,
    ) -> [<V::World as Game>::Input; 2] {
        let down: Vec<Key> = self.0.take_input();
        [0, 1].map(|player| {
            (down.iter().filter_map(|&key| V::key_at(key, settings)))
                .filter(|(seat, _)| seat % players.count() == player)
                .map(|(_, key)| key)
                .collect()
        })
    }
}

pub(super) fn request(key: Key) -> Option<Request> {
    Some(match key {
        Key::Escape => Request::Escape,
        Key::P => Request::Pause,
        Key::Enter => Request::Look,
        Key::Num1 => Request::Speed(1),
        Key::Num2 => Request::Speed(2),
        Key::Num4 => Request::Speed(4),
        Key::Num8 => Request::Speed(8),
        _ => return None,
    })
}

pub(super) fn key_help<V: View>(settings: &Settings, players: Players) -> KeyHelp {
    let bindings = &settings.keys;
    let names = |seat, actions: &[Action]| {
        let keys: Vec<Key> = actions.iter().map(|&action| bindings.key(seat, action)).collect();
        match keys[..] {
            [Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight] => {
                vec![message!("key-arrows")]
            }
            _ => keys.into_iter().map(key_label).collect(),
        }
    };
    let groups: [(Message, &[Action]); 3] = [
        (message!("action-drive"), &[Action::Up, Action::Left, Action::Down, Action::Right]),
        (Action::Fire.label(), &[Action::Fire]),
        (Action::Boost.label(), &[Action::Boost]),
    ];
    (groups
        .into_iter()
        .filter(|(_, actions)| V::key_at(bindings.key(0, actions[0]), settings).is_some()))
    .map(|(what, actions)| (what, (0..players.count()).map(|seat| names(seat, actions)).collect()))
    .chain(V::own_keys())
    .collect()
}

/// Keeps the focus on the field, or the arrows would wander over the buttons and Enter press one.
pub(super) fn hold_keyboard(ui: &Ui, rect: Rect) {
    let response =
        ui.interact(rect, ui.scope_id().with("field"), Sense::focusable_noninteractive());
    describe(&response, Role::Canvas, &tr!(ui, "battlefield"));
    if !response.has_focus() {
        response.request_focus();
    }
    let everything =
        EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, everything));
}
