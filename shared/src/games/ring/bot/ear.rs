//! What a bot makes of the sounds, and what it asks to be told. Its plans see nothing else.

use super::talent::Talent;
use crate::{
    chance::Chance,
    games::ring::{
        equipment::Supply,
        geometry::{Degrees, Metres, Point},
        senses::{Lock, Mark, Source, Way},
        state::World,
    },
};

/// Loudness tells a distance only to within this share.
const LOUDNESS_ERROR: f64 = 0.15;
/// A bearing is out by this share of itself, besides the bot's own error.
const SIDE_ERROR: f64 = 0.15;
/// The sound of a lock tells its side this much better than an engine does.
const LOCK_SHARPNESS: f64 = 0.06;

pub(super) struct Percept {
    /// The tank's own, when all this was heard.
    pub(super) heading: Degrees,
    pub(super) range: Metres,
    /// The nearest first.
    pub(super) enemies: Vec<Way>,
    pub(super) bonus: Option<Way>,
    pub(super) wall: Option<Way>,
    pub(super) marks: Vec<Mark>,
    pub(super) lock: Option<Lock>,
    pub(super) station: Way,
    pub(super) pack: Option<Way>,
    pub(super) gunner: Option<Way>,
    pub(super) lead: Option<usize>,
    /// Of each supply's limit, in the order of [`Supply::ALL`].
    pub(super) shares: [f64; 4],
    pub(super) is_tanker_coming: bool,
}

impl Percept {
    pub(super) fn of(world: &World, talent: Talent, chance: &mut Chance) -> Self {
        let mut about = |error: f64| chance.between(-error, error);
        let mut blurred = |bearing: Degrees| {
            bearing + Degrees(about(talent.ear.0 + SIDE_ERROR * bearing.abs().0))
        };
        let noises: Vec<_> = world
            .noises()
            .into_iter()
            .map(|noise| (noise.source, blurred(noise.way.bearing), noise.way.distance))
            .collect();
        let mut marks = world.marks();
        for mark in &mut marks {
            mark.bearing = blurred(mark.bearing);
        }
        for mark in &mut marks {
            mark.beyond.0 += about(2.0 * talent.pitch_error.0);
        }
        let heard: Vec<(Source, Way)> = (noises.into_iter())
            .map(|(source, bearing, distance)| {
                (source, Way { bearing, distance: distance * (1.0 + about(LOUDNESS_ERROR)) })
            })
            .collect();
        let lock = world.lock().map(|lock| Lock {
            bearing: lock.bearing + Degrees(about(talent.ear.0 * LOCK_SHARPNESS)),
            beyond: lock.beyond + Metres(about(talent.pitch_error.0)),
            ..lock
        });
        let first =
            |wanted| heard.iter().find(|&&(source, _)| source == wanted).map(|&(_, way)| way);
        let (equipment, rules) = (world.equipment(), world.rules());
        Self {
            heading: world.player().heading,
            range: world.player().range,
            enemies: heard
                .iter()
                .filter(|(source, _)| source.is_enemy())
                .map(|&(_, way)| way)
                .collect(),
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
            is_tanker_coming: world.tanker_wait().is_some(),
        }
    }

    pub(super) fn share(&self, supply: Supply) -> f64 {
        self.shares[supply as usize]
    }
}
