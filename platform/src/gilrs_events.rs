//! What the gamepad library's events mean.

use gilrs::{Axis, Event, EventType};

use crate::gamepad::{Button, PadEvent, Signal};

pub(crate) fn translate(event: Event) -> Option<PadEvent> {
    Some(PadEvent { pad: event.id.into(), signal: signal_of(event.event)? })
}

fn signal_of(event: EventType) -> Option<Signal> {
    Some(match event {
        EventType::ButtonPressed(button, _) => Signal::Down(button_of(button)?),
        EventType::ButtonReleased(button, _) => Signal::Up(button_of(button)?),
        EventType::AxisChanged(Axis::LeftStickX, tilt, _) => Signal::StickRight(tilt),
        EventType::AxisChanged(Axis::LeftStickY, tilt, _) => Signal::StickUp(tilt),
        EventType::Disconnected => Signal::Unplugged,
        _ => return None,
    })
}

fn button_of(button: gilrs::Button) -> Option<Button> {
    Some(match button {
        gilrs::Button::DPadUp => Button::Up,
        gilrs::Button::DPadDown => Button::Down,
        gilrs::Button::DPadLeft => Button::Left,
        gilrs::Button::DPadRight => Button::Right,
        gilrs::Button::South => Button::South,
        gilrs::Button::East => Button::East,
        gilrs::Button::West => Button::West,
        gilrs::Button::North => Button::North,
        gilrs::Button::LeftTrigger => Button::LeftBumper,
        gilrs::Button::RightTrigger => Button::RightBumper,
        gilrs::Button::LeftTrigger2 => Button::LeftTrigger,
        gilrs::Button::RightTrigger2 => Button::RightTrigger,
        gilrs::Button::Start => Button::Start,
        gilrs::Button::Select => Button::Select,
        _ => return None,
    })
}
