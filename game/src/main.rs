//! `tanchiki`: the game.
#![windows_subsystem = "windows"]

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use tanchiki::{GameApp, Launch};
use tanchiki_exchange::{Parcel, Source};
use tanchiki_platform::{files::in_file, folders::Folders};
use tanchiki_shared::{Message, Problem, internal::games::GameKind};
use tanchiki_ui::{
    sound::Speaker,
    storage::{Profile, refuse_other_games},
    window,
};

/// Four top-down games. With no arguments, opens the menu.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A level or a campaign to play: a .ron file, a pack, a page, a code or a link. Or recorded games to watch
    file: Option<PathBuf>,
    /// With no file, play a generated level of this game: tanchiki, flag or towers; ring opens that game's spoken menu
    #[arg(long)]
    game: Option<GameKind>,
    /// Makes every start alike; with no file, also picks the generated level
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let Arguments { file, game, seed } = Arguments::parse();
    let launch = match file {
        Some(path) => {
            if let Err(error) = look_over(&path, game) {
                eprintln!("{error}");
                return ExitCode::from(2);
            }
            Launch::File { path, seed }
        }
        None if game.is_some() || seed.is_some() => {
            Launch::Generated { game: game.unwrap_or_default(), seed }
        }
        None => Launch::Menu,
    };
    window::run("Tanchiki", "tanchiki", include_str!("../icons/app.svg"), |ctx| {
        GameApp::new(ctx, Profile::open(Folders::of_user()), Speaker::of_system(), launch)
    })
}

/// A level that cannot be played is no error here: the window opens, says why and offers the menu.
fn look_over(path: &Path, game: Option<GameKind>) -> Result<(), Message> {
    let source = Source::named(path);
    if source.games_file().is_some() {
        return source.games().map(drop);
    }
    let (path, parcel) = (source.path(), source.open()?);
    if let Parcel::Level(level) = &parcel {
        for problem in level.problems().into_iter().filter(Problem::is_error) {
            eprintln!("{}", in_file(path, problem.message));
        }
    }
    game.map_or(Ok(()), |game| refuse_other_games(path, &parcel, game))
}
