//! A whole career, played by a bot.

use super::listener::Listener;
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::ring::{career::Career, event::Event, world::World},
    playtest::{Bot, Playtestable, Skill},
    units::Ticks,
};

/// Of every ten points of experience, in the order of the improvements. Repairs keep a tank alive,
/// and the supplies spare it drives to the station.
const SPENDING: [u32; 5] = [1, 1, 1, 7, 0];

/// What came of a level. It is still `Playing` if the bot ran out of time.
#[derive(Clone, Copy, Debug)]
pub struct LevelPlayed {
    pub number: u32,
    pub outcome: Outcome,
    pub time: Ticks,
    /// At its start.
    pub attempts: u32,
    pub attempts_lost: u32,
    pub destroyed: u32,
}

/// Plays level after level, and ends with the first that it does not win.
#[derive(Clone)]
pub struct BotCareer {
    pub career: Career,
    pub skill: Skill,
    seed: u64,
    is_over: bool,
}

impl BotCareer {
    pub fn new(career: Career, skill: Skill, seed: u64) -> Self {
        Self { career, skill, seed, is_over: false }
    }

    /// Plays on in a level of this career that is under way.
    pub fn finish(&mut self, mut world: World) -> LevelPlayed {
        let (number, attempts, mut attempts_lost) = (world.number(), world.equipment().attempts, 0);
        let mut bot = Listener::new(&world, 0, self.skill, Chance::new(!self.level_seed()));
        let deadline = world.time() + world.time_limit();
        while world.outcome() == Outcome::Playing && world.time() < deadline {
            let events = world.step(bot.input(&world));
            attempts_lost +=
                u32::from(events.iter().any(|event| matches!(event, Event::AttemptLost { .. })));
        }
        self.is_over = world.outcome() != Outcome::Won;
        self.career.conclude(&world);
        self.spend_experience();
        LevelPlayed {
            number,
            outcome: world.outcome(),
            time: world.time(),
            attempts,
            attempts_lost,
            destroyed: world.destroyed(),
        }
    }

    fn level_seed(&self) -> u64 {
        self.seed.wrapping_mul(1000).wrapping_add(self.career.number().into())
    }

    fn spend_experience(&mut self) {
        let equipment = &mut self.career.equipment;
        let all = equipment.improvements.iter().sum::<u32>() + equipment.experience;
        let due =
            |nth: usize| (all * SPENDING[nth] / 10).saturating_sub(equipment.improvements[nth]);
        equipment.improve(std::array::from_fn(due));
    }
}

impl Iterator for BotCareer {
    type Item = LevelPlayed;

    fn next(&mut self) -> Option<LevelPlayed> {
        if self.is_over || self.career.is_complete() {
            return None;
        }
        let world = self.career.start_level(self.level_seed()).ok()?;
        Some(self.finish(world))
    }
}
