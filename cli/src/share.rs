use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use tanchiki_exchange::{Parcel, Source, code};
use tanchiki_platform::{clock::Deadline, files::in_file};
use tanchiki_shared::{
    Message,
    internal::{
        level::Level,
        playtest::{Ending, Observer, PlayedGame, Skill, Trial},
    },
    message,
};

use crate::output::{Status, print, remark};

/// For all the levels together, so that sharing a huge one is still quick.
const PROVING_TIME: Duration = Duration::from_secs(5);
const LEAST_PROVING_TIME: Duration = Duration::from_millis(100);

/// Print a level as a code or a link, to paste into a chat
#[derive(clap::Args)]
pub struct Arguments {
    /// A level
    file: PathBuf,
    /// Make a link to the game's page that is hosted at this address
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

impl Arguments {
    pub(super) fn execute(&self) -> Result<Status, Message> {
        let source = Source::named(&self.file);
        let Parcel::Level(level) = source.open()? else {
            return Err(in_file(source.path(), message!("campaign-has-no-code")));
        };
        let code = code::encode(&level)?;
        let line = self.site.as_ref().map(|site| code::link(site, &code)).transpose()?;
        if !may_share(&Parcel::Level(level), source.path())? {
            return Ok(Status::Unmet);
        }
        print(line.unwrap_or(code)).map(|()| Status::Fine)
    }
}

/// Says why not. Nobody is there to ask about a level that no bot wins, so that is only warned of.
pub(super) fn may_share(parcel: &Parcel, path: &Path) -> Result<bool, Message> {
    let Ok(levels) = parcel.playable_levels()?.map_err(|cause| remark(in_file(path, cause))) else {
        return Ok(false);
    };
    let started = Instant::now();
    for (nth, level) in levels.iter().enumerate() {
        let share = PROVING_TIME.saturating_sub(started.elapsed()) / (levels.len() - nth) as u32;
        if !is_won(level, Deadline::after(share.max(LEAST_PROVING_TIME))) {
            let warning = message!("not-won-by-a-bot", name = level.name.as_str());
            remark(format_args!("{}: warning: {warning}", path.display()));
        }
    }
    Ok(true)
}

fn is_won(level: &Level, deadline: Deadline) -> bool {
    struct UntilWon(AtomicBool, Deadline);
    impl Observer for UntilWon {
        fn note(&self, game: &PlayedGame) {
            self.0.fetch_or(game.result.ending == Ending::Won, Ordering::Relaxed);
        }

        fn has_cancelled(&self) -> bool {
            self.0.load(Ordering::Relaxed) || self.1.has_passed()
        }
    }
    let observer = UntilWon(AtomicBool::new(false), deadline);
    let trial = Trial { skill: Skill::Expert, ..Trial::on_level_with(level.seed) };
    level.design.play(&trial, &observer).is_ok() && observer.0.into_inner()
}
