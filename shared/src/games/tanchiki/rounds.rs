use super::{
    generate::{PLACED, scatter},
    level::Setup,
    world::World,
};
use crate::{
    chance::Chance,
    games::{
        battlefield::Players,
        mix::{Constraints, Plot},
    },
    map::Tile,
    text::Message,
};

/// Where a level came from, which decides what later rounds keep of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Each round has a new finish.
    Generated,
    /// Each round keeps the base, the finish and the painted tanks.
    Designed,
}

/// A run of rounds on one level, each with its walls and bushes scattered anew.
#[derive(Clone, Debug)]
pub struct Rounds {
    setup: Setup,
    origin: Origin,
}

impl Rounds {
    pub fn new(setup: Setup, origin: Origin) -> Self {
        Self { setup, origin }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn first(&self, seed: u64, players: Players) -> Result<World, Message> {
        World::start_round(&self.setup, seed, players, None)
    }

    /// The round that follows a victory.
    pub fn after(&self, won: &World) -> Result<World, Message> {
        let mut chance = Chance::new(won.next_seed);
        let census = self.setup.map.census();
        let scattered = Tile::ALL.into_iter().filter(|tile| tile.stops_tanks() || tile.is_bush());
        let counts: Vec<_> = scattered.map(|tile| (tile, census.of(tile))).collect();
        let constraints =
            Constraints { keep_placed: self.origin == Origin::Designed, ..Constraints::default() };
        // A level that is nearly all metal may have room for no way but its own. It stays as it is.
        let map =
            scatter(Plot::cleared(&self.setup.map, constraints, &PLACED), &counts, chance.seed())
                .unwrap_or_else(|_| self.setup.map.clone());
        let setup = Setup::new(map, self.setup.tuning.clone());
        World::start_round(&setup, chance.seed(), won.seats, Some(won))
    }
}
