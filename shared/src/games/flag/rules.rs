use crate::{
    games::battlefield::Perks,
    rules::declare_rules,
    units::{Cells, Length, Percent, Speed, Ticks},
};

declare_rules! {
    /// Every number of Flag Defence.
    pub struct Rules {
        Player {
            lives: u32 = 3 in 1..=99,
            player_speed: Speed = 120 in 1..=600,
            player_reload: Ticks = 0.5 in 0.05..=60,
            shield_time: Ticks = 2 in 0..=60,
            turn_time: Ticks = 0.15 in 0..=2,
            assist: Length = 8 in 0..=20,
            shell_speed: Speed = 400 in 10..=2400,
            magazine: u32 = 30 in 1..=999,
            /// The longest drive to a crate, from the player who needs it.
            crate_distance: Cells = 12 in 1..=512,
        }
        Enemies {
            enemies: u32 = 25 in 1..=2000,
            enemies_at_once: u32 = 4 in 1..=2000,
            entry_period: Ticks = 3 in 0.05..=600,
            entry_shield: Ticks = 1 in 0..=60,
            enemy_speed: Speed = 70 in 1..=600,
            enemy_reload: Ticks = 2 in 0.05..=600,
            /// How long an enemy has a player in its sights before it fires. With none, one that turns
            /// towards a player nearby kills before anybody could react.
            enemy_aim_time: Ticks = 0.3 in 0..=60,
            enemy_turn_period: Ticks = 1.5 in 0.1..=600,
            blocked_pause: Ticks = 0.3 in 0.05..=60,
            /// The chance that an enemy heads for the flag rather than roams is its age as a share of
            /// this, plus the game's time as a share of `game_pressure_time`.
            tank_pressure_time: Ticks = 40 in 0.1..=3600,
            game_pressure_time: Ticks = 300 in 0.1..=3600,
            /// From the last tank of a wave being destroyed until the next wave.
            wave_pause: Ticks = 4 in 0..=600,
            fast_speed: Percent = 170 in 100..=400,
            heavy_armour: u32 = 3 in 0..=99,
        }
        Pickups {
            pickup_shield_time: Ticks = 10 in 0..=600,
            clock_time: Ticks = 8 in 0..=600,
            gun_shell_speed: Percent = 160 in 100..=400,
            gun_reload: Percent = 60 in 10..=100,
            shovel_time: Ticks = 20 in 0..=600,
        }
    }
}

impl Rules {
    pub(super) fn perks(&self) -> Perks {
        Perks {
            star_lives: 0,
            shield_time: self.pickup_shield_time,
            clock_time: self.clock_time,
            gun_shell_speed: self.gun_shell_speed,
            gun_reload: self.gun_reload,
        }
    }
}
