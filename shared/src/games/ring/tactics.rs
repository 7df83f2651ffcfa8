//! Where the enemies drive, and when they fire.

use super::{
    crew::{Gunner, Trait},
    enemy::{Course, Enemy, Make},
    event::Event,
    generate::recruit,
    geometry::{Degrees, Metres, Point},
    world::{Shell, World},
};
use crate::units::Ticks;

const THINKING_PERIOD: Ticks = Ticks::from_seconds(0.5);
/// How long a tank keeps straight on, in seconds. It is what lets a shell be aimed ahead of it.
const LEG_SECONDS: (f64, f64) = (8.0, 16.0);
/// A tank that is not to fight keeps this far beyond the longest range.
const SAFE_MARGIN: Metres = Metres(50.0);
/// It turns away this far before the wall or the safe zone.
const LOOK_AHEAD: Metres = Metres(30.0);

impl World {
    pub(super) fn move_enemies(&mut self) {
        if (self.time.0 - 1).is_multiple_of(THINKING_PERIOD.0) {
            self.think();
        }
        let healers = self.enemies.iter().any(|enemy| enemy.crew.has(Trait::Healer));
        let per_tick = 1.0 / f64::from(Ticks::PER_SECOND);
        let healing = if healers { f64::from(self.rules.healing) * per_tick } else { 0.0 };
        for nth in 0..self.enemies.len() {
            let enemy = &self.enemies[nth];
            if !enemy.is_fortress() {
                let at = self.open_ground_nearest(enemy.at + enemy.velocity * per_tick);
                let enemy = &mut self.enemies[nth];
                enemy.at = at;
                enemy.health = (enemy.health + healing).min(self.rules.enemy_health.into());
            } else if enemy.makes_at <= self.time {
                self.make_tank(nth);
            }
        }
    }

    fn make_tank(&mut self, fortress: usize) {
        self.enemies[fortress].makes_at = self.time + self.rules.fortress_period;
        let Enemy { serial, at, points, .. } = self.enemies[fortress];
        let gate = at + (self.player.at - at).stretched_to(self.rules.tank_length * 4.0);
        let crew = recruit(self.number, &mut self.chance);
        if let Some(tank) =
            self.enlist(Make::Offspring(serial), crew, self.open_ground_nearest(gate))
        {
            tank.points = points;
            self.enemies[fortress].points = 0.0;
            self.events.push(Event::TankAdded);
        }
    }

    fn can_see_player(&self) -> bool {
        self.equipment.invisibility == Ticks(0)
    }

    /// The nearest attack. The next nearest tank waits within earshot, so that the ring is never empty.
    fn think(&mut self) {
        let player = self.player.at;
        let mut ranks: Vec<(Metres, usize)> = self
            .enemies
            .iter()
            .enumerate()
            .map(|(nth, enemy)| (enemy.at.distance_to(player), nth))
            .collect();
        ranks.sort_by(|one, other| one.0.0.total_cmp(&other.0.0));
        let rules = &self.rules;
        let is_sheltered =
            player.distance_to(Point::CENTRE) <= rules.zone_radius() + rules.zone_margin;
        let (mut places, mut has_reserve) = (rules.most_attackers, false);
        for (distance, nth) in ranks {
            let (is_seen, is_fortress) = (self.can_see_player(), self.enemies[nth].is_fortress());
            let reach = if is_fortress {
                self.rules.most_range + SAFE_MARGIN
            } else {
                self.rules.engine_earshot
            };
            let attacks = is_seen && places > 0 && distance <= reach;
            places -= u32::from(attacks);
            self.enemies[nth].is_attacking = attacks;
            if is_fortress {
                continue;
            }
            let is_reserve = !attacks && !std::mem::replace(&mut has_reserve, true);
            let (forced, otherwise) = match (is_seen, attacks && !is_sheltered) {
                (false, _) => (None, Course::Roam),
                (true, true) => (self.course_in_attack(distance), Course::Circle),
                (true, false) if is_sheltered && self.is_in_range_of_zone(self.enemies[nth].at) => {
                    (Some(Course::Retreat), Course::Roam)
                }
                (true, false) => {
                    (self.course_in_waiting(distance, attacks || is_reserve), Course::Roam)
                }
            };
            self.steer_enemy(nth, forced, otherwise);
        }
    }

    /// The player crosses the zone faster than a tank backs away, so all of it counts.
    fn is_in_range_of_zone(&self, at: Point) -> bool {
        let rules = &self.rules;
        at.distance_to(Point::CENTRE)
            < rules.zone_radius() + rules.zone_margin + rules.most_range + SAFE_MARGIN
    }

    fn course_in_attack(&self, distance: Metres) -> Option<Course> {
        let too_far = (distance > self.rules.furthest_attack).then_some(Course::Approach);
        too_far.or((distance < self.rules.nearest_attack).then_some(Course::Retreat))
    }

    fn course_in_waiting(&self, distance: Metres, stays_near: bool) -> Option<Course> {
        let too_near = (distance < self.rules.most_range + SAFE_MARGIN).then_some(Course::Retreat);
        too_near
            .or((stays_near && distance > self.rules.engine_earshot * 0.9)
                .then_some(Course::Approach))
    }

    /// A `forced` course is taken at once, and any other when the present leg ends.
    fn steer_enemy(&mut self, nth: usize, forced: Option<Course>, otherwise: Course) {
        let enemy = &self.enemies[nth];
        let mut velocity = enemy.velocity;
        if enemy.turns_at <= self.time || forced.is_some_and(|course| course != enemy.course) {
            let (course, chance) = (forced.unwrap_or(otherwise), &mut self.chance);
            let off_player = match course {
                Course::Approach => chance.between(-20.0, 20.0),
                Course::Circle => chance.between(50.0, 130.0) + 180.0 * f64::from(chance.below(2)),
                Course::Retreat => chance.between(160.0, 200.0),
                Course::Roam => chance.between(0.0, 360.0),
            };
            let haste = if course == Course::Retreat {
                self.rules.haste.factor()
            } else {
                chance.between(-0.1, 0.1)
            };
            let speed = enemy.crew.driver.speed(&self.rules) * (1.0 + haste);
            velocity = Point::towards(
                (self.player.at - enemy.at).heading() + Degrees(off_player),
                Metres(speed.0),
            );
            let leg = Ticks::from_seconds(chance.between(LEG_SECONDS.0, LEG_SECONDS.1));
            (self.enemies[nth].course, self.enemies[nth].turns_at) = (course, self.time + leg);
        }
        self.enemies[nth].velocity = self.clear_of_edges(self.enemies[nth].at, velocity);
    }

    /// Turns a way that leads into the wall or the safe zone to run along it.
    fn clear_of_edges(&self, at: Point, velocity: Point) -> Point {
        let ahead = at + velocity.stretched_to(LOOK_AHEAD);
        let allowed = self.open_ground_nearest(ahead);
        if allowed == ahead { velocity } else { (allowed - at).stretched_to(velocity.length()) }
    }

    pub(super) fn fire_enemy_guns(&mut self) {
        let holds_fire = self.is_in_zone() || !self.can_see_player();
        for nth in 0..self.enemies.len() {
            let (rules, enemy) = (&self.rules, &mut self.enemies[nth]);
            if enemy.fires_at > self.time {
                continue;
            }
            let is_in_range = |distance: Metres| {
                (rules.range_nearest(distance) - distance).abs() <= rules.range_step
            };
            if holds_fire
                || !enemy.is_attacking
                || !is_in_range(enemy.at.distance_to(self.player.at))
            {
                // It takes a while to lay the gun, and not the same while for all.
                enemy.fires_at = self.time + Ticks(self.chance.below(rules.enemy_reload.0));
                continue;
            }
            let burst = if enemy.crew.has(Trait::Automatic) { rules.burst_shells } else { 1 };
            enemy.shells_fired = enemy.shells_fired.wrapping_add(1) % burst;
            enemy.fires_at = self.time
                + if enemy.shells_fired == 0 { rules.enemy_reload } else { rules.burst_gap };
            self.fire_enemy_gun(nth);
        }
    }

    /// A professional allows for the player's movement.
    fn fire_enemy_gun(&mut self, nth: usize) {
        let (rules, enemy) = (&self.rules, &self.enemies[nth]);
        let lead = match enemy.crew.gunner {
            Gunner::Student => Ticks(0),
            Gunner::Professional => rules.flight_time(enemy.at.distance_to(self.player.at)),
        };
        let way = self.player.at + self.player.velocity(rules) * lead.seconds() - enemy.at;
        let range = rules.range_nearest(way.length());
        let error = Point { x: self.chance.normal(), y: self.chance.normal() };
        self.shells.push(Shell {
            from: enemy.at,
            to: enemy.at
                + way.stretched_to(range)
                + error * enemy.crew.gunner.scatter(self.number, rules).0,
            fired_at: self.time,
            lands_at: self.time + rules.flight_time(range),
            enemy: Some(enemy.serial),
            power: rules.shell_power.into(),
        });
        self.events.push(Event::EnemyFired { from: enemy.at });
    }
}
