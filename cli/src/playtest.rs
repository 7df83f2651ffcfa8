use std::{
    path::{Path, PathBuf},
    time::Instant,
};

use serde::Serialize;
use tanchiki_platform::files::in_file;
use tanchiki_shared::{
    Message, Ticks,
    internal::{
        games::Design,
        level::Level,
        playtest::{Ending, LONGEST_GAME, MOST_GAMES, Report, Skill, Trial},
        runs::{GameLog, Runs},
        text::typed_number,
        tuning::{Finding, Review},
    },
    message,
};

use crate::{
    levels::{self, Origin, OriginFields},
    output::{Status, print, print_json, remark},
    progress::GameCounter,
    record,
};

/// The bots and the levels share these games evenly.
const MOST_RECORDED: u32 = 1000;
const MOST_CAUSES_PRINTED: usize = 3;

/// Have bots play levels many times, to see how hard they are
///
/// It uses every core, or as many as `RAYON_NUM_THREADS` says. The figures are the same either way.
/// With --record it saves each bot's first games on each level, up to 1,000 in all.
#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Arguments {
    /// Levels and campaigns
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// For each bot on each level
    #[arg(long, value_name = "N", default_value_t = Trial::USUAL.games)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_GAMES)))]
    games: u32,
    /// Of the first game's start; each further game has the next [default: the level's own start in
    /// every game, or else 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Only this bot: novice, regular or expert [default: each in turn]
    #[arg(long)]
    bot: Option<Skill>,
    /// Game time after which a game is given up [default: ample for the level's size and rules]
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit)]
    max_time: Option<Ticks>,
    /// Print one JSON object a line, for each level and bot
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    record: record::Arguments,
}

impl Arguments {
    pub(super) fn execute(&self) -> Result<Status, Message> {
        if !self.record.is_wanted(&self.files)? {
            return Ok(levels::for_each(&self.files, |origin, level| self.test(origin, level)));
        }
        let trials = levels::paths(&self.files).len() * self.bot.map_or(Skill::ALL.len(), |_| 1);
        let games = self.games.min(MOST_RECORDED / trials.max(1) as u32).max(1);
        let mut runs = Runs::default();
        let status = levels::for_each(&self.files, |origin, level| {
            let status = self.test(origin, level)?;
            if status == Status::Fine {
                let mut log = GameLog::new(level.clone(), 0);
                self.trials(level)
                    .try_for_each(|trial| log.add_trial(&Trial { games, ..trial }))?;
                runs.levels.push(log);
            }
            Ok(status)
        });
        runs.fit_into_a_file();
        let Some(recorded) = runs.games().map(|(_, run)| run.attempt).max() else {
            return Ok(status);
        };
        self.record.write(&runs)?;
        if recorded < self.games {
            remark(message!("first-games-recorded", games = recorded));
        }
        Ok(status)
    }

    fn trials(&self, level: &Level) -> impl Iterator<Item = Trial> {
        let seeds = self.seed.map_or(Trial::on_level_with(level.seed), |first_seed| Trial {
            first_seed,
            ..Trial::USUAL
        });
        let skills =
            Skill::ALL.into_iter().filter(|&skill| self.bot.is_none_or(|bot| bot == skill));
        skills.map(move |skill| Trial {
            skill,
            games: self.games,
            time_limit: self.max_time,
            ..seeds
        })
    }

    fn test(&self, origin: Origin<'_>, level: &Level) -> Result<Status, Message> {
        let (path, design, mut played) = (origin.path, &level.design, Vec::new());
        for trial in self.trials(level) {
            let counter = GameCounter::new(
                &format!("{}, {}", path.display(), trial.skill.name()),
                self.games,
            );
            let started = Instant::now();
            match design.playtest(&trial, &counter) {
                Ok(report) => played.push((trial, report, started.elapsed().as_secs_f64())),
                Err(cause) => {
                    drop(counter);
                    remark(in_file(path, cause));
                    return Ok(Status::Unmet);
                }
            }
        }
        let reports: Vec<_> = played.iter().map(|(trial, report, _)| (*trial, report)).collect();
        let findings = Review { design, reports: &reports }.findings(&())?;
        if self.json {
            for (trial, report, seconds) in &played {
                print_json(&Line::new(origin, design, (trial, report, *seconds), &findings))?;
            }
        } else {
            print_table(path, &reports)?;
            print_reasons(design, reports[reports.len() / 2], &findings)?;
        }
        Ok(Status::Fine)
    }
}

fn print_table(path: &Path, reports: &[(Trial, &Report)]) -> Result<(), Message> {
    let Trial { games, first_seed, start, .. } = reports[0].0;
    let (path, start) = (path.display(), start.map_or("", |_| ", all on the level's own start"));
    print(format_args!("{path}: games for each bot {games}, first seed {first_seed}{start}"))?;
    print(table_row([
        "bot",
        "wins",
        "95 % interval",
        "won",
        "lost",
        "timed out",
        "hits a game",
        "time to win",
    ]))?;
    reports.iter().try_for_each(|(trial, report)| print(table_row(cells(trial.skill, report))))
}

fn print_reasons(
    design: &Design,
    (trial, report): (Trial, &Report),
    findings: &[Finding],
) -> Result<(), Message> {
    for (cause, share) in report.causes(design).into_iter().take(MOST_CAUSES_PRINTED) {
        let (percent, bot) = (100.0 * share, trial.skill.name());
        print(format_args!(
            "  {percent:.0} % of the harm to the {bot} bot: {}",
            cause.label(design)
        ))?;
    }
    findings.iter().try_for_each(|it| print(format_args!("  {} [{}]", it.message, it.message.id())))
}

fn cells(skill: Skill, report: &Report) -> [String; 8] {
    let tally = report.tally();
    let [won, lost, timed_out] = Ending::ALL.map(|ending| report.count(ending).to_string());
    let (least, most) = tally.interval_in_percent();
    [
        skill.name().to_owned(),
        format!("{} %", tally.percent()),
        format!("{least}-{most} %"),
        won,
        lost,
        timed_out,
        format!("{:.1}", report.hits_per_game()),
        report.median_win_seconds().map_or("-".to_owned(), |seconds| format!("{seconds} s")),
    ]
}

fn table_row(cells: [impl std::fmt::Display; 8]) -> String {
    let [bot, rate, interval, won, lost, timed_out, hits, time] = cells;
    format!("  {bot:<8}{rate:>6}{interval:>15}{won:>8}{lost:>8}{timed_out:>11}{hits:>13}{time:>13}")
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    origin: OriginFields<'a>,
    bot: &'static str,
    seed: u64,
    same_start: bool,
    games: u32,
    wins: u32,
    losses: u32,
    timeouts: u32,
    win_rate: f64,
    interval: [f64; 2],
    hits: u64,
    median_win_time: Option<usize>,
    ticks: u64,
    seconds: f64,
    causes: Vec<CauseLine>,
    findings: Vec<FindingLine<'a>>,
}

#[derive(Serialize)]
struct CauseLine {
    description: String,
    share: f64,
}

#[derive(Serialize)]
struct FindingLine<'a> {
    code: &'a str,
    message: String,
    bot: &'static str,
    seed: u64,
}

impl<'a> Line<'a> {
    fn new(
        origin: Origin<'a>,
        design: &Design,
        (trial, report, seconds): (&Trial, &Report, f64),
        findings: &'a [Finding],
    ) -> Self {
        let causes = report.causes(design).into_iter();
        let finding = |Finding { message, game: (trial, seed), .. }: &'a Finding| FindingLine {
            code: message.id(),
            message: message.to_string(),
            bot: if trial.is_blind { "blind" } else { trial.skill.name() },
            seed: *seed,
        };
        let tally = report.tally();
        Self {
            origin: origin.fields(),
            bot: trial.skill.name(),
            seed: trial.first_seed,
            same_start: trial.start.is_some(),
            games: tally.games,
            wins: tally.wins,
            losses: report.count(Ending::Lost),
            timeouts: report.count(Ending::TimedOut),
            win_rate: tally.win_rate(),
            interval: tally.interval().into_inner().into(),
            hits: report.hits,
            median_win_time: report.median_win_seconds(),
            ticks: report.ticks,
            seconds,
            causes: causes
                .map(|(it, share)| CauseLine { description: it.label(design).to_string(), share })
                .collect(),
            findings: findings.iter().map(finding).collect(),
        }
    }
}

fn parse_time_limit(text: &str) -> Result<Ticks, String> {
    let most = LONGEST_GAME.seconds();
    let seconds = typed_number(text).filter(|seconds| 0.0 < *seconds && *seconds <= most);
    let seconds =
        seconds.ok_or(format!("a time is a number of seconds above 0 and up to {most}"))?;
    Ok(Ticks::from_seconds(seconds).max(Ticks(1)))
}
