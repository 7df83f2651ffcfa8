use crate::{playtest::Skill, units::Ticks};

/// When a bot keeps out of the sight of guards and patrols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sneaks {
    Never,
    IfTheGoalAsks,
    UntilSeen,
}

/// What a bot has learnt of the game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    /// How many more steps it drives for the star.
    pub(super) star_detour: usize,
    /// Whether it keeps to green bushes while red tanks are about.
    pub(super) hides: bool,
    /// How many cells in front of an enemy's gun it steers round.
    pub(super) gun_berth: usize,
    /// Whether it takes a short cut over open edges. Any bot crosses them if it must.
    pub(super) cuts_over_edges: bool,
    /// With fewer steps than this left of its route it begins to boost.
    pub(super) sprint_steps: usize,
    /// How many steps it drives for a pickup or a placed star.
    pub(super) pickup_reach: i32,
    pub(super) sneaks: Sneaks,
    /// The most by which it misjudges when a patrol will be where.
    pub(super) timing_error: Ticks,
}

impl Habits {
    pub(super) fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => Self {
                star_detour: 0,
                hides: false,
                gun_berth: 0,
                cuts_over_edges: false,
                sprint_steps: 0,
                pickup_reach: 1,
                sneaks: Sneaks::IfTheGoalAsks,
                timing_error: Ticks::from_seconds(1.0),
            },
            Skill::Regular => Self {
                star_detour: 2,
                hides: true,
                gun_berth: 2,
                cuts_over_edges: false,
                sprint_steps: 5,
                pickup_reach: 3,
                sneaks: Sneaks::UntilSeen,
                timing_error: Ticks::from_seconds(0.4),
            },
            Skill::Expert => Self {
                star_detour: 4,
                hides: true,
                gun_berth: 7,
                cuts_over_edges: true,
                sprint_steps: usize::MAX,
                pickup_reach: 5,
                sneaks: Sneaks::UntilSeen,
                timing_error: Ticks(0),
            },
        }
    }
}
