use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use super::version;
use crate::{
    games::{
        Design,
        tanchiki::{Pace, Tuning},
    },
    level::model::Level,
    message,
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
    game: GameFile<'a>,
}

#[derive(Serialize)]
enum GameFile<'a> {
    Tanchiki {
        map: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        rules: Option<RulesFile<'a>>,
    },
}

struct RulesFile<'a>(&'a Tuning);

impl Serialize for RulesFile<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Tuning { pace, overrides } = self.0;
        let mut fields = serializer.serialize_struct("Rules", 1 + overrides.iter().count())?;
        if *pace != Pace::default() {
            fields.serialize_field("pace", pace)?;
        }
        for (field, number) in overrides.iter() {
            if number.fract() == 0.0 {
                fields.serialize_field(field.name, &(number as i64))?;
            } else {
                fields.serialize_field(field.name, &number)?;
            }
        }
        fields.end()
    }
}

impl Level {
    /// The text of the level's file. It has been read back, so it is sure to open as this level.
    pub fn to_ron(&self) -> Result<String, Message> {
        let game = match &self.design {
            Design::Tanchiki(setup) => GameFile::Tanchiki {
                map: setup.map.to_rows(),
                rules: (setup.tuning != Tuning::default()).then_some(RulesFile(&setup.tuning)),
            },
        };
        let file = LevelFile {
            version: version::CURRENT,
            name: &self.name,
            author: &self.author,
            description: &self.description,
            seed: self.seed,
            game,
        };
        let fields = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME)
            .to_string_pretty(&file, PrettyConfig::new().new_line("\n"))
            .map_err(|error| message!("cannot-write-level", cause = error.to_string()))?;
        let text = format!("Level{fields}\n");
        match text.parse::<Self>() {
            Ok(read_back) if read_back == *self => Ok(text),
            Ok(_) => Err(message!("cannot-write-level", cause = message!("reads-back-changed"))),
            Err(cause) => Err(message!("cannot-write-level", cause = cause)),
        }
    }
}
