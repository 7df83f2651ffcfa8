//! Which key each button stands for.

use egui::Key;
use tanchiki_platform::gamepad::Button;
use tanchiki_shared::{Message, message};

use crate::storage::{Action, Bindings, RingAction, RingKeys};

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
pub(super) enum Trigger {
    None,
    Left,
    Right,
}

impl Layout {
    /// `seat` is 0 for the first gamepad to be used, and 1 for any other.
    pub(super) fn key(&self, button: Button, trigger: Trigger, seat: usize) -> Option<Key> {
        match (self, button) {
            (Self::Unused, _) => None,
            (Self::Experience, Button::Start) => Some(Key::Enter),
            (Self::Experience, Button::South) | (_, Button::Select) => Some(Key::Escape),
            (_, Button::Start) => Some(Key::P),
            (Self::Menus | Self::Experience, _) => in_menus(button),
            (Self::Tanks(bindings), _) => {
                in_tank(button).map(|action| bindings.key(seat, action)).or(speed(button, trigger))
            }
            (Self::Towers, _) => in_towers(button, trigger),
            (Self::Ring(keys), _) => on_the_ring(button, trigger)
                .map(|action| keys.key(action))
                .or(speed(button, Trigger::None)),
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

fn speed(button: Button, trigger: Trigger) -> Option<Key> {
    match (button, trigger) {
        (Button::LeftBumper, Trigger::None) => Some(Key::Num1),
        (Button::RightBumper, Trigger::None) => Some(Key::Num2),
        (Button::LeftBumper, _) => Some(Key::Num4),
        (Button::RightBumper, _) => Some(Key::Num8),
        _ => None,
    }
}

fn in_towers(button: Button, trigger: Trigger) -> Option<Key> {
    Some(match (trigger, button) {
        (Trigger::Left, Button::West) => Key::F,
        (Trigger::Left, Button::North) => Key::I,
        (Trigger::Left, Button::East) => Key::D,
        (Trigger::Left, Button::South) => Key::Z,
        (Trigger::Right, Button::West) => Key::R,
        (Trigger::Right, Button::North) => Key::U,
        (Trigger::Right, Button::East) => Key::S,
        (Trigger::Right, Button::South) => Key::T,
        (_, Button::West) => Key::Tab,
        (_, Button::North) => Key::N,
        _ => return speed(button, trigger).or(in_menus(button)),
    })
}

fn on_the_ring(button: Button, trigger: Trigger) -> Option<RingAction> {
    Some(match (trigger, button) {
        (Trigger::Left, Button::South) => RingAction::TellHealth,
        (Trigger::Left, Button::East) => RingAction::TellShells,
        (Trigger::Left, Button::West) => RingAction::TellFuel,
        (Trigger::Left, Button::North) => RingAction::TellBattery,
        (Trigger::Left, Button::Up) => RingAction::TellPosition,
        (Trigger::Left, Button::Down) => RingAction::TellPoints,
        (Trigger::Left, Button::Left) => RingAction::TellStation,
        (Trigger::Left, Button::Right) => RingAction::TellPack,
        (Trigger::Right, Button::South) => RingAction::Fetch,
        (Trigger::Right, Button::East) => RingAction::Info,
        (Trigger::Right, Button::West) => RingAction::Refuel,
        (Trigger::Right, Button::North) => RingAction::Charge,
        (Trigger::Left, Button::LeftBumper | Button::RightBumper) => RingAction::Repeat,
        (Trigger::Right, Button::LeftBumper | Button::RightBumper) => return None,
        (_, Button::Left) => RingAction::Left,
        (_, Button::Right) => RingAction::Right,
        (_, Button::Up) => RingAction::Faster,
        (_, Button::Down) => RingAction::Slower,
        (_, Button::South) => RingAction::Fire,
        (_, Button::East) => RingAction::Stop,
        (_, Button::West) => RingAction::Radar,
        (_, Button::North) => RingAction::TellEnemies,
        (_, Button::LeftBumper) => RingAction::Nearer,
        (_, Button::RightBumper) => RingAction::Further,
        _ => return None,
    })
}

/// What to press for an action.
pub fn ring_button_label(action: RingAction) -> Option<Message> {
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
    [Trigger::None, Trigger::Left, Trigger::Right].into_iter().find_map(|trigger| {
        let (_, name) =
            buttons.iter().find(|(button, _)| on_the_ring(*button, trigger) == Some(action))?;
        Some(match trigger {
            Trigger::None => name.clone(),
            Trigger::Left => message!("with-left-trigger", button = name.clone()),
            Trigger::Right => message!("with-right-trigger", button = name.clone()),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_deed_on_the_ring_has_a_button() {
        for action in RingAction::all() {
            assert!(ring_button_label(action).is_some(), "{action:?}");
        }
    }
}
