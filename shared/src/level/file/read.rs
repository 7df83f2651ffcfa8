use std::{collections::BTreeSet, str::FromStr};

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    arena::{self, ObjectFile},
    field::Field,
    goals, objects,
    source::{self, Fields, Source, Whole},
    syntax::syntax_error,
    text::{check_length, clean},
    version, waves,
};
use crate::{
    games::{
        Design, TileDesign,
        battlefield::Players,
        flag,
        ring::BonusKind,
        tanchiki::{self, Pace, Tuning},
        towers,
    },
    level::{
        campaign::Contents,
        model::{Level, MOST_DESCRIPTION_CHARS, MOST_NAME_CHARS},
        theme::Theme,
    },
    map::{Map, level_size},
    message,
    rules::{self, Overrides, RuleSet},
    text::{Message, decode, unknown_word},
};

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile<'a> {
    #[serde(borrow)]
    version: &'a RawValue,
    name: &'a RawValue,
    author: Option<&'a RawValue>,
    description: Option<&'a RawValue>,
    seed: Option<&'a RawValue>,
    par: Option<&'a RawValue>,
    players: Option<&'a RawValue>,
    theme: Option<&'a RawValue>,
    game: GameFile<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum GameFile<'a> {
    Tanchiki {
        #[serde(borrow)]
        map: Vec<&'a RawValue>,
        objects: Option<Vec<&'a RawValue>>,
        goals: Option<Vec<&'a RawValue>>,
        rules: Option<Fields<'a>>,
    },
    Flag {
        map: Vec<&'a RawValue>,
        objects: Option<Vec<&'a RawValue>>,
        waves: Option<Vec<&'a RawValue>>,
        rules: Option<Fields<'a>>,
    },
    Towers {
        map: Vec<&'a RawValue>,
        waves: Option<Vec<&'a RawValue>>,
        rules: Option<Fields<'a>>,
    },
    Ring {
        level: &'a RawValue,
        objects: Option<Vec<ObjectFile<&'a RawValue>>>,
        bonuses: Option<BTreeSet<BonusKind>>,
        rules: Option<Fields<'a>>,
    },
}

impl Level {
    /// Reads a level file in UTF-8, or in UTF-16 with its byte-order mark. An error names the line,
    /// the column and the cause.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        check_length(bytes)?;
        decode(bytes)?.parse()
    }
}

impl FromStr for Level {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = &clean(text)?;
        if version::is_campaign(text) {
            return Err(Contents::not_a_level());
        }
        if version::is_runs(text) {
            return Err(message!("is-recorded-games"));
        }
        version::refuse_newer(text, "Level", version::LEVEL)?;
        let file: LevelFile<'_> =
            source::options().from_str(text).map_err(|error| syntax_error(text, error))?;
        let source = Source(text);
        version::check(source, file.version)?;
        let optional = |field, value: Option<_>, most| {
            value.map_or(Ok(String::new()), |value| source.text(field, value, most))
        };
        let par = file.par.map(|value| {
            let par = Field { name: "par", value }.seconds(Self::PARS);
            par.map_err(|cause| source.blame(value, 0, cause))
        });
        let mut level = Self {
            name: source.text("name", file.name, MOST_NAME_CHARS)?,
            author: optional("author", file.author, MOST_NAME_CHARS)?,
            description: optional("description", file.description, MOST_DESCRIPTION_CHARS)?,
            seed: file
                .seed
                .map(|seed| {
                    source.value::<Option<Whole<u64>>>("seed", seed, || message!("wanted-seed"))
                })
                .transpose()?
                .flatten()
                .map(|Whole(seed)| seed),
            par: par.transpose()?,
            theme: file.theme.map_or(Ok(Theme::default()), |value| read_theme(source, value))?,
            design: read_design(source, file.game)?,
        };
        if let Some(value) = file.players {
            read_players(&mut level.design, value)
                .map_err(|cause| source.blame(value, 0, cause))?;
        }
        Ok(level)
    }
}

fn read_theme(source: Source<'_>, value: &RawValue) -> Result<Theme, Message> {
    let unknown = || unknown_word(value.trim().get_ron(), &Theme::ALL.map(Theme::name));
    source::parse(value).ok_or_else(|| source.blame(value, 0, unknown()))
}

fn read_players(design: &mut Design, value: &RawValue) -> Result<(), Message> {
    if (Field { name: "players", value }).whole(1.0..=2.0)? == 2 {
        let game = design.kind().label();
        *design.players_mut().ok_or_else(|| message!("not-for-two", game = game))? = Players::Two;
    }
    Ok(())
}

fn read_design(source: Source<'_>, game: GameFile<'_>) -> Result<Design, Message> {
    match game {
        GameFile::Tanchiki { map, objects, goals, rules } => {
            let mut setup = tanchiki::Setup::new(read_map(source, &map)?, Tuning::default());
            setup.objects = objects::read(source, &objects.unwrap_or_default())?;
            setup.goals = goals::read(source, &goals.unwrap_or_default())?;
            let Tuning { pace, overrides } = &mut setup.tuning;
            read_fields(source, rules, |name, value| match name {
                "pace" => read_pace(value).map(|read| *pace = read),
                _ => read_rule(overrides, name, value, &["pace"]),
            })?;
            Ok(Design::Tiles(TileDesign::Tanchiki(setup)))
        }
        GameFile::Flag { map, objects, waves, rules } => {
            let mut setup = flag::Setup::new(read_map(source, &map)?);
            setup.objects = objects::read(source, &objects.unwrap_or_default())?;
            setup.waves = waves::read(source, &waves.unwrap_or_default(), flag::Wave)?;
            read_fields(source, rules, |name, value| {
                read_rule(&mut setup.overrides, name, value, &[])
            })?;
            Ok(Design::Tiles(TileDesign::Flag(setup)))
        }
        GameFile::Towers { map, waves, rules } => {
            let map = read_map(source, &map)?;
            let mut setup = towers::Setup::new(
                map,
                waves::read(source, &waves.unwrap_or_default(), towers::Wave)?,
            );
            read_fields(source, rules, |name, value| {
                read_rule(&mut setup.overrides, name, value, &[])
            })?;
            Ok(Design::Tiles(TileDesign::Towers(setup)))
        }
        GameFile::Ring { level, objects, bonuses, rules } => {
            let mut setup = arena::read(source, level, objects.unwrap_or_default())?;
            setup.bonuses = bonuses.unwrap_or(setup.bonuses);
            read_fields(source, rules, |name, value| {
                read_rule(&mut setup.overrides, name, value, &[])
            })?;
            Ok(Design::Arena(setup))
        }
    }
}

fn read_map(source: Source<'_>, rows: &[&RawValue]) -> Result<Map, Message> {
    let blame_row = |row: usize, further, cause| match rows.get(row) {
        Some(value) => source.blame(value, further, cause),
        None => cause,
    };
    let texts = rows.iter().map(|row| source.value("map", row, || message!("wanted-row")));
    let texts = texts.collect::<Result<Vec<String>, _>>()?;
    let map = Map::from_rows(&texts).map_err(|error| {
        blame_row(error.cell.row as usize, error.cell.column as usize + 1, error.cause)
    })?;
    level_size(map.size().width as usize, map.size().height as usize)
        .map_err(|cause| blame_row(0, 0, cause))?;
    Ok(map)
}

fn read_fields(
    source: Source<'_>,
    fields: Option<Fields<'_>>,
    read: impl FnMut(&str, &RawValue) -> Result<(), Message>,
) -> Result<(), Message> {
    fields
        .unwrap_or_default()
        .read_each(read)
        .map_err(|(value, cause)| source.blame(value, 0, cause))
}

fn read_pace(value: &RawValue) -> Result<Pace, Message> {
    let pace = source::parse::<Option<Pace>>(value).map(Option::unwrap_or_default);
    pace.ok_or_else(|| unknown_word(value.trim().get_ron(), &Pace::ALL.map(Pace::name)))
}

/// `other_names` are the fields beside the numbers, which a misspelt name may have meant.
fn read_rule<R: RuleSet>(
    overrides: &mut Overrides<R>,
    name: &str,
    value: &RawValue,
    other_names: &[&str],
) -> Result<(), Message> {
    let field = rules::field::<R>(name).map_err(|_| {
        let known: Vec<&str> = other_names
            .iter()
            .copied()
            .chain(rules::names::<R>().map(|name| name as &str))
            .collect();
        message!("unknown-field", cause = unknown_word(name, &known))
    })?;
    let refusal = || field.refusal(value.trim().get_ron());
    match source::parse::<Option<f64>>(value).ok_or_else(refusal)? {
        Some(number) => overrides.set(field, number).map_err(|_| refusal()),
        None => Ok(()),
    }
}
