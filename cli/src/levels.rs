//! The levels that some files come to.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

use serde::Serialize;
use tanchiki_exchange::{Parcel, Source};
use tanchiki_platform::files::in_file;
use tanchiki_shared::{Message, internal::level::Level, message};

use crate::output::{Status, remark};

/// Where a level is from.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub(super) path: &'a Path,
    campaign: Option<&'a Path>,
}

/// The same, as JSON fields.
#[derive(Serialize)]
pub(super) struct OriginFields<'a> {
    file: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    campaign: Option<Cow<'a, str>>,
}

impl<'a> Origin<'a> {
    pub(super) fn fields(self) -> OriginFields<'a> {
        OriginFields {
            file: self.path.to_string_lossy(),
            campaign: self.campaign.map(Path::to_string_lossy),
        }
    }
}

/// Those of the levels in the files that can be read.
pub(super) fn paths(files: &[PathBuf]) -> Vec<PathBuf> {
    let in_one = |path: &PathBuf| match Source::named(path).open() {
        Ok(Parcel::Campaign(_, members)) => members.iter().map(|it| it.path().to_owned()).collect(),
        Ok(Parcel::Level(_)) => vec![path.clone()],
        Err(_) => Vec::new(),
    };
    files.iter().flat_map(in_one).collect()
}

/// Does `work` on each level, and on each level of a campaign. Gives the highest status.
pub(super) fn for_each(
    files: &[PathBuf],
    mut work: impl FnMut(Origin<'_>, &Level) -> Result<Status, Message>,
) -> Status {
    let mut in_one = |source: &Source| match source.open()? {
        Parcel::Level(level) => work(Origin { path: source.path(), campaign: None }, &level),
        Parcel::Campaign(_, members) => {
            let path = source.path();
            let statuses = members.iter().map(|member| {
                let level = member.level().map_err(|cause| in_file(path, cause));
                let origin = Origin { path: member.path(), campaign: Some(path) };
                Status::of(level.and_then(|level| work(origin, &level)))
            });
            Ok(statuses.max().unwrap_or_else(|| {
                remark(in_file(path, message!("campaign-without-levels")));
                Status::Unmet
            }))
        }
    };
    files.iter().map(|path| Status::of(in_one(&Source::named(path)))).max().unwrap_or(Status::Fine)
}
