use super::geometry::{Degrees, Metres, MetresPerSecond, Point};
use crate::{
    rules::declare_rules,
    units::{Percent, Ticks},
};

declare_rules! {
    /// Every number of Tanks on the Ring.
    pub struct Rules {
        Equipment {
            attempts: u32 = 1 in 1..=99,
            start_points: u32 = 0 in 0..=1_000_000,
            start_shells: Percent = 100 in 0..=100,
            start_fuel: Percent = 100 in 0..=100,
            start_battery: Percent = 100 in 0..=100,
            start_armour: Percent = 0 in 0..=100,
            start_cards: u32 = 0 in 0..=99,
        }
        Ring {
            ring_diameter: Metres = 5000 in 3000..=5900,
            /// The wall takes this much of the ring.
            wall_width: Metres = 0 in 0..=50,
            zone_diameter: Metres = 200 in 100..=400,
            charging_diameter: Metres = 16 in 4..=100,
            /// Enemies back out of range while the player is no further than this outside the zone.
            zone_margin: Metres = 60 in 0..=200,
            /// Entering the zone unloads the gun, and loading it takes this long outside.
            zone_reload: Ticks = 8 in 0..=60,
            beacon_earshot: Metres = 500 in 50..=3000,
            engine_earshot: Metres = 1000 in 700..=3000,
        }
        Player {
            tank_length: Metres = 6 in 1..=20,
            player_health: u32 = 1000 in 1..=100_000,
            /// In each minute.
            repair: u32 = 30 in 0..=100_000,
            most_armour: u32 = 4000 in 0..=100_000,
            /// For each m/s of closing speed.
            collision_damage: u32 = 10 in 0..=1000,
            first_gear: MetresPerSecond = 5 in 1..=50,
            second_gear: MetresPerSecond = 10 in 1..=50,
            third_gear: MetresPerSecond = 20 in 1..=50,
            reverse_gear: MetresPerSecond = 3 in 1..=50,
            /// In each second.
            turn_rate: Degrees = 45 in 5..=360,
            turn_tap: Degrees = 0.5 in 0.05..=2,
            /// A held key takes this long to start turning, and twice as long again to reach the full rate.
            turn_delay: Ticks = 0.2 in 0..=2,
        }
        Gun {
            least_range: Metres = 200 in 100..=400,
            most_range: Metres = 600 in 400..=700,
            range_step: Metres = 50 in 5..=100,
            shell_speed: MetresPerSecond = 400 in 50..=5000,
            player_reload: Ticks = 2 in 0.1..=60,
            shell_power: u32 = 10_000 in 100..=1_000_000,
            direct_hit: Metres = 3 in 1..=20,
            circular_band: Metres = 30 in 1..=200,
            peak_band: Metres = 10 in 1..=100,
            peak_angle: Degrees = 5 in 0.5..=45,
        }
        Supplies {
            magazine: u32 = 100 in 1..=9999,
            shell_price: u32 = 6 in 0..=1000,
            pack_danger: Metres = 6 in 0..=20,
            pack_reach: Metres = 50 in 25..=200,
            gunner_speed: MetresPerSecond = 5 in 0.5..=50,
            loading_time: Ticks = 2 in 0..=60,
            boarding_distance: Metres = 15 in 5..=100,
            fuel_tank: u32 = 100 in 1..=9999,
            /// On one litre.
            fuel_range: Metres = 200 in 10..=10_000,
            fuel_price: u32 = 3 in 0..=1000,
            tanker_load: u32 = 10 in 1..=9999,
            tanker_price: u32 = 8 in 0..=1000,
            tanker_time: Ticks = 20 in 0..=600,
            battery: u32 = 100 in 1..=9999,
            /// In each minute.
            battery_drain: u32 = 4 in 0..=1000,
            charge_price: u32 = 1 in 0..=1000,
            credit: u32 = 10 in 1..=9999,
            /// Of each supply, at a new level or attempt.
            least_supply: Percent = 25 in 0..=100,
        }
        Enemies {
            enemy_health: u32 = 1000 in 1..=100_000,
            student_speed: MetresPerSecond = 4 in 0..=30,
            professional_speed: MetresPerSecond = 7 in 0..=30,
            ace_speed: MetresPerSecond = 12 in 0..=30,
            /// Added when it flees.
            haste: Percent = 25 in 0..=50,
            most_attackers: u32 = 4 in 0..=2000,
            nearest_attack: Metres = 250 in 100..=400,
            furthest_attack: Metres = 550 in 400..=700,
            enemy_reload: Ticks = 6 in 0.5..=600,
            burst_shells: u32 = 3 in 1..=20,
            burst_gap: Ticks = 0.4 in 0.05..=10,
            student_scatter: Metres = 40 in 0..=500,
            professional_scatter: Metres = 15 in 0..=500,
            /// Added to a student's scatter for each level below the tenth.
            student_clumsiness: Percent = 10 in 0..=100,
            /// A shield that the player's shell has rung on shows on the radars this long, anti-radar or not.
            shield_glow: Ticks = 30 in 0..=600,
            /// In each second.
            healing: u32 = 5 in 0..=1000,
            fortress_health: u32 = 10_000 in 1..=1_000_000,
            fortress_armour: u32 = 4000 in 0..=1_000_000,
            /// No burst counts as nearer to a fortress than this.
            fortress_wall: Metres = 6 in 1..=50,
            fortress_period: Ticks = 180 in 5..=3600,
        }
        Rewards {
            /// For each unit of health or armour taken.
            earnings: Percent = 100 in 0..=100,
            /// The same between enemies.
            friendly_earnings: Percent = 25 in 0..=50,
            second_attempt_price: u32 = 1000 in 1000..=1_000_000,
            attempt_price: u32 = 1000 in 1..=1_000_000,
            tanks_per_experience: u32 = 2 in 1..=100,
            healer_experience: u32 = 3 in 0..=100,
            fortress_experience: u32 = 5 in 0..=100,
            /// What a point of experience adds to a supply's limit, to repairs and to the armour's limit.
            supply_step: u32 = 5 in 0..=1000,
            repair_step: u32 = 3 in 0..=1000,
            armour_step: u32 = 100 in 0..=10_000,
        }
        Bonuses {
            burning_time: Ticks = 60 in 0..=600,
            wreck_bonus: Percent = 60 in 0..=100,
            bonus_period: Ticks = 45 in 1..=3600,
            /// Only so many turn up at random in a level, and a share of one more for each enemy at its start.
            stray_bonuses: u32 = 2 in 0..=9999,
            strays_per_enemy: Percent = 30 in 0..=1000,
            bonus_reach: Metres = 12 in 3..=100,
            bonus_earshot: Metres = 350 in 20..=3000,
            hidden_earshot: Metres = 100 in 20..=3000,
            /// The most that each kind gives. The least is a third of that.
            bonus_points: u32 = 600 in 1..=100_000,
            bonus_supply: u32 = 45 in 1..=9999,
            bonus_armour: u32 = 900 in 1..=100_000,
            bonus_multiplier: Percent = 45 in 1..=1000,
            bonus_amplified: u32 = 30 in 1..=9999,
            bonus_amplifier: Percent = 30 in 1..=1000,
            bonus_invisibility: Ticks = 90 in 1..=3600,
            bonus_patron: u32 = 9 in 1..=9999,
            bonus_destroyer: u32 = 3 in 1..=2000,
            bonus_health: u32 = 300 in 1..=100_000,
            /// A shell that would do no more damage than this is not near enough to use up a patron.
            patron_threshold: u32 = 10 in 0..=1000,
        }
    }
}

impl Rules {
    /// How far from the centre a tank's own centre can get.
    pub fn reach(&self) -> Metres {
        (self.ring_diameter - self.tank_length) * 0.5 - self.wall_width
    }

    pub fn zone_radius(&self) -> Metres {
        self.zone_diameter * 0.5
    }

    pub fn is_in_zone(&self, point: Point) -> bool {
        point.distance_to(Point::CENTRE) <= self.zone_radius()
    }

    /// The setting of a gun that is nearest to `distance`.
    pub fn range_nearest(&self, distance: Metres) -> Metres {
        let steps = |distance: Metres| (distance - self.least_range).0 / self.range_step.0;
        self.least_range
            + self.range_step * steps(distance).round().clamp(0.0, steps(self.most_range).floor())
    }

    /// In whole steps.
    pub fn flight_time(&self, range: Metres) -> Ticks {
        Ticks::from_seconds(range.0 / self.shell_speed.0).max(Ticks(1))
    }
}
