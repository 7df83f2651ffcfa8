use crate::units::{Speed, Ticks};

/// What a player soon learns about their tank, and what the panel says of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Machine {
    /// How fast it drives just now.
    pub(crate) speed: Speed,
    /// How fast it could swerve.
    pub(crate) dash: Speed,
    pub(crate) turn_time: Ticks,
    pub(crate) shell_speed: Speed,
    pub(crate) has_shells: bool,
}
