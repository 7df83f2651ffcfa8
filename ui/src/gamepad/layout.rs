//! Which key each button stands for.

use egui::Key;
use tanchiki_platform::gamepad::Button;
use tanchiki_shared::{Message, message};

use crate::storage::{Action, Bindings, Deed, RingKeys};

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// The buttons do nothing.
    Unused,
    Menus,
    Tanks(Bindings),
    Towers,
    Ring(RingKeys),
    /// Start applies, and the fire button cancels.
    Experience,
}

/// Which trigger is held. Each gives the other buttons a second meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shift {
    None,
    Left,
    Right,
}

impl Layout {
    /// `seat` is 0 for the first gamepad to be used, and 1 for any other.
    pub(super) fn key(&self, button: Button, shift: Shift, seat: usize) -> Option<Key> {
        match (self, button) {
            (Self::Unused, _) => None,
            (Self::Experience, Button::Start) => Some(Key::Enter),
            (Self::Experience, Button::South) | (_, Button::Select) => Some(Key::Escape),
            (_, Button::Start) => Some(Key::P),
            (Self::Menus | Self::Experience, _) => in_menus(button),
            (Self::Tanks(bindings), _) => {
                in_tank(button).map(|action| bindings.key(seat, action)).or(speed(button, shift))
            }
            (Self::Towers, _) => in_towers(button, shift),
            (Self::Ring(keys), _) => {
                on_the_ring(button, shift).map(|deed| keys.key(deed)).or(speed(button, Shift::None))
            }
        }
    }

    /// Whether a direction that is held strikes its key again and again.
    pub(super) fn repeats(&self) -> bool {
        matches!(self, Self::Menus | Self::Experience | Self::Towers)
    }
}

fn in_menus(button: Button) -> Option<Key> {
    Some(match button {
        Button::Up => Key::ArrowUp,
        Button::Down => Key::ArrowDown,
        Button::Left => Key::ArrowLeft,
        Button::Right => Key::ArrowRight,
        Button::South => Key::Enter,
        Button::East => Key::Escape,
        Button::RightBumper => Key::Tab,
        _ => return None,
    })
}

fn in_tank(button: Button) -> Option<Action> {
    Some(match button {
        Button::Up => Action::Up,
        Button::Down => Action::Down,
        Button::Left => Action::Left,
        Button::Right => Action::Right,
        Button::South => Action::Fire,
        Button::East | Button::West => Action::Boost,
        _ => return None,
    })
}

fn speed(button: Button, shift: Shift) -> Option<Key> {
    match (button, shift) {
        (Button::LeftBumper, Shift::None) => Some(Key::Num1),
        (Button::RightBumper, Shift::None) => Some(Key::Num2),
        (Button::LeftBumper, _) => Some(Key::Num4),
        (Button::RightBumper, _) => Some(Key::Num8),
        _ => None,
    }
}

fn in_towers(button: Button, shift: Shift) -> Option<Key> {
    Some(match (shift, button) {
        (Shift::Left, Button::West) => Key::F,
        (Shift::Left, Button::North) => Key::I,
        (Shift::Left, Button::East) => Key::D,
        (Shift::Right, Button::West) => Key::R,
        (Shift::Right, Button::North) => Key::U,
        (Shift::Right, Button::East) => Key::S,
        (Shift::Right, Button::South) => Key::T,
        (_, Button::West) => Key::Tab,
        (_, Button::North) => Key::N,
        _ => return speed(button, shift).or(in_menus(button)),
    })
}

fn on_the_ring(button: Button, shift: Shift) -> Option<Deed> {
    Some(match (shift, button) {
        (Shift::Left, Button::South) => Deed::TellHealth,
        (Shift::Left, Button::East) => Deed::TellShells,
        (Shift::Left, Button::West) => Deed::TellFuel,
        (Shift::Left, Button::North) => Deed::TellBattery,
        (Shift::Left, Button::Up) => Deed::TellPosition,
        (Shift::Left, Button::Down) => Deed::TellPoints,
        (Shift::Left, Button::Left) => Deed::TellStation,
        (Shift::Left, Button::Right) => Deed::TellPack,
        (Shift::Right, Button::South) => Deed::Fetch,
        (Shift::Right, Button::East) => Deed::Info,
        (Shift::Right, Button::West) => Deed::Refuel,
        (Shift::Right, Button::North) => Deed::Charge,
        (Shift::Left, Button::LeftBumper | Button::RightBumper) => Deed::Repeat,
        (Shift::Right, Button::LeftBumper | Button::RightBumper) => return None,
        (_, Button::Left) => Deed::Left,
        (_, Button::Right) => Deed::Right,
        (_, Button::Up) => Deed::Faster,
        (_, Button::Down) => Deed::Slower,
        (_, Button::South) => Deed::Fire,
        (_, Button::East) => Deed::Stop,
        (_, Button::West) => Deed::Radar,
        (_, Button::North) => Deed::TellEnemies,
        (_, Button::LeftBumper) => Deed::Nearer,
        (_, Button::RightBumper) => Deed::Further,
        _ => return None,
    })
}

/// What to press for a deed.
pub fn ring_button_label(deed: Deed) -> Option<Message> {
    let buttons = [
        (Button::Up, message!("button-up")),
        (Button::Down, message!("button-down")),
        (Button::Left, message!("button-left")),
        (Button::Right, message!("button-right")),
        (Button::South, message!("button-south")),
        (Button::East, message!("button-east")),
        (Button::West, message!("button-west")),
        (Button::North, message!("button-north")),
        (Button::LeftBumper, message!("button-left-bumper")),
        (Button::RightBumper, message!("button-right-bumper")),
    ];
    [Shift::None, Shift::Left, Shift::Right].into_iter().find_map(|shift| {
        let (_, name) =
            buttons.iter().find(|(button, _)| on_the_ring(*button, shift) == Some(deed))?;
        Some(match shift {
            Shift::None => name.clone(),
            Shift::Left => message!("with-left-trigger", button = name.clone()),
            Shift::Right => message!("with-right-trigger", button = name.clone()),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_deed_on_the_ring_has_a_button() {
        for deed in Deed::all() {
            assert!(ring_button_label(deed).is_some(), "{deed:?}");
        }
    }
}
