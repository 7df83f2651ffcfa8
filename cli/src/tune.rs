use std::path::PathBuf;

use serde::Serialize;
use tanchiki_exchange::Source;
use tanchiki_platform::files::{in_file, write_level};
use tanchiki_shared::{
    Message, Skill,
    internal::{
        games::Design,
        level::Level,
        tuning::{Advice, ChangeKind, Tuner},
        units::Percent,
    },
};

use crate::{
    generate::parse_percent,
    output::{Status, print, print_json, refuse_as_level_file, remark, remark_on_problems},
    progress::GameCounter,
};

/// Find a few small changes that bring a level to a win rate
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// A level, as a file, a page, a code or a link
    file: PathBuf,
    /// The percent of its games that the bot is to win
    #[arg(long, value_name = "PCT", value_parser = parse_win_rate)]
    win_rate: Percent,
    /// Write the changed level to this file [default: only list the changes]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Overwrite the file if it exists
    #[arg(long)]
    force: bool,
    /// The bot that measures the level: novice, regular or expert
    #[arg(long, default_value = "regular")]
    bot: Skill,
    /// What may change: tiles, enemies or rules. It can be given again [default: all three]
    #[arg(long, value_name = "KIND")]
    change: Vec<ChangeKind>,
    /// A change is one cell, object, wave group or rule
    #[arg(long, value_name = "N", default_value_t = Tuner::USUAL_CHANGES)]
    most_changes: usize,
    /// Decides the games that choose the changes
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    before: f64,
    after: f64,
    changes: Vec<ChangeLine>,
}

#[derive(Serialize)]
struct ChangeLine {
    description: String,
    after: f64,
}

impl Arguments {
    pub(super) fn execute(&self) -> Result<Status, Message> {
        let level = Source::named(&self.file).level()?;
        self.output.as_deref().map(|path| refuse_as_level_file(path, self.force)).transpose()?;
        let survey = level.design.survey();
        if !survey.is_playable() {
            remark_on_problems(&self.file, &survey.problems);
            return Ok(Status::Unmet);
        }
        let Self { bot: skill, most_changes, seed, .. } = *self;
        let mut tuner =
            Tuner { skill, most_changes, seed, start: level.seed, ..Tuner::new(self.win_rate) };
        if !self.change.is_empty() {
            tuner.scope.kinds = self.change.iter().copied().collect();
        }
        let advice = advise(&tuner, &level.design).map_err(|cause| in_file(&self.file, cause))?;
        if let Some(path) = &self.output {
            write_level(path, &Level { design: advice.applied_to(&level.design), ..level })?;
        }
        self.report(&advice)?;
        if !advice.is_met() {
            remark(advice.verdict());
        }
        Ok(status_of(&advice))
    }

    fn report(&self, advice: &Advice) -> Result<(), Message> {
        if self.json {
            let changes = advice.plan.iter().map(|step| ChangeLine {
                description: step.change.description.to_string(),
                after: step.after.win_rate(),
            });
            let (before, after) = (advice.before.win_rate(), advice.after().win_rate());
            return print_json(&Line { before, after, changes: changes.collect() });
        }
        let (file, bot, before) = (self.file.display(), self.bot.name(), advice.before);
        print(format_args!(
            "{file}: the {bot} bot wins {} % of {} games",
            before.percent(),
            before.games
        ))?;
        advice.plan.iter().try_for_each(|step| {
            print(format_args!("  {:>3} %  {}", step.after.percent(), step.change.description))
        })
    }
}

pub(super) fn advise(tuner: &Tuner, design: &Design) -> Result<Advice, Message> {
    let counter =
        GameCounter::new(&format!("tuning to {} %, at most", tuner.target.0), Tuner::MOST_GAMES);
    tuner.run(design, &counter, |_| {})
}

pub(super) fn status_of(advice: &Advice) -> Status {
    if advice.is_met() { Status::Fine } else { Status::Unmet }
}

pub(super) fn parse_win_rate(text: &str) -> Result<Percent, &'static str> {
    match parse_percent(text)? {
        rate if 0.0 < rate && rate < 1.0 => Err("a win rate is in percent: 70 for 70 %, not 0.7"),
        rate if (0.0..=100.0).contains(&rate) => Ok(Percent(rate.round() as u32)),
        _ => Err("a win rate is from 0 to 100 percent"),
    }
}
