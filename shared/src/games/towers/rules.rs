use super::kinds::MonsterKind;
use crate::{
    rules::declare_rules,
    units::{Percent, Span, Stride, Ticks},
};

declare_rules! {
    /// Every number of Tower Defence.
    ///
    /// No monster walks a whole cell in a step.
    pub struct Rules {
        Player {
            /// The game is lost when this many monsters have got out.
            lives: u32 = 5 in 1..=9999,
            start_points: u32 = 400 in 0..=1_000_000,
            first_wave_delay: Ticks = 60 in 0..=3600,
            /// From the last monster of a wave coming in to the first of the next.
            wave_pause: Ticks = 20 in 0..=3600,
            /// Points for each second by which a wave after the first is called early.
            early_bonus: u32 = 2 in 0..=1000,
        }
        Upgrades {
            second_research_price: u32 = 100 in 0..=1_000_000,
            third_research_price: u32 = 200 in 0..=1_000_000,
            upgrade_share: Percent = 60 in 0..=1000,
            upgrade_damage_gain: Percent = 80 in 0..=1000,
            upgrade_range_gain: Percent = 10 in 0..=100,
            sale_share: Percent = 70 in 0..=100,
        }
        FireTower {
            fire_damage: u32 = 95 in 0..=100_000,
            fire_reload: Ticks = 1 in 0.05..=600,
            fire_shot_speed: Stride = 110 in 1..=1000,
            fire_range: Span = 25 in 1..=100,
            fire_price: u32 = 190 in 1..=1_000_000,
            /// In each second.
            burn_damage: u32 = 10 in 0..=100_000,
            burn_time: Ticks = 5 in 0..=600,
        }
        IceTower {
            ice_damage: u32 = 55 in 0..=100_000,
            ice_reload: Ticks = 2 in 0.05..=600,
            ice_shot_speed: Stride = 80 in 1..=1000,
            ice_range: Span = 30 in 1..=100,
            ice_price: u32 = 75 in 1..=1_000_000,
            slow_speed: Percent = 50 in 1..=100,
            slow_time: Ticks = 5 in 0..=600,
        }
        DarkTower {
            dark_damage: u32 = 170 in 0..=100_000,
            dark_reload: Ticks = 3.5 in 0.05..=600,
            dark_shot_speed: Stride = 50 in 1..=1000,
            dark_range: Span = 40 in 1..=100,
            dark_price: u32 = 105 in 1..=1_000_000,
            shadow_damage_gain: Percent = 50 in 0..=1000,
            shadow_time: Ticks = 10 in 0..=600,
        }
        Misses {
            /// How far past its tower's range a shot flies.
            overshoot: Percent = 10 in 0..=100,
            small_radius: Span = 0.9 in 0.1..=2.5,
            large_radius: Span = 1.5 in 0.1..=2.5,
            bend_time: Ticks = 1.2 in 0..=60,
        }
        Monsters {
            /// Multiplies every monster's health.
            monster_health: Percent = 100 in 1..=10_000,
            walker_health: u32 = 300 in 1..=1_000_000,
            walker_speed: Stride = 7 in 0.1..=100,
            walker_points: u32 = 20 in 0..=100_000,
            runner_health: u32 = 200 in 1..=1_000_000,
            runner_speed: Stride = 10 in 0.1..=100,
            runner_points: u32 = 25 in 0..=100_000,
            brute_health: u32 = 800 in 1..=1_000_000,
            brute_speed: Stride = 5 in 0.1..=100,
            brute_points: u32 = 60 in 0..=100_000,
            giant_health: u32 = 2000 in 1..=1_000_000,
            giant_speed: Stride = 3 in 0.1..=100,
            giant_points: u32 = 150 in 0..=100_000,
        }
    }
}

/// The numbers of one kind of monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonsterStats {
    pub health: u32,
    pub speed: Stride,
    pub points: u32,
    /// A shot that passes this near hits it.
    pub radius: Span,
}

impl Rules {
    pub fn stats(&self, kind: MonsterKind) -> MonsterStats {
        let (small, large) = (self.small_radius, self.large_radius);
        let (health, speed, points, radius) = match kind {
            MonsterKind::Walker => {
                (self.walker_health, self.walker_speed, self.walker_points, small)
            }
            MonsterKind::Runner => {
                (self.runner_health, self.runner_speed, self.runner_points, small)
            }
            MonsterKind::Brute => (self.brute_health, self.brute_speed, self.brute_points, large),
            MonsterKind::Giant => (self.giant_health, self.giant_speed, self.giant_points, large),
        };
        MonsterStats { health, speed, points, radius }
    }
}
