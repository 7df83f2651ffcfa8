use super::layout::Button;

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
