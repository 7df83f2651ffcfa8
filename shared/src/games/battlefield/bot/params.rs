use crate::{
    playtest::Skill,
    units::{Length, Percent, Ticks},
};

/// What tells one bot's eyes and hands from another's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BotParams {
    /// The time between two looks at the field. It acts on the look before the last, so it reacts
    /// after one to two of these.
    pub(super) glance: Ticks,
    /// How far ahead of its gun it takes on an enemy.
    pub(super) range: Length,
    /// The same to the sides and behind.
    pub(super) flank_range: Length,
    /// The most by which it misjudges where an enemy is.
    pub(super) aim_error: Length,
    /// How much of an enemy's movement it allows for.
    pub(super) lead: Percent,
    /// The share of the time in which it minds shells and its flanks.
    pub(super) alertness: Percent,
    /// How long it stops at a corner before it drives on.
    pub(super) hesitation: Ticks,
    /// Whether it keeps out of lines of fire, and waits for enemies to drive into its own.
    pub(super) is_wary: bool,
    /// Whether it turns and fires in one movement, rather than turning and then looking again.
    pub(super) snaps_shots: bool,
    /// Whether it drives on past a tough tank, rather than fight it at close quarters.
    pub(super) shuns_brawls: bool,
}

impl BotParams {
    pub(super) fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => Self {
                glance: Ticks(18),
                range: Length::CELL * 5,
                flank_range: Length::CELL * 2,
                aim_error: Length::from_pixels(16),
                lead: Percent(75),
                alertness: Percent(25),
                hesitation: Ticks(12),
                is_wary: false,
                snaps_shots: false,
                shuns_brawls: false,
            },
            Skill::Regular => Self {
                glance: Ticks(12),
                range: Length::CELL * 6,
                flank_range: Length::CELL * 3,
                aim_error: Length::from_pixels(12),
                lead: Percent(80),
                alertness: Percent(60),
                hesitation: Ticks(5),
                is_wary: false,
                snaps_shots: false,
                shuns_brawls: true,
            },
            Skill::Expert => Self {
                glance: Ticks(7),
                range: Length::CELL * 9,
                flank_range: Length::CELL * 9,
                aim_error: Length::from_pixels(2),
                lead: Percent(100),
                alertness: Percent(100),
                hesitation: Ticks(0),
                is_wary: true,
                snaps_shots: true,
                shuns_brawls: true,
            },
        }
    }
}
