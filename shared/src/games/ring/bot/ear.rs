//! What a bot makes of the sounds, and what it asks to be told. Its plans see nothing else.

use super::params::BotParams;
use crate::{
    chance::Chance,
    games::ring::{
        equipment::Supply,
        event::Event,
        geometry::{Degrees, Metres, Point},
        senses::{Lock, Mark, Noise, Source, Way},
        world::World,
    },
};

/// A sound seems nearer or further than it is by up to this share for as long as it lasts, so that
/// listening longer does not help.
const LOUDNESS_BIAS: f64 = 0.12;
/// And by this much more from moment to moment.
const LOUDNESS_WAVER: f64 = 0.03;
/// A bearing is out by this share of itself, besides the bot's own error.
const SIDE_ERROR: f64 = 0.15;
/// The sound of a lock tells its side this much better than an engine does.
const LOCK_SHARPNESS: f64 = 0.06;

pub(super) struct Percept {
    /// The tank's own, when all this was heard.
    pub(super) at: Point,
    pub(super) heading: Degrees,
    pub(super) range: Metres,
    /// The nearest first. Each has its own note.
    pub(super) engines: Vec<Noise>,
    pub(super) bonus: Option<Way>,
    pub(super) wall: Option<Way>,
    pub(super) marks: Vec<Mark>,
    pub(super) lock: Option<Lock>,
    pub(super) station: Way,
    pub(super) pack: Option<Way>,
    pub(super) gunner: Option<Way>,
    pub(super) lead: Option<usize>,
    /// Of each supply's limit, in the order of [`Supply::ALL`].
    shares: [f64; 4],
    pub(super) has_cards: bool,
    pub(super) has_points: bool,
    pub(super) is_tanker_coming: bool,
    /// What was sounded or said since the percept before.
    pub(super) news: Vec<Event>,
}

pub(super) struct Ear {
    params: BotParams,
    chance: Chance,
    /// Each sound has one of these, by its serial.
    biases: [f64; 17],
}

impl Ear {
    pub(super) fn new(params: BotParams, mut chance: Chance) -> Self {
        let biases = std::array::from_fn(|_| chance.between(-LOUDNESS_BIAS, LOUDNESS_BIAS));
        Self { params, chance, biases }
    }

    pub(super) fn listen(&mut self, world: &World, news: Vec<Event>) -> Percept {
        let mut noises = world.noises();
        for noise in &mut noises {
            let bias = self.biases[noise.serial as usize % self.biases.len()];
            noise.way.bearing = self.blur(noise.way.bearing);
            noise.way.distance = noise.way.distance * (1.0 + bias + self.about(LOUDNESS_WAVER));
        }
        let mut marks = world.marks();
        for mark in &mut marks {
            mark.bearing = self.blur(mark.bearing);
            mark.beyond.0 += self.about(2.0 * self.params.pitch_error.0);
        }
        let lock = world.lock().map(|lock| Lock {
            bearing: lock.bearing + Degrees(self.about(self.params.ear.0 * LOCK_SHARPNESS)),
            beyond: lock.beyond + Metres(self.about(self.params.pitch_error.0)),
            ..lock
        });
        let first = |source| Some(noises.iter().find(|noise| noise.source == source)?.way);
        let (tank, equipment, rules) = (world.player(), world.equipment(), world.rules());
        Percept {
            at: tank.at,
            heading: tank.heading,
            range: tank.range,
            engines: noises.iter().copied().filter(|noise| noise.source.is_enemy()).collect(),
            bonus: first(Source::HiddenBonus).or(first(Source::Bonus)),
            wall: first(Source::Wall),
            marks,
            lock,
            station: world.way_to(Point::CENTRE),
            pack: world.pack().map(|pack| world.way_to(pack)),
            gunner: world.gunner().map(|gunner| world.way_to(gunner)),
            lead: world.lead(),
            shares: Supply::ALL
                .map(|supply| equipment.stock(supply) / equipment.limit(supply, rules)),
            has_cards: equipment.cards > 0,
            has_points: equipment.points >= rules.tanker_price.max(rules.fuel_price).into(),
            is_tanker_coming: world.tanker_wait().is_some(),
            news,
        }
    }

    fn blur(&mut self, bearing: Degrees) -> Degrees {
        bearing + Degrees(self.about(self.params.ear.0 + SIDE_ERROR * bearing.abs().0))
    }

    fn about(&mut self, error: f64) -> f64 {
        self.chance.between(-error, error)
    }
}

impl Percept {
    pub(super) fn share(&self, supply: Supply) -> f64 {
        self.shares[supply as usize]
    }

    /// The radar's mark of an enemy that is most nearly ahead, if any is within `angle` of that.
    pub(super) fn mark_ahead(&self, angle: Degrees) -> Option<&Mark> {
        let marks = self.marks.iter().filter(|mark| mark.is_enemy && mark.bearing.abs() < angle);
        marks.min_by(|one, other| one.bearing.abs().0.total_cmp(&other.bearing.abs().0))
    }
}
