use serde::{Deserialize, Serialize};

use super::{
    generate::{PLACED, scatter},
    level::Setup,
    world::World,
};
use crate::{
    chance::Chance,
    games::{
        battlefield::{Players, TankGame},
        mix::{Constraints, Plot},
    },
    map::Tile,
    message,
    playtest::MatchOptions,
    text::Message,
};

/// Where a level came from, which decides what later rounds keep of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// Each round has a new finish.
    Generated,
    /// Each round keeps the base, the finish and the painted tanks.
    Designed,
}

/// What a round after the first takes over from the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LaterRound {
    pub number: u32,
    /// Each player's.
    pub lives: [u32; 2],
    pub origin: Origin,
}

impl World {
    /// What the round that follows this victory starts from, for people alone.
    pub fn next_round(&self, origin: Origin) -> MatchOptions {
        let lives =
            [0, 1].map(|seat| self.field().players().get(seat).map_or(0, |tank| tank.lives));
        let round = LaterRound { number: self.round() + 1, lives, origin };
        MatchOptions {
            players: self.seats,
            round: Some(round),
            ..MatchOptions::plain(self.next_seed)
        }
    }
}

impl LaterRound {
    /// With the walls and bushes of `first` scattered anew, unless they are its point.
    pub(super) fn start(
        self,
        first: &Setup,
        seed: u64,
        players: Players,
    ) -> Result<World, Message> {
        /// Only a file that was altered has more, and sums of them must not overflow.
        const MOST: u32 = 1_000_000;
        if !(2..=MOST).contains(&self.number) || self.lives.iter().any(|&lives| lives > MOST) {
            return Err(message!("no-such-round"));
        }
        let mut chance = Chance::new(seed);
        let census = first.map.census();
        let scattered = Tile::ALL.into_iter().filter(|tile| tile.stops_tanks() || tile.is_bush());
        let counts: Vec<_> = scattered.map(|tile| (tile, census.of(tile))).collect();
        let constraints =
            Constraints { keep_placed: self.origin == Origin::Designed, ..Constraints::default() };
        // A level that is nearly all metal may have room for no way but its own. It stays as it is.
        let map = scatter(Plot::cleared(&first.map, constraints, &PLACED), &counts, chance.seed());
        let map = map.ok().filter(|_| !first.depends_on_its_walls());
        let setup = Setup { map: map.unwrap_or_else(|| first.map.clone()), ..first.clone() };
        World::start_round(&setup, chance.seed(), players, Some(self))
    }
}
