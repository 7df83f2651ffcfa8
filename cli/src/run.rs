use std::path::PathBuf;

use clap::ValueEnum;
use serde::Serialize;
use tanchiki_exchange::Source;
use tanchiki_platform::files::in_file;
use tanchiki_shared::{
    Message, Outcome,
    internal::{
        level::Level,
        playtest::Recordable,
        runs::{GameLog, PlayedBy, Run, Runs},
        script::Script,
    },
    with_game,
};

use crate::{
    output::{Status, print, print_json, remark},
    record,
};

/// Play a level by a script of keys, without a window
#[derive(clap::Args)]
pub struct Arguments {
    /// A level, as a file, a page, a code or a link
    file: PathBuf,
    /// Steps of held keys and seconds, such as up:2,up+fire:0.5,wait:1
    ///
    /// The tank games' keys are up, down, left, right, fire and boost. Tower Defence has call;
    /// research-fire, research-ice and research-dark; and, with a cell as in fire@3x4, fire, ice,
    /// dark, upgrade, sell, first, last, nearest, strongest and weakest. The Ring has left, right,
    /// faster, slower, stop, further, nearer, fire, radar, refuel, charge, fetch and info.
    #[arg(long, value_name = "SCRIPT")]
    keys: String,
    /// [default: the level's seed, or else 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Exit with status 1 unless the game ends up like this
    #[arg(long)]
    expect: Option<Expected>,
    /// Print the end state as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    record: record::Arguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Expected {
    Won,
    Lost,
    Playing,
}

impl From<Expected> for Outcome {
    fn from(expected: Expected) -> Self {
        match expected {
            Expected::Won => Self::Won,
            Expected::Lost => Self::Lost,
            Expected::Playing => Self::Playing,
        }
    }
}

#[derive(Serialize)]
struct Report<R> {
    time: f64,
    outcome: Outcome,
    #[serde(flatten)]
    state: R,
}

impl Arguments {
    pub(super) fn execute(&self) -> Result<Status, Message> {
        let level = Source::named(&self.file).level()?;
        let seed = self.seed.or(level.seed).unwrap_or(0);
        with_game!(&level.design, |setup, World| self.play::<World>(&level, setup, seed))
    }

    fn play<G: Recordable>(
        &self,
        level: &Level,
        setup: &G::Setup,
        seed: u64,
    ) -> Result<Status, Message> {
        let is_recorded = self.record.is_wanted(std::slice::from_ref(&self.file))?;
        let script: Script<G> = self.keys.parse()?;
        let mut game = match G::start(setup, seed) {
            Ok(game) => game,
            Err(cause) => {
                remark(in_file(Source::named(&self.file).path(), cause));
                return Ok(Status::Unmet);
            }
        };
        script.play_noting(&mut game, |time, event| {
            if let Some(cause) = G::complaint(event) {
                remark(format_args!("a key at {:.2} s did nothing: {cause}", time.seconds()));
            }
        });
        if is_recorded {
            let games = vec![Run::of(&script.record(setup, seed)?, PlayedBy::Script, 1)];
            let log = GameLog { games, ..GameLog::new(level.clone(), 0) };
            self.record.write(&Runs { player: String::new(), levels: vec![log] })?;
        }
        let (time, outcome) = (game.time().seconds(), game.outcome());
        if self.json {
            print_json(&Report { time, outcome, state: game.report() })?;
        } else {
            print(format_args!("{} after {time:.2} s", word_for(outcome)))?;
        }
        let Some(unmet) = self.expect.map(Outcome::from).filter(|&expected| expected != outcome)
        else {
            return Ok(Status::Fine);
        };
        remark(format_args!(
            "{}: expected {}, but the game is {}",
            self.file.display(),
            word_for(unmet),
            word_for(outcome)
        ));
        Ok(Status::Unmet)
    }
}

fn word_for(outcome: Outcome) -> String {
    format!("{outcome:?}").to_lowercase()
}
