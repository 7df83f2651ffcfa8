//! The same games on a desktop and in a page, for the browser tests and benchmarks to compare.
//!
//! `games trace` prints a checksum for each second of each game, over every step so far. `games speed` prints the
//! nanoseconds that a bot's step takes in each kind of game.

use std::{env, fmt::Debug};

use serde_json::{Map, Value, json};
use tanchiki_levels::LEVELS;
use tanchiki_shared::{
    Message, Outcome, Ticks,
    internal::{
        chance::Chance,
        games::{Design, GameKind, TileDesign, flag, ring, tanchiki, towers},
        level::Level,
        map::USUAL_SIZE,
        playtest::{Bot, Playtestable, Skill},
    },
};
use web_time::Instant;

const LONGEST: Ticks = Ticks::from_seconds(300.0);
const TIMED: [&str; 4] = ["the-citadel.ron", "two-gates.ron", "two-lairs.ron", "the-siege.ron"];
const TIMED_GAMES: u64 = 20;

fn main() {
    if let Some(question) = env::args().nth(1) {
        println!("{}", answer(&question));
    }
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start() {}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn answer(question: &str) -> String {
    let answer = if question == "speed" { speeds() } else { traces() };
    answer.map_or_else(|error| json!(error.to_string()), Value::Object).to_string()
}

fn traces() -> Result<Map<String, Value>, Message> {
    let mut levels: Vec<Level> =
        LEVELS.iter().map(|it| it.text.parse()).collect::<Result<_, _>>()?;
    for (game, seed) in GameKind::ALL.into_iter().flat_map(|game| [(game, 1), (game, 1 << 40)]) {
        levels
            .push(Level::new(format!("{} {seed}", game.name()), game.generate(USUAL_SIZE, seed)?));
    }
    let mut traces = Map::new();
    for (level, skill) in levels.iter().zip(Skill::ALL.into_iter().cycle()) {
        let (mut checksum, mut seconds) = (crc32fast::Hasher::new(), Vec::new());
        checksum.update(level.to_ron()?.as_bytes());
        play(&level.design, skill, 7, &mut |time, step| {
            checksum.update(format!("{step:?}").as_bytes());
            seconds.resize(time.0.div_ceil(Ticks::PER_SECOND) as usize, 0);
            seconds.last_mut().into_iter().for_each(|it| *it = checksum.clone().finalize());
        })?;
        traces.insert(level.name.clone(), json!(seconds));
    }
    Ok(traces)
}

fn speeds() -> Result<Map<String, Value>, Message> {
    let mut speeds = Map::new();
    for shipped in LEVELS.iter().filter(|level| TIMED.contains(&level.file)) {
        let (level, started, mut steps) = (shipped.text.parse::<Level>()?, Instant::now(), 0_u32);
        for seed in 0..TIMED_GAMES {
            play(&level.design, Skill::Regular, seed, &mut |_, _| steps += 1)?;
        }
        let nanoseconds = started.elapsed().as_secs_f64() * 1e9 / f64::from(steps);
        speeds.insert(level.design.kind().name().into(), json!(nanoseconds));
    }
    Ok(speeds)
}

type OnStep<'a> = &'a mut dyn FnMut(Ticks, &dyn Debug);

fn play(design: &Design, skill: Skill, seed: u64, on_step: OnStep<'_>) -> Result<(), Message> {
    use TileDesign::{Flag, Tanchiki, Towers};
    match design {
        Design::Tiles(Tanchiki(setup)) => game::<tanchiki::World>(setup, skill, seed, on_step),
        Design::Tiles(Flag(setup)) => game::<flag::World>(setup, skill, seed, on_step),
        Design::Tiles(Towers(setup)) => game::<towers::World>(setup, skill, seed, on_step),
        Design::Arena(setup) => game::<ring::World>(setup, skill, seed, on_step),
    }
}

fn game<G: Playtestable<Event: Debug, Input: Debug>>(
    setup: &G::Setup,
    skill: Skill,
    seed: u64,
    on_step: OnStep<'_>,
) -> Result<(), Message> {
    let mut world = G::start(setup, seed)?;
    let mut bot = G::Bot::new(&world, 0, skill, Chance::new(!seed));
    while world.outcome() == Outcome::Playing && world.time() < LONGEST {
        let (input, place, time) =
            (bot.input(&world), world.player_place(), world.time() + Ticks(1));
        on_step(time, &(input, place, world.step(input)));
    }
    Ok(())
}
