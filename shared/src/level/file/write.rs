use std::collections::BTreeSet;

use ron::{extensions::Extensions, ser::PrettyConfig, value::RawValue};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::{
    arena::{self, ObjectFile},
    field::Number,
    goals::{self, GoalFile},
    objects,
    text::checked,
    version,
    waves::{self, GroupFile},
};
use crate::{
    games::{Design, TileDesign, ring::BonusKind, tanchiki::Pace},
    level::{model::Level, theme::Theme},
    text::Message,
};

#[derive(Serialize)]
struct LevelFile<'a> {
    version: u64,
    name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    author: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    description: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<Number>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    theme: Option<Theme>,
    game: GameFile,
}

#[derive(Serialize)]
enum GameFile {
    Tanchiki {
        map: Vec<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        objects: Vec<Box<RawValue>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        goals: Vec<GoalFile>,
        #[serde(skip_serializing_if = "RulesFile::is_empty")]
        rules: RulesFile,
    },
    Flag {
        map: Vec<String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        objects: Vec<Box<RawValue>>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        waves: Vec<Vec<GroupFile>>,
        #[serde(skip_serializing_if = "RulesFile::is_empty")]
        rules: RulesFile,
    },
    Towers {
        map: Vec<String>,
        waves: Vec<Vec<GroupFile>>,
        #[serde(skip_serializing_if = "RulesFile::is_empty")]
        rules: RulesFile,
    },
    Ring {
        level: u32,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        objects: Vec<ObjectFile<(u32, u32)>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        bonuses: Option<BTreeSet<BonusKind>>,
        #[serde(skip_serializing_if = "RulesFile::is_empty")]
        rules: RulesFile,
    },
}

/// Only what departs from the defaults.
struct RulesFile {
    pace: Option<Pace>,
    numbers: Vec<(&'static str, f64)>,
}

impl RulesFile {
    fn is_empty(&self) -> bool {
        self.pace.is_none() && self.numbers.is_empty()
    }
}

impl Serialize for RulesFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Rules", 1 + self.numbers.len())?;
        if let Some(pace) = &self.pace {
            fields.serialize_field("pace", pace)?;
        }
        for &(name, number) in &self.numbers {
            fields.serialize_field(name, &Number(number))?;
        }
        fields.end()
    }
}

impl Level {
    /// The text of the level's file. It has been read back, so it is sure to open as this level.
    pub fn to_ron(&self) -> Result<String, Message> {
        let numbers = self
            .design
            .rules()
            .lines()
            .into_iter()
            .filter_map(|rule| Some((rule.name, rule.own?)))
            .collect();
        let game = match &self.design {
            Design::Tiles(TileDesign::Tanchiki(setup)) => {
                let pace = Some(setup.tuning.pace).filter(|&pace| pace != Pace::default());
                GameFile::Tanchiki {
                    map: setup.map.to_rows(),
                    objects: objects::write(&setup.objects)?,
                    goals: goals::write(setup.goals),
                    rules: RulesFile { pace, numbers },
                }
            }
            Design::Tiles(TileDesign::Flag(setup)) => GameFile::Flag {
                map: setup.map.to_rows(),
                objects: objects::write(&setup.objects)?,
                waves: setup.waves.iter().map(|wave| waves::write(&wave.0)).collect(),
                rules: RulesFile { pace: None, numbers },
            },
            Design::Tiles(TileDesign::Towers(setup)) => GameFile::Towers {
                map: setup.map.to_rows(),
                waves: setup.waves.iter().map(|wave| waves::write(&wave.0)).collect(),
                rules: RulesFile { pace: None, numbers },
            },
            Design::Arena(setup) => GameFile::Ring {
                level: setup.number,
                objects: arena::write(&setup.objects),
                bonuses: Some(setup.bonuses.clone())
                    .filter(|kinds| kinds.len() < BonusKind::ALL.len()),
                rules: RulesFile { pace: None, numbers },
            },
        };
        // A wave's group and an arena's object each take one line.
        let deepest_broken_up = if self.ring().is_some() { 3 } else { 4 };
        let file = LevelFile {
            version: version::LEVEL,
            name: &self.name,
            author: &self.author,
            description: &self.description,
            seed: self.seed,
            par: self.par.map(Number::from),
            players: Some(self.design.players().count()).filter(|&count| count > 1),
            theme: Some(self.theme).filter(|&theme| theme != Theme::default()),
            game,
        };
        let fields = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .to_string_pretty(
                &file,
                PrettyConfig::new().new_line("\n").depth_limit(deepest_broken_up),
            );
        checked("Level", fields, self, str::parse)
    }
}
