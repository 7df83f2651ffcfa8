//! Where levels and campaigns are kept.

use std::path::{Path, PathBuf};

use tanchiki_exchange::{Parcel, Source, pack::CAMPAIGN_FILE};
use tanchiki_levels::{CAMPAIGNS, LEVELS, Shipped, Translation};
use tanchiki_platform::files::{entries, file_name, files_with, full_path, in_file, is_file};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, GameKind, objects::Thing},
        level::{Campaign, Contents, Level, LevelPath},
        text::Language,
    },
    message,
};

/// Those of the files that the game plays.
pub const PLAYABLE_EXTENSIONS: &[&str] = &["ron", "zip", "html", "htm"];

#[derive(Clone, Debug, PartialEq)]
pub enum LevelSource {
    Shipped(&'static Shipped),
    Own(Source),
}

/// What a source holds.
pub enum Opened {
    Level(Level),
    /// With a source for each of its levels.
    Campaign(Campaign, Vec<LevelSource>),
}

impl Opened {
    pub fn name(&self) -> &str {
        match self {
            Self::Level(level) => &level.name,
            Self::Campaign(campaign, _) => &campaign.name,
        }
    }
}

impl From<PathBuf> for LevelSource {
    fn from(path: PathBuf) -> Self {
        Self::Own(Source::named(&path))
    }
}

impl LevelSource {
    pub fn shipped_campaign(game: GameKind) -> Self {
        let [tanchiki, flag, towers, ring] = &CAMPAIGNS;
        Self::Shipped(match game {
            GameKind::Tanchiki => tanchiki,
            GameKind::Flag => flag,
            GameKind::Towers => towers,
            GameKind::Ring => ring,
        })
    }

    /// What is shipped has its texts in `language`.
    pub fn read(&self, language: Language) -> Result<Opened, Message> {
        match self {
            Self::Shipped(shipped) => read_shipped(shipped, language),
            Self::Own(source) => source.open().map(|parcel| match parcel {
                Parcel::Level(level) => Opened::Level(level),
                Parcel::Campaign(campaign, members) => {
                    Opened::Campaign(campaign, members.into_iter().map(Self::Own).collect())
                }
            }),
        }
    }

    pub fn read_level(&self, language: Language) -> Result<Level, Message> {
        match self.read(language)? {
            Opened::Level(level) => Ok(level),
            Opened::Campaign(..) => Err(in_file(self.path(), Contents::not_a_level())),
        }
    }

    /// Its file of recorded games, if it has those instead of a level.
    pub fn games_file(&self) -> Option<Vec<u8>> {
        match self {
            Self::Shipped(_) => None,
            Self::Own(source) => source.games_file(),
        }
    }

    /// Its own file, if it has one that lasts.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Shipped(_) => None,
            Self::Own(source) => source.lasting_file(),
        }
    }

    /// What stands for it in the player's records and progress. What has no file goes by its bytes, since any two
    /// pages or uploads may have the same name.
    pub fn key(&self) -> String {
        match (self, self.file()) {
            (Self::Shipped(shipped), _) => format!("shipped:{}", shipped.file),
            (_, Some(path)) => format!("{FILE_KEY}{}", full_path(path).display()),
            (Self::Own(source), None) => {
                let bytes = source.bytes().unwrap_or_default();
                format!("sent:{:08x}", crc32fast::hash(&bytes))
            }
        }
    }

    pub(super) fn of_key(key: &str) -> Option<Self> {
        key.strip_prefix(FILE_KEY).map(|path| Self::Own(Source::file(path.into())))
    }

    pub fn file_name(&self) -> String {
        file_name(self.path())
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Shipped(shipped) => Path::new(shipped.file),
            Self::Own(source) => source.path(),
        }
    }
}

const FILE_KEY: &str = "file:";

fn read_shipped(shipped: &Shipped, language: Language) -> Result<Opened, Message> {
    let is_russian = language == Language::Russian;
    Ok(match Contents::from_bytes(shipped.text.as_bytes())? {
        Contents::Level(level) if is_russian => Opened::Level(translated(level, &shipped.russian)),
        Contents::Level(level) => Opened::Level(level),
        Contents::Campaign(mut campaign) => {
            if is_russian {
                let Translation { name, description, ending, .. } = shipped.russian;
                (campaign.name, campaign.description, campaign.ending) =
                    (name.into(), description.into(), ending.into());
            }
            let files = campaign.levels.iter().map(LevelPath::as_str);
            let members = files.filter_map(|file| LEVELS.iter().find(|level| level.file == file));
            let members = members.map(LevelSource::Shipped).collect();
            Opened::Campaign(campaign, members)
        }
    })
}

fn translated(mut level: Level, translation: &Translation) -> Level {
    if let Design::Tiles(design) = &mut level.design {
        let things = design.objects_mut().into_iter().flatten().map(|object| &mut object.thing);
        for (sign, &text) in
            things.filter(|it| matches!(it, Thing::Sign { .. })).zip(translation.signs)
        {
            *sign = Thing::Sign { text: text.into() };
        }
    }
    Level { name: translation.name.into(), description: translation.description.into(), ..level }
}

/// Fails if the `parcel` from `path` has a level that is not of `game`.
pub fn refuse_other_games(path: &Path, parcel: &Parcel, game: GameKind) -> Result<(), Message> {
    let other = |level: &Level| Some(level.design.kind()).filter(|&own| own != game);
    let found = match parcel {
        Parcel::Level(level) => other(level),
        Parcel::Campaign(_, members) => members.iter().find_map(|it| other(&it.level().ok()?)),
    };
    found.map_or(Ok(()), |own| {
        Err(in_file(path, message!("other-game", own = own.name(), asked = game.name())))
    })
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shelf {
    Shipped(GameKind),
    Own,
}

impl Shelf {
    /// `folder` has the user's own levels and campaigns.
    pub fn sources(self, folder: &Path) -> Vec<LevelSource> {
        match self {
            Self::Own => {
                let campaigns = entries(folder)
                    .into_iter()
                    .map(|inner| inner.join(CAMPAIGN_FILE))
                    .filter(|path| is_file(path));
                campaigns.chain(files_with(folder, PLAYABLE_EXTENSIONS)).map(Into::into).collect()
            }
            Self::Shipped(game) => {
                match LevelSource::shipped_campaign(game).read(Language::English) {
                    Ok(Opened::Campaign(_, members)) => members,
                    _ => Vec::new(),
                }
            }
        }
    }
}
