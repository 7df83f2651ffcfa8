//! Where levels and campaigns are kept.

use std::path::{Path, PathBuf};

use tanchiki_levels::{CAMPAIGNS, LEVELS, Shipped};
use tanchiki_platform::files::{
    beside, entries, file_name, full_path, in_file, is_file, level_files, read_contents, read_level,
};
use tanchiki_shared::{
    Message,
    internal::{
        games::GameKind,
        level::{Contents, Level, LevelPath},
        text::Language,
    },
    message,
};

/// The usual name of a campaign's file, by which it is found in a folder of its own.
pub const CAMPAIGN_FILE: &str = "campaign.ron";

#[derive(Clone, Debug, PartialEq)]
pub enum LevelSource {
    Shipped(&'static Shipped),
    File(PathBuf),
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

    /// What is shipped has its name and description in `language`.
    pub fn read(&self, language: Language) -> Result<Contents, Message> {
        let shipped = match self {
            Self::Shipped(shipped) => shipped,
            Self::File(path) => return read_contents(path),
        };
        let mut contents = Contents::from_bytes(shipped.text.as_bytes())?;
        match (language, &mut contents) {
            (Language::English, _) => {}
            (Language::Russian, Contents::Campaign(campaign)) => {
                campaign.name = shipped.russian_name.into();
            }
            (Language::Russian, Contents::Level(level)) => {
                level.name = shipped.russian_name.into();
                level.description = shipped.russian_description.into();
            }
        }
        Ok(contents)
    }

    pub fn read_level(&self, language: Language) -> Result<Level, Message> {
        match self.read(language)? {
            Contents::Level(level) => Ok(level),
            Contents::Campaign(_) => Err(in_file(self.path(), Contents::not_a_level())),
        }
    }

    /// A level of the campaign that is here.
    pub fn member(&self, level: &LevelPath) -> Self {
        let is_shipped = matches!(self, Self::Shipped(_));
        let shipped = LEVELS.iter().find(|shipped| is_shipped && shipped.file == level.as_str());
        shipped.map_or_else(|| Self::File(beside(self.path(), level)), Self::Shipped)
    }

    /// What stands for it in the player's records and progress.
    pub fn key(&self) -> String {
        match self {
            Self::Shipped(shipped) => format!("shipped:{}", shipped.file),
            Self::File(path) => format!("file:{}", full_path(path).display()),
        }
    }

    pub fn file_name(&self) -> String {
        file_name(self.path())
    }

    fn path(&self) -> &Path {
        match self {
            Self::Shipped(shipped) => Path::new(shipped.file),
            Self::File(path) => path,
        }
    }
}

/// Fails if the file at `path`, which has these `contents`, has a level that is not of `game`.
pub fn refuse_other_games(path: &Path, contents: &Contents, game: GameKind) -> Result<(), Message> {
    let other = |level: &Level| Some(level.design.kind()).filter(|&own| own != game);
    let found = match contents {
        Contents::Level(level) => other(level),
        Contents::Campaign(campaign) => {
            campaign.levels.iter().find_map(|level| other(&read_level(&beside(path, level)).ok()?))
        }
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
                campaigns.chain(level_files(folder)).map(LevelSource::File).collect()
            }
            Self::Shipped(game) => {
                let source = LevelSource::shipped_campaign(game);
                let Ok(Contents::Campaign(campaign)) = source.read(Language::English) else {
                    return Vec::new();
                };
                campaign.levels.iter().map(|level| source.member(level)).collect()
            }
        }
    }
}
