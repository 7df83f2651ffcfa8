//! What a gamepad can tell.

/// The four face buttons are named by their places. The left stick counts as the cross.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Start,
    Select,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    Down(Button),
    Up(Button),
    /// From -1 to 1.
    StickRight(f32),
    StickUp(f32),
    Unplugged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadEvent {
    pub pad: usize,
    pub signal: Signal,
}

/// Hands each event to `deliver` until the program ends. With no gamepad support, nothing happens.
pub fn listen(deliver: impl Fn(PadEvent) + Send + 'static) {
    cfg_select! {
        all(feature = "devices", any(feature = "gamepad", not(target_os = "linux"))) => {
            crate::system::gamepads::listen(deliver);
        }
        _ => { drop(deliver); }
    }
}
