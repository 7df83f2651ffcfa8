//! `tanchiki-level`: the editor's work without its window. It serves that program, and is not a stable API.

mod check;
mod convert;
mod generate;
mod import;
mod levels;
mod output;
mod playtest;
mod progress;
mod record;
mod replay;
mod run;
mod share;
mod tune;

use std::process::ExitCode;

use clap::Parser;
use output::Status;
use tanchiki_shared::internal::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));

/// Checks, generates, plays, converts, shares, play-tests and tunes levels, and checks recorded games.
///
/// Exit status: 0 fine; 1 a level has errors, an expectation was not met or a game is not verified; 2 a file cannot be read
/// or written, or the call is wrong.
#[derive(Parser)]
#[command(name = "tanchiki-level", version)]
pub enum Arguments {
    Check(check::Arguments),
    Generate(generate::Arguments),
    Run(run::Arguments),
    Convert(convert::Arguments),
    Share(share::Arguments),
    Playtest(playtest::Arguments),
    Tune(tune::Arguments),
    Replay(replay::Arguments),
}

impl Arguments {
    pub fn execute(self) -> ExitCode {
        Status::of(match self {
            Self::Check(arguments) => Ok(arguments.execute()),
            Self::Generate(arguments) => arguments.execute(),
            Self::Run(arguments) => arguments.execute(),
            Self::Convert(arguments) => arguments.execute(),
            Self::Share(arguments) => arguments.execute(),
            Self::Playtest(arguments) => arguments.execute(),
            Self::Tune(arguments) => arguments.execute(),
            Self::Replay(arguments) => Ok(arguments.execute()),
        })
        .into()
    }
}
