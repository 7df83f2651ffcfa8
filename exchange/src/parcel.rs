use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use tanchiki_platform::files::{beside, in_file, suffixes};
use tanchiki_shared::{
    Message, Problem,
    internal::level::{Campaign, Level},
    message,
};

use crate::{Source, pack::CAMPAIGN_FILE};

/// What one person sends to another.
#[derive(Clone, Debug, PartialEq)]
pub enum Parcel {
    Level(Level),
    /// With a source for each of its levels.
    Campaign(Campaign, Vec<Source>),
}

/// A file's path and its bytes.
pub type File = (PathBuf, Arc<[u8]>);

impl Parcel {
    pub fn name(&self) -> &str {
        match self {
            Self::Level(level) => &level.name,
            Self::Campaign(campaign, _) => &campaign.name,
        }
    }

    /// For its own file, in a folder of its own.
    pub fn usual_file_name(&self) -> String {
        let Self::Campaign(campaign, _) = self else { return "level.ron".to_owned() };
        let is_free = |name: &String| {
            campaign.levels.iter().all(|level| !level.as_str().eq_ignore_ascii_case(name))
        };
        let mut names = suffixes().map(|suffix| CAMPAIGN_FILE.replace('.', &format!("{suffix}.")));
        names.find(is_free).unwrap_or_default()
    }

    /// Its levels. The outer error is a file that cannot be read, and the inner says why a friend could not play.
    pub fn playable_levels(&self) -> Result<Result<Vec<Level>, Message>, Message> {
        let checked = |level: Level| match level.problems().into_iter().find(Problem::is_error) {
            Some(error) => Err(message!("shares-no-errors", cause = error.message)),
            None => Ok(level),
        };
        match self {
            Self::Level(level) => Ok(checked(level.clone()).map(|level| vec![level])),
            Self::Campaign(_, sources) if sources.is_empty() => {
                Ok(Err(message!("nothing-to-share")))
            }
            Self::Campaign(_, sources) => (sources.iter())
                .map(|source| {
                    Ok(checked(source.level_file()?.1)
                        .map_err(|cause| in_file(source.path(), cause)))
                })
                .collect(),
        }
    }

    /// The files that it comes to when its own is at `path`. That one is last.
    pub fn files(&self, path: &Path) -> Result<Vec<File>, Message> {
        let (text, mut files) = match self {
            Self::Level(level) => (level.to_ron(), Vec::new()),
            Self::Campaign(campaign, sources) => {
                let levels = campaign.levels.iter().zip(sources);
                let files =
                    levels.map(|(level, source)| Ok((beside(path, level), source.level_file()?.0)));
                (campaign.to_ron(), files.collect::<Result<_, Message>>()?)
            }
        };
        if files.iter().any(|(other, _)| other == path) {
            return Err(in_file(path, message!("name-of-a-level")));
        }
        files.push((
            path.to_owned(),
            text.map_err(|cause| in_file(path, cause))?.into_bytes().into(),
        ));
        Ok(files)
    }
}
