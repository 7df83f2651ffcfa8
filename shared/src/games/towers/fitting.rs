//! Generated waves that suit their map.

use super::{
    bot::Builder,
    generate::randomise,
    level::{SPEC, Setup},
    waves::Wave,
    world::World,
};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::mix::{Constraints, Mix},
    map::{Map, Tile, level_size},
    playtest::{Bot, LONGEST_GAME, Skill},
    text::Message,
    units::{Percent, Ticks},
};

/// What is left of the monsters' health after each game that the expert finds too hard.
const EASING: Percent = Percent(80);
/// The monsters also come further apart, or a few towers could not fire at them all.
const SPREADING: Percent = Percent(110);
const MOST_EASINGS: u32 = 16;
/// With few sites, much depends on which tower gets which, so one game says little.
const LARGEST_CRAMPED_AREA: usize = 256;
const CRAMPED_TRIES: u64 = 6;

impl Setup {
    /// Makes a level with a winding road and waves that grow. Each side is from 4 to 512 cells.
    pub fn generate(width: usize, height: usize, seed: u64) -> Result<Self, Message> {
        let blank = Map::filled(level_size(width, height)?, Tile::Ground);
        let map = randomise(&blank, &Mix::of(SPEC.mix), Constraints::default(), seed)?;
        Ok(Self::new(map, Vec::new()).with_generated_waves(seed))
    }

    /// A short road, or one with no bends to build by, cannot stop the usual waves. So they are
    /// weakened until the expert bot lets no monster through.
    #[must_use]
    pub fn with_generated_waves(mut self, seed: u64) -> Self {
        self.waves = Wave::growing(seed);
        let Ok(start) = World::start(&self, seed) else { return self };
        let tries = if self.map.size().area() <= LARGEST_CRAMPED_AREA { CRAMPED_TRIES } else { 1 };
        let experts: Vec<_> = (0..tries)
            .map(|nth| Builder::new(&start, 0, Skill::Expert, Chance::new(nth)))
            .collect();
        for _ in 0..MOST_EASINGS {
            let fails = |expert: &Builder| {
                World::start(&self, seed).is_ok_and(|world| leaks(world, expert.clone()))
            };
            if !experts.iter().any(fails) {
                break;
            }
            for group in self.waves.iter_mut().flat_map(|wave| &mut wave.0) {
                group.health = Percent(EASING.of(group.health.0).max(1));
                group.spacing = Ticks(SPREADING.of(group.spacing.0));
            }
        }
        self
    }
}

fn leaks(mut world: World, mut expert: Builder) -> bool {
    let is_unharmed = |world: &World| world.lives() == world.rules().lives;
    while world.outcome() == Outcome::Playing && is_unharmed(&world) && world.time() < LONGEST_GAME
    {
        world.step(expert.input(&world));
    }
    !is_unharmed(&world)
}
