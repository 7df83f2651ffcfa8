//! How far each bot gets in whole careers on the Ring, and how they rank on every tenth level.
//! The argument is how many careers each plays.

use rayon::prelude::*;
use tanchiki_shared::{
    Outcome,
    internal::{
        games::ring::{BotCareer, Career, LevelPlayed},
        playtest::Skill,
    },
};

const USUAL_CAREERS: u64 = 8;
/// Enough to see any level through, so that every loss of an attempt is counted.
const SPARE_ATTEMPTS: u32 = 999;

/// A career's levels, and how it stood before each tenth.
struct Run {
    levels: Vec<LevelPlayed>,
    tenths: Vec<Career>,
}

fn main() {
    let argument = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    // Any other word picks among the other benchmarks.
    let Ok(careers) = argument.map_or(Ok(USUAL_CAREERS), |word| word.parse()) else { return };
    let [.., experts] = Skill::ALL.map(|skill| {
        let runs: Vec<Run> = (1..=careers).into_par_iter().map(|seed| run(skill, seed)).collect();
        let won: Vec<String> = runs.iter().map(levels_won).collect();
        println!("{skill:?}, levels won: {}", won.join(" "));
        runs
    });
    println!(
        "\nAttempts lost for 100 enemies, with the expert's equipment, and the standard error:\n"
    );
    println!("| Level | Novice | Regular | Expert | The expert's attempts | Its minutes |");
    println!("|---|---|---|---|---|---|");
    for number in (10..=170).step_by(10) {
        let starts: Vec<&Career> = experts
            .iter()
            .flat_map(|run| &run.tenths)
            .filter(|career| career.number() == number)
            .collect();
        let losses = Skill::ALL.map(|skill| mean_and_error(&attempts_lost(skill, &starts)));
        let own = |figure: fn(&LevelPlayed) -> f64| {
            let levels = experts.iter().filter_map(|run| run.levels.get(number as usize - 1));
            mean(&levels.map(figure).collect::<Vec<_>>())
        };
        let (attempts, minutes) =
            (own(|level| level.attempts.into()), own(|level| level.time.seconds() / 60.0));
        println!("| {number} | {} | {attempts:.0} | {minutes:.0} |", losses.join(" | "));
    }
}

fn run(skill: Skill, seed: u64) -> Run {
    let mut bot = BotCareer::new(Career::default(), skill, seed);
    let mut run = Run { levels: Vec::new(), tenths: Vec::new() };
    while let Some(level) = bot.next() {
        if level.outcome == Outcome::Won && bot.career.number().is_multiple_of(10) {
            run.tenths.push(bot.career.clone());
        }
        run.levels.push(level);
    }
    run
}

fn levels_won(run: &Run) -> String {
    let won = run.levels.iter().filter(|level| level.outcome == Outcome::Won).count();
    let is_timed_out = run.levels.iter().any(|level| level.outcome == Outcome::Playing);
    format!("{won}{}", if is_timed_out { " (out of time)" } else { "" })
}

/// For each hundred enemies destroyed, since a bot may run out of time.
fn attempts_lost(skill: Skill, starts: &[&Career]) -> Vec<f64> {
    let play = |(seed, &start): (usize, &&Career)| {
        let mut career = start.clone();
        career.equipment.attempts = SPARE_ATTEMPTS;
        let level = BotCareer::new(career, skill, 1000 + seed as u64).next()?;
        Some(100.0 * f64::from(level.attempts_lost) / f64::from(level.destroyed.max(1)))
    };
    starts.par_iter().enumerate().filter_map(play).collect()
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

fn mean_and_error(numbers: &[f64]) -> String {
    let centre = mean(numbers);
    let squares: Vec<f64> = numbers.iter().map(|number| (number - centre).powi(2)).collect();
    format!("{centre:.1} ± {:.1}", (mean(&squares) / (numbers.len() as f64 - 1.0)).sqrt())
}
