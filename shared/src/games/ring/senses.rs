//! All that a player can tell of the ring. The sound, the scope and the bots each go by this alone.

use super::{
    crew::{Driver, Trait},
    enemy::Enemy,
    equipment::Supply,
    geometry::{Degrees, Metres, Point},
    world::World,
};
use crate::units::Ticks;

/// Of each kind of noise, only so many are told apart.
const MOST_ENGINES: usize = 4;
const MOST_OF_A_KIND: usize = 2;
const WALL_EARSHOT: Metres = Metres(250.0);
const TRANSFORMER_EARSHOT: Metres = Metres(150.0);
const NEAR_EARSHOT: Metres = Metres(400.0);
const BEACON_LAP: Ticks = Ticks::from_seconds(30.0);

/// Where something is, from the player's tank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    pub bearing: Degrees,
    pub distance: Metres,
}

/// What makes a steady noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Tank(Driver),
    Healer,
    Fortress,
    Wall,
    Beacon,
    Transformer,
    Pack,
    Gunner,
    Fire,
    Bonus,
    HiddenBonus,
}

impl Source {
    pub fn is_enemy(self) -> bool {
        matches!(self, Self::Tank(_) | Self::Healer | Self::Fortress)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    pub source: Source,
    /// Tells it from others of its kind, for as long as it lasts.
    pub serial: u32,
    pub way: Way,
    /// The distance at which it fades out.
    pub earshot: Metres,
}

/// What the circular radar has found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub is_enemy: bool,
    pub bearing: Degrees,
    /// How much further away it is than the gun's range.
    pub beyond: Metres,
}

/// Where the peak radar's target will be when a shell lands, from where that shell would burst.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lock {
    pub bearing: Degrees,
    pub beyond: Metres,
    pub miss: Metres,
    pub is_direct: bool,
}

impl World {
    pub fn way_to(&self, point: Point) -> Way {
        let way = point - self.player.at;
        Way { bearing: (way.heading() - self.player.heading).as_bearing(), distance: way.length() }
    }

    pub fn nearest_enemy(&self) -> Option<&Enemy> {
        let distance = |enemy: &Enemy| enemy.at.distance_to(self.player.at).0;
        self.enemies.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// The point of the compass where the nearest enemy is, while none can be heard.
    pub fn lead(&self) -> Option<usize> {
        let way = self.nearest_enemy()?.at - self.player.at;
        (way.length() > self.rules.engine_earshot).then(|| way.heading().sector())
    }

    /// Those of each kind that are nearest, with the enemies first.
    pub fn noises(&self) -> Vec<Noise> {
        let (rules, mut noises) = (&self.rules, Vec::new());
        let engines = self.enemies.iter().map(|enemy| (source_of(enemy), enemy.serial, enemy.at));
        self.hear(engines, rules.engine_earshot, MOST_ENGINES, &mut noises);

        // What lies still is known by its place.
        let lying = |source, at: Point| (source, (at.x * 7919.0 + at.y) as u32, at);
        let bonuses = |is_hidden, source| {
            let bonuses =
                self.bonuses.iter().filter(move |bonus| bonus.kind.is_hidden() == is_hidden);
            bonuses.map(move |bonus| lying(source, bonus.at))
        };
        self.hear(bonuses(false, Source::Bonus), rules.bonus_earshot, MOST_OF_A_KIND, &mut noises);
        self.hear(bonuses(true, Source::HiddenBonus), rules.hidden_earshot, 1, &mut noises);
        self.hear(
            self.wrecks.iter().map(|wreck| lying(Source::Fire, wreck.at)),
            NEAR_EARSHOT,
            1,
            &mut noises,
        );

        let lap = f64::from(self.time.0 % BEACON_LAP.0) / f64::from(BEACON_LAP.0);
        let beacon = Point::CENTRE + Point::towards(Degrees(360.0 * lap), rules.zone_radius());
        let wall = Point::CENTRE
            + (self.player.at - Point::CENTRE)
                .stretched_to(rules.reach() + rules.tank_length * 0.5);
        for (source, at, earshot) in [
            (Source::Wall, Some(wall), WALL_EARSHOT),
            (Source::Beacon, Some(beacon), rules.beacon_earshot),
            (Source::Transformer, Some(Point::CENTRE), TRANSFORMER_EARSHOT),
            (Source::Pack, self.pack, NEAR_EARSHOT),
            (Source::Gunner, self.gunner(), NEAR_EARSHOT),
        ] {
            self.hear(at.map(|at| (source, 0, at)).into_iter(), earshot, 1, &mut noises);
        }
        noises
    }

    fn hear(
        &self,
        things: impl Iterator<Item = (Source, u32, Point)>,
        earshot: Metres,
        most: usize,
        noises: &mut Vec<Noise>,
    ) {
        let distance = |at: Point| at.distance_to(self.player.at).0;
        let mut heard: Vec<_> = things.filter(|&(_, _, at)| distance(at) <= earshot.0).collect();
        heard.sort_by(|one, other| distance(one.2).total_cmp(&distance(other.2)));
        let noise = |(source, serial, at)| Noise { source, serial, way: self.way_to(at), earshot };
        noises.extend(heard.into_iter().take(most).map(noise));
    }

    pub fn radars_work(&self) -> bool {
        self.player.radars_are_on && self.equipment.stock(Supply::Battery) > 0.0
    }

    fn radar_targets(&self) -> impl Iterator<Item = &Enemy> {
        self.enemies.iter().filter(|enemy| self.radars_work() && enemy.shows_on_radar(self.time))
    }

    /// The circular radar's.
    pub fn marks(&self) -> Vec<Mark> {
        let bonuses =
            self.bonuses.iter().filter(|bonus| self.radars_work() && !bonus.kind.is_hidden());
        let things = (self.radar_targets().map(|enemy| (true, enemy.at)))
            .chain(bonuses.map(|bonus| (false, bonus.at)));
        let mark = |(is_enemy, at): (bool, Point)| {
            let beyond = at.distance_to(self.player.at) - self.player.range;
            (beyond.abs() <= self.rules.circular_band).then(|| Mark {
                is_enemy,
                bearing: self.way_to(at).bearing,
                beyond,
            })
        };
        things.filter_map(mark).collect()
    }

    /// The peak radar's. A fast tank counts both where it is and where it will be, since one that is
    /// about to be hit may still be outside the band.
    pub fn lock(&self) -> Option<Lock> {
        let (rules, range) = (&self.rules, self.player.range);
        let is_in_peak = |at: Point| {
            (at.distance_to(self.player.at) - range).abs() <= rules.peak_band
                && self.way_to(at).bearing.abs() <= rules.peak_angle
        };
        let locks = self.radar_targets().filter_map(|enemy| {
            let then = enemy.at + enemy.velocity * rules.flight_time(range).seconds();
            (is_in_peak(enemy.at) || is_in_peak(then)).then(|| {
                let (way, miss) = (self.way_to(then), then.distance_to(self.aim()));
                Lock {
                    bearing: way.bearing,
                    beyond: way.distance - range,
                    miss,
                    is_direct: miss <= rules.direct_hit,
                }
            })
        });
        locks.min_by(|one, other| one.miss.0.total_cmp(&other.miss.0))
    }
}

fn source_of(enemy: &Enemy) -> Source {
    if enemy.is_fortress() {
        Source::Fortress
    } else if enemy.crew.has(Trait::Healer) {
        Source::Healer
    } else {
        Source::Tank(enemy.crew.driver)
    }
}
