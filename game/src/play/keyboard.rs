use egui::{Event, InputState, Key};
use tanchiki_shared::{Game, game::HeldKeys};

use super::view::View;

/// What the player asked of the screen, rather than of their tank.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request {
    Escape,
    Pause,
    /// The window lost the keyboard.
    Away,
    /// One of the game's own keys went down.
    Act,
    Speed(u32),
}

/// Follows the game's keys by their place on the keyboard, so that the layout does not matter.
pub(super) fn read<V: View>(
    input: &mut InputState,
    held: &mut HeldKeys<<V::World as Game>::Key>,
) -> Vec<Request> {
    let mut requests = Vec::new();
    for event in &input.events {
        match *event {
            Event::Key { key, physical_key, pressed, repeat, .. } => {
                let key = physical_key.unwrap_or(key);
                match V::key(key) {
                    Some(key) if pressed => {
                        held.press(key);
                        requests.extend((!repeat).then_some(Request::Act));
                    }
                    Some(key) => held.release(key),
                    None if pressed && !repeat => requests.extend(request(key)),
                    None => {}
                }
            }
            Event::WindowFocused(false) => {
                *held = HeldKeys::default();
                requests.push(Request::Away);
            }
            _ => {}
        }
    }
    match V::SHIFT {
        Some(key) if input.modifiers.shift => held.press(key),
        Some(key) => held.release(key),
        None => {}
    }
    // Otherwise a player who is still firing would press the first button that appears.
    input.events.retain(|event| !matches!(event, Event::Key { key: Key::Space, .. }));
    requests
}

fn request(key: Key) -> Option<Request> {
    Some(match key {
        Key::Escape => Request::Escape,
        Key::P => Request::Pause,
        Key::Num1 => Request::Speed(1),
        Key::Num2 => Request::Speed(2),
        Key::Num4 => Request::Speed(4),
        Key::Num8 => Request::Speed(8),
        _ => return None,
    })
}
