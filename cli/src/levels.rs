//! The levels that some files come to.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

use serde::Serialize;
use tanchiki_platform::files::{beside, in_file, read_contents, read_level};
use tanchiki_shared::{
    Message,
    internal::level::{Contents, Level},
    message,
};

use crate::output::{Status, remark};

/// Where a level is from.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) path: &'a Path,
    campaign: Option<&'a Path>,
}

/// The same, as JSON fields.
#[derive(Serialize)]
pub(super) struct SourceFields<'a> {
    file: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    campaign: Option<Cow<'a, str>>,
}

impl<'a> Source<'a> {
    pub(super) fn fields(self) -> SourceFields<'a> {
        SourceFields {
            file: self.path.to_string_lossy(),
            campaign: self.campaign.map(Path::to_string_lossy),
        }
    }
}

/// Does `work` on each level, and on each level of a campaign. Gives the highest status.
pub(super) fn for_each(
    files: &[PathBuf],
    work: impl Fn(Source<'_>, &Level) -> Result<Status, Message>,
) -> Status {
    let in_one = |path: &Path| match read_contents(path)? {
        Contents::Level(level) => work(Source { path, campaign: None }, &level),
        Contents::Campaign(campaign) => {
            let statuses =
                campaign.levels.iter().map(|inner| {
                    let file = beside(path, inner);
                    let level = read_level(&file).map_err(|cause| in_file(path, cause));
                    Status::of(level.and_then(|level| {
                        work(Source { path: &file, campaign: Some(path) }, &level)
                    }))
                });
            Ok(statuses.max().unwrap_or_else(|| {
                remark(in_file(path, message!("campaign-without-levels")));
                Status::Unmet
            }))
        }
    };
    files.iter().map(|path| Status::of(in_one(path))).max().unwrap_or(Status::Fine)
}
