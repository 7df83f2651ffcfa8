//! What the designer has said of a source, and the file that keeps it.

use std::{
    collections::BTreeMap,
    fmt,
    ops::RangeInclusive,
    path::{Path, PathBuf},
    str::FromStr,
};

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize};
use tanchiki_platform::files::{in_file, is_file, read_bytes, write_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        games::{GameKind, TileGame},
        level::{MOST_BYTES, check_length, syntax_error},
        map::Tile,
        text::{decode, excerpt, unknown_word},
    },
    message,
};

use super::symbol::Symbol;

/// What a symbol becomes. With no tile, whatever lies under it shows.
pub type Meaning = Option<Tile>;

const NOTHING: &str = "nothing";
const VERSION: u32 = 1;

/// What it leaves unsaid is guessed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Legend {
    pub game: Option<TileGame>,
    /// How many of the source's cells go to a side of the level's.
    pub scale: Option<u32>,
    /// A later one overrules an earlier.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    symbols: RangeInclusive<Symbol>,
    meaning: Meaning,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Legend", deny_unknown_fields)]
struct LegendFile {
    version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scale: Option<u32>,
    #[serde(default)]
    tiles: Vec<String>,
}

impl Legend {
    /// One of this name serves every map in its folder.
    pub const FILE: &str = "tanchiki-legend.ron";
    pub const SCALES: RangeInclusive<u32> = 1..=16;

    /// The file of the one that serves `map`, if there is any.
    pub fn beside(map: &Path) -> Option<PathBuf> {
        Some(map.with_file_name(Self::FILE)).filter(|path| is_file(path))
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        Self::from_bytes(&read_bytes(path, MOST_BYTES)?).map_err(|cause| in_file(path, cause))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        #[derive(Deserialize)]
        #[serde(rename = "Legend")]
        struct Header {
            version: u32,
        }

        check_length(bytes)?;
        let text = decode(bytes)?;
        if options().from_str(&text).is_ok_and(|Header { version }| version > VERSION) {
            return Err(message!("newer-legend"));
        }
        let file: LegendFile =
            options().from_str(&text).map_err(|error| syntax_error(&text, error))?;
        let choice = |typed: &String| {
            typed.parse().map_err(|cause: Message| {
                message!("in-choice", choice = excerpt(typed), cause = cause)
            })
        };
        Ok(Self {
            game: file.game.map(|name| Self::game_of(name.parse()?)).transpose()?,
            scale: file.scale.map(Self::checked_scale).transpose()?,
            choices: file.tiles.iter().map(choice).collect::<Result<_, _>>()?,
        })
    }

    pub fn write(&self, path: &Path) -> Result<(), Message> {
        let file = LegendFile {
            version: VERSION,
            game: self.game.map(|game| game.kind().name().to_owned()),
            scale: self.scale,
            tiles: self.choices.iter().map(Choice::to_string).collect(),
        };
        let fields = options().to_string_pretty(&file, PrettyConfig::new().new_line("\n"));
        let fields =
            fields.map_err(|error| message!("cannot-encode", detail = error.to_string()))?;
        write_bytes(path, format!("Legend{fields}\n").as_bytes())
    }

    pub fn game_of(game: GameKind) -> Result<TileGame, Message> {
        game.tile_game().ok_or_else(|| message!("arena-has-no-tmx"))
    }

    pub fn checked_scale(scale: u32) -> Result<u32, Message> {
        let refusal = || message!("bad-scale", most = *Self::SCALES.end());
        Self::SCALES.contains(&scale).then_some(scale).ok_or_else(refusal)
    }

    /// Adds the fewest choices that say this, and drops those that they overrule.
    pub fn choose(&mut self, meanings: BTreeMap<Symbol, Meaning>) {
        self.choices.retain(|old| !old.is_within(&meanings));
        self.choices.extend(Choice::runs(meanings));
    }

    /// What it says of each of `symbols`.
    pub(super) fn meanings<'a>(
        &self,
        symbols: impl Iterator<Item = &'a Symbol>,
    ) -> Vec<Option<Meaning>> {
        let mut open: BTreeMap<Symbol, usize> = symbols.cloned().zip(0..).collect();
        let mut meanings = vec![None; open.len()];
        for choice in self.choices.iter().rev() {
            for (_, nth) in open.extract_if(choice.symbols.clone(), |_, _| true) {
                meanings[nth] = Some(choice.meaning);
            }
        }
        meanings
    }
}

fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(8)
}

impl Choice {
    /// Numbers that follow each other with the same meaning make one.
    pub(super) fn runs(meanings: BTreeMap<Symbol, Meaning>) -> Vec<Self> {
        let mut runs: Vec<Self> = Vec::new();
        for (symbol, meaning) in meanings {
            let run =
                runs.pop_if(|run| run.meaning == meaning && symbol.follows(run.symbols.end()));
            let first = run.map_or_else(|| symbol.clone(), |run| run.symbols.into_inner().0);
            runs.push(Self { symbols: first..=symbol, meaning });
        }
        runs
    }

    pub fn covers(&self, symbol: &Symbol) -> bool {
        self.symbols.contains(symbol)
    }

    fn is_within(&self, meanings: &BTreeMap<Symbol, Meaning>) -> bool {
        match (self.symbols.start(), self.symbols.end()) {
            (Symbol::Number(first), Symbol::Number(last)) => {
                (*first..=*last).all(|number| meanings.contains_key(&Symbol::Number(number)))
            }
            (first, last) => first == last && meanings.contains_key(first),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, last) = (self.symbols.start(), self.symbols.end());
        let meaning = self.meaning.map_or(NOTHING, Tile::name);
        if first == last {
            write!(f, "{first}={meaning}")
        } else {
            write!(f, "{first}-{last}={meaning}")
        }
    }
}

impl FromStr for Choice {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        let parts = typed.rsplit_once('=').filter(|(symbols, _)| !symbols.is_empty());
        let (symbols, name) = parts.ok_or_else(|| message!("tile-choice-form"))?;
        let meanings = || Tile::ALL.map(Some).into_iter().chain([None]);
        let name_of = |meaning: Meaning| meaning.map_or(NOTHING, Tile::name);
        let meaning = meanings().find(|&it| name_of(it).eq_ignore_ascii_case(name.trim()));
        let unknown = || unknown_word(name.trim(), &meanings().map(name_of).collect::<Vec<_>>());
        Ok(Self { symbols: Symbol::range(symbols), meaning: meaning.ok_or_else(unknown)? })
    }
}
