use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    games::{battlefield::Perks, objects::Colour},
    rules::{Overrides, RuleBook, RuleLine, declare_rules},
    text::Message,
    units::{Cells, Length, Percent, Speed, Ticks},
};

declare_rules! {
    /// Every number of Tanchiki. The defaults are those of the Classic pace.
    ///
    /// The top speed with the top boost is one cell a step, the most that a tank can drive at once.
    pub struct Rules {
        Player {
            lives: u32 = 3 in 1..=99,
            player_speed: Speed = 20 in 1..=600,
            player_reload: Ticks = 0.5 in 0.05..=60,
            shield_time: Ticks = 2 in 0..=60,
            turn_time: Ticks = 0.15 in 0..=2,
            assist: Length = 16 in 0..=20,
            boost_speed: Percent = 200 in 100..=400,
            fuel_time: Ticks = 3 in 0.1..=600,
            refuel_time: Ticks = 15 in 0.1..=600,
            shell_speed: Speed = 200 in 10..=2400,
        }
        Enemies {
            random_enemies: u32 = 8 in 0..=2000,
            red_share: Percent = 25 in 0..=100,
            enemy_distance: Cells = 5 in 0..=512,
            white_speed: Speed = 15 in 0..=600,
            white_armour: u32 = 0 in 0..=99,
            white_fire_period: Ticks = 3 in 0.1..=600,
            white_turn_period: Ticks = 2 in 0.1..=600,
            /// How long a blocked enemy keeps its new direction, so that a cramped one does not spin.
            blocked_pause: Ticks = 0.3 in 0.05..=60,
            red_speed: Speed = 10 in 0..=600,
            red_armour: u32 = 1 in 0..=99,
            red_reload: Ticks = 1 in 0.05..=600,
            /// How long a red guard or patrol hunts a player that it no longer sees.
            alert_time: Ticks = 4 in 0..=600,
        }
        Field {
            star_lives: u32 = 1 in 0..=99,
            green_period: Ticks = 40 in 1..=3600,
            green_flicker: Ticks = 2 in 0..=60,
            enemies_per_round: u32 = 2 in 0..=2000,
            most_round_enemies: u32 = 32 in 0..=2000,
        }
        Pickups {
            pickup_shield_time: Ticks = 10 in 0..=600,
            clock_time: Ticks = 8 in 0..=600,
            gun_shell_speed: Percent = 160 in 100..=400,
            gun_reload: Percent = 60 in 10..=100,
        }
    }
}

impl Rules {
    pub(super) fn boosted_speed(&self) -> Speed {
        self.player_speed.share(self.boost_speed)
    }

    /// The speed, the armour and the reload of a tank that has none of its own.
    pub fn of_colour(&self, colour: Colour) -> (Speed, u32, Ticks) {
        match colour {
            Colour::White => (self.white_speed, self.white_armour, self.white_fire_period),
            Colour::Red => (self.red_speed, self.red_armour, self.red_reload),
        }
    }

    pub(super) fn perks(&self) -> Perks {
        Perks {
            star_lives: self.star_lives,
            shield_time: self.pickup_shield_time,
            clock_time: self.clock_time,
            gun_shell_speed: self.gun_shell_speed,
            gun_reload: self.gun_reload,
        }
    }
}

/// A set of defaults for the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
pub enum Pace {
    #[default]
    Classic,
    Arcade,
}

impl Pace {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Arcade];

    /// Its name in a level file.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How a level departs from the default rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    pub pace: Pace,
    pub overrides: Overrides<Rules>,
}

impl Tuning {
    /// The rules in force: the game's defaults, then the pace's, then the level's own numbers.
    pub fn rules(&self) -> Rules {
        self.overrides.applied_to(self.defaults())
    }

    /// What each number would be if the level did not set it.
    pub fn defaults(&self) -> Rules {
        match self.pace {
            Pace::Classic => Rules::default(),
            Pace::Arcade => {
                let arcade = Rules {
                    player_speed: Speed(120),
                    white_speed: Speed(90),
                    shell_speed: Speed(400),
                    green_period: Ticks::from_seconds(10.0),
                    // A round lasts seconds. Two of shield would cover a third of it, and it would take a dozen rounds to get hard.
                    shield_time: Ticks::from_seconds(1.25),
                    enemies_per_round: 4,
                    ..Rules::default()
                };
                let white_speed = self.overrides.applied_to(arcade).white_speed;
                Rules { red_speed: Speed(white_speed.0 / 3), ..arcade }
            }
        }
    }
}

impl RuleBook for Tuning {
    fn lines(&self) -> Vec<RuleLine> {
        self.overrides.lines_over(&self.defaults())
    }

    fn put(&mut self, name: &str, number: Option<f64>) -> Result<(), Message> {
        self.overrides.put(name, number)
    }
}
