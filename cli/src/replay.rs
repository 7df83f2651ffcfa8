use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

use serde::Serialize;
use tanchiki_exchange::Source;
use tanchiki_shared::{
    Message, Outcome,
    internal::{
        level::Level,
        runs::{Allowance, PlayedBy, Run, Standing, Verdict},
        text::one_line,
    },
};

use crate::{
    output::{Status, print, print_json},
    progress::GameCounter,
};

/// Check recorded games by playing them again
///
/// The exit status is 1 if any game does not play out as it was recorded.
#[derive(clap::Args)]
pub struct Arguments {
    /// Recorded games, as files or codes
    #[arg(required = true, value_name = "RUNS")]
    files: Vec<PathBuf>,
    /// Print one JSON object a line, for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    file: Cow<'a, str>,
    name: &'a str,
    game: &'static str,
    by: &'static str,
    #[serde(skip_serializing_if = "str::is_empty")]
    player: &'a str,
    attempt: u32,
    seed: u64,
    players: usize,
    round: u32,
    helped: bool,
    outcome: Outcome,
    time: f64,
    hits: usize,
    verified: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
}

impl Arguments {
    pub(super) fn execute(&self) -> Status {
        let statuses = self.files.iter().map(|file| Status::of(self.check(&Source::named(file))));
        statuses.max().unwrap_or(Status::Fine)
    }

    fn check(&self, source: &Source) -> Result<Status, Message> {
        let (path, runs) = (source.path(), source.games()?);
        let allowance = Allowance::for_each_of(&runs);
        let counter = GameCounter::new(&path.to_string_lossy(), runs.games().count() as u32);
        let verdicts: Vec<_> =
            runs.levels.iter().flat_map(|log| log.verify(allowance, &counter)).collect();
        drop(counter);
        for (game, verdict) in runs.games().zip(&verdicts) {
            let line = Line::new(path, &runs.player, game, verdict);
            if self.json { print_json(&line) } else { print(line.in_words()) }?;
        }
        Ok(if verdicts.iter().all(Result::is_ok) { Status::Fine } else { Status::Unmet })
    }
}

impl<'a> Line<'a> {
    fn new(
        path: &'a Path,
        player: &'a str,
        (level, run): (&'a Level, &Run),
        verdict: &Verdict,
    ) -> Self {
        let game = level.design.kind();
        Self {
            file: path.to_string_lossy(),
            name: &level.name,
            game: game.name(),
            by: match run.by {
                PlayedBy::Person => "person",
                PlayedBy::Script => "script",
                PlayedBy::Bot(skill) => skill.name(),
            },
            player,
            attempt: run.attempt,
            seed: run.options.seed,
            players: run.options.players.count(),
            round: run.options.round.map_or(1, |round| round.number),
            helped: run.standing(&level.design) == Standing::Helped,
            outcome: run.result.outcome,
            time: run.result.length.seconds(),
            hits: run.result.hits.len(),
            verified: verdict.is_ok(),
            cause: verdict.as_ref().err().map(ToString::to_string),
        }
    }

    fn in_words(&self) -> String {
        let Self { file, attempt, seed, time, .. } = self;
        let who = match self.by {
            "person" if !self.player.is_empty() => one_line(self.player),
            "person" | "script" => format!("a {}", self.by),
            bot => format!("the {bot} bot"),
        };
        let outcome = match self.outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
            _ => "unfinished",
        };
        let verdict =
            self.cause.as_ref().map_or("verified".to_owned(), |it| format!("not verified: {it}"));
        let name = one_line(self.name);
        format!(
            "{file}: “{name}”, game {attempt} by {who}, seed {seed}: {outcome} after {time:.2} s, {verdict}"
        )
    }
}
