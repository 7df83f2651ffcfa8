use crate::{
    games::ring::geometry::{Degrees, Metres},
    playtest::Skill,
    units::Ticks,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct BotParams {
    /// From a sound to acting on it.
    pub(super) reaction: Ticks,
    /// How far out it places a sound that is straight ahead. To the side it is worse.
    pub(super) ear: Degrees,
    /// How far out it takes a radar's pitch to be.
    pub(super) pitch_error: Metres,
    /// Between two presses of a key.
    pub(super) tap_period: Ticks,
    /// It fires when the peak radar tells of a miss no wider than this.
    pub(super) patience: Metres,
    /// Whether it allows for how the peak radar's tone is changing.
    pub(super) anticipates: bool,
    /// It drives to a bonus that sounds this near, while it has no lock.
    pub(super) greed: Metres,
    /// With no mark for this long, it fires by ear.
    pub(super) search: Ticks,
    pub(super) dodges: bool,
    pub(super) reads_cards: bool,
}

impl BotParams {
    pub(super) fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => Self {
                reaction: Ticks::from_seconds(0.6),
                ear: Degrees(6.0),
                pitch_error: Metres(5.0),
                tap_period: Ticks::from_seconds(0.3),
                patience: Metres(14.0),
                anticipates: false,
                greed: Metres(0.0),
                search: Ticks::from_seconds(10.0),
                dodges: false,
                reads_cards: false,
            },
            Skill::Regular => Self {
                reaction: Ticks::from_seconds(0.4),
                ear: Degrees(4.0),
                pitch_error: Metres(3.0),
                tap_period: Ticks::from_seconds(0.2),
                patience: Metres(9.0),
                anticipates: false,
                greed: Metres(120.0),
                search: Ticks::from_seconds(5.0),
                dodges: false,
                reads_cards: true,
            },
            Skill::Expert => Self {
                reaction: Ticks::from_seconds(0.2),
                ear: Degrees(2.5),
                pitch_error: Metres(1.0),
                tap_period: Ticks::from_seconds(0.13),
                patience: Metres(5.0),
                anticipates: true,
                greed: Metres(250.0),
                search: Ticks::from_seconds(2.0),
                dodges: true,
                reads_cards: true,
            },
        }
    }
}
