//! The file of recorded games.

use ron::{ser::PrettyConfig, value::RawValue};
use serde::{Deserialize, Serialize};

use super::{
    source::{self, Source},
    syntax::syntax_error,
    text::{checked, too_large},
    version, way,
};
use crate::{
    game::Outcome,
    games::{battlefield::Players, flag::Limits, tanchiki::LaterRound},
    level::model::{Level, MOST_NAME_CHARS},
    message,
    playtest::{Hit, LONGEST_GAME, MatchOptions, Position},
    runs::{GameLog, PlayedBy, Run, RunResult, Runs},
    text::{Message, decode},
    units::Ticks,
};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Runs", deny_unknown_fields)]
struct RunsFile<Number, Text, Raw> {
    version: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Text>,
    levels: Vec<LogFile<Raw>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LogFile<Raw> {
    series: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    attempts: u32,
    games: Vec<RunFile>,
    level: Raw,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RunFile {
    by: PlayedBy,
    attempt: u32,
    seed: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    players: Players,
    #[serde(default, skip_serializing_if = "is_default")]
    bot_partner: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    limits: Limits,
    #[serde(default, skip_serializing_if = "is_default")]
    round: Option<LaterRound>,
    keys: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    commands: Vec<(Ticks, String)>,
    outcome: OutcomeFile,
    steps: Ticks,
    luck: u32,
    way: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hits: Vec<HitFile>,
}

#[derive(Serialize, Deserialize)]
enum OutcomeFile {
    Won,
    Lost,
    Unfinished,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HitFile {
    step: Ticks,
    at: (f32, f32),
    #[serde(default, skip_serializing_if = "is_default")]
    fatal: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    wave: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Runs {
    /// Whether a file is meant for one, which its first word tells.
    pub fn is_in(bytes: &[u8]) -> bool {
        decode(bytes).is_ok_and(|text| version::is_runs(&text))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(too_large(Self::MOST_BYTES));
        }
        read(&decode(bytes)?)
    }

    /// The text of its file. It has been read back, so it is sure to open as these games.
    pub fn to_ron(&self) -> Result<String, Message> {
        const LEVEL_INDENT: &str = "\n            ";
        let log_file = |log: &GameLog| {
            let level = log.level.to_ron()?.trim_end().replace('\n', LEVEL_INDENT);
            let level = RawValue::from_boxed_ron(level.into());
            Ok(LogFile {
                series: log.series,
                attempts: log.attempts,
                games: log.games.iter().map(RunFile::of).collect(),
                level: level.map_err(|error| message!("bad-syntax", detail = error.to_string()))?,
            })
        };
        let file = RunsFile {
            version: version::RUNS,
            player: Some(&self.player).filter(|name| !name.is_empty()),
            levels: self.levels.iter().map(log_file).collect::<Result<_, Message>>()?,
        };
        // Each field of a game takes one line.
        let layout = PrettyConfig::new().new_line("\n").depth_limit(5);
        let fields = source::options().to_string_pretty(&file, layout);
        checked("Runs", fields, self, |text| Self::from_bytes(text.as_bytes()))
    }
}

fn read(text: &str) -> Result<Runs, Message> {
    if !version::is_runs(text) {
        return Err(message!("not-recorded-games"));
    }
    version::refuse_newer(text, "Runs", version::RUNS)?;
    let file: RunsFile<&RawValue, &RawValue, &RawValue> =
        source::options().from_str(text).map_err(|error| syntax_error(text, error))?;
    let source = Source(text);
    version::check(source, file.version)?;
    let games: usize = file.levels.iter().map(|log| log.games.len()).sum();
    if !(1..=Runs::MOST_GAMES).contains(&games) || file.levels.len() > Runs::MOST_LEVELS {
        return Err(message!(
            "number-of-games",
            most = Runs::MOST_GAMES,
            levels = Runs::MOST_LEVELS
        ));
    }
    let player = file.player.map(|name| source.text("player", name, MOST_NAME_CHARS));
    let logs = (1..).zip(file.levels).filter(|(_, log)| !log.games.is_empty());
    let in_level = |(number, log): (usize, LogFile<&RawValue>)| {
        read_log(log).map_err(|cause| {
            let kind = cause.kind();
            message!("in-level-of-games", number = number, cause = cause).or_kind(kind)
        })
    };
    let runs = Runs {
        player: player.transpose()?.unwrap_or_default(),
        levels: logs.map(in_level).collect::<Result<_, _>>()?,
    };
    if runs.time() > Runs::MOST_TIME {
        return Err(message!("games-too-long", hours = Runs::MOST_HOURS));
    }
    Ok(runs)
}

fn read_log(file: LogFile<&RawValue>) -> Result<GameLog, Message> {
    let level: Level = file.level.get_ron().parse()?;
    let in_game = |(number, run): (usize, RunFile)| {
        run.on(&level).map_err(|cause| message!("in-game", number = number, cause = cause))
    };
    let games = (1..).zip(file.games).map(in_game).collect::<Result<_, _>>()?;
    Ok(GameLog { level, series: file.series, attempts: file.attempts, games })
}

impl RunFile {
    fn of(run: &Run) -> Self {
        let MatchOptions { seed, players, bot_partner, limits, round } = run.options;
        let hit = |&(step, Hit { place, is_fatal, wave }): &(Ticks, Hit)| HitFile {
            step,
            at: (place.x, place.y),
            fatal: is_fatal,
            wave,
        };
        Self {
            by: run.by,
            attempt: run.attempt,
            seed,
            players,
            bot_partner,
            limits,
            round,
            keys: run.keys.clone(),
            commands: run.commands.clone(),
            outcome: match run.result.outcome {
                Outcome::Won => OutcomeFile::Won,
                Outcome::Lost => OutcomeFile::Lost,
                Outcome::Playing => OutcomeFile::Unfinished,
            },
            steps: run.result.length,
            luck: run.result.luck,
            way: way::write(&run.result.way),
            hits: run.result.hits.iter().map(hit).collect(),
        }
    }

    /// The result is shown even if it is not verified, so all of it must lie within the level.
    fn on(self, level: &Level) -> Result<Run, Message> {
        let Self { by, attempt, seed, players, bot_partner, limits, round, keys, commands, .. } =
            self;
        if self.steps > LONGEST_GAME {
            return Err(message!("game-too-long", hours = LONGEST_GAME.seconds() / 3600.0));
        }
        // No step leads through more than one cell.
        if self.way.bytes().filter(u8::is_ascii_lowercase).count() > self.steps.0 as usize + 1 {
            return Err(message!("way-too-long"));
        }
        let (extent, waves) =
            (level.design.extent(), level.towers().map_or(0, |it| it.waves.len()));
        let hit = |HitFile { step, at: (x, y), fatal, wave }| {
            let place = Position { x, y };
            let is_within = (x + y).is_finite()
                && extent.contains(place.cell())
                && wave.is_none_or(|wave| (1..=waves).contains(&(wave as usize)));
            let hit = is_within.then_some((step, Hit { place, is_fatal: fatal, wave }));
            hit.ok_or_else(|| message!("hit-outside-level"))
        };
        let result = RunResult {
            outcome: match self.outcome {
                OutcomeFile::Won => Outcome::Won,
                OutcomeFile::Lost => Outcome::Lost,
                OutcomeFile::Unfinished => Outcome::Playing,
            },
            length: self.steps,
            way: way::read(&self.way, extent)?,
            hits: self.hits.into_iter().map(hit).collect::<Result<_, _>>()?,
            luck: self.luck,
        };
        let options = MatchOptions { seed, players, bot_partner, limits, round };
        Ok(Run { by, attempt, options, keys, commands, result })
    }
}
