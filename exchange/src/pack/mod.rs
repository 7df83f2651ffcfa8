//! A pack: a zip of a campaign and its levels, or of one level.

mod archive;
#[cfg(test)]
mod tests;

use std::{
    io::{Cursor, Write},
    path::Path,
};

use archive::{Archive, Entry, MOST_UNPACKED_BYTES};
use tanchiki_platform::files::{has_extension, in_file};
use tanchiki_shared::{
    Message,
    internal::{
        level::{Contents, LevelPath},
        text::excerpt,
    },
    message,
};
use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::{File, Parcel, Source};

/// The usual name of a campaign's file, by which it is found in a pack or in a folder of its own.
pub const CAMPAIGN_FILE: &str = "campaign.ron";

pub fn write(parcel: &Parcel) -> Result<Vec<u8>, Message> {
    let files = parcel.files(Path::new(&parcel.usual_file_name()))?;
    if files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() > MOST_UNPACKED_BYTES {
        return Err(archive::too_large());
    }
    zipped(&files).map_err(|error| message!("cannot-encode", detail = error.to_string()))
}

fn zipped(files: &[File]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path.to_string_lossy(), SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Nothing is written anywhere. `path` is only for naming the levels.
pub fn read(bytes: &[u8], path: &Path) -> Result<Parcel, Message> {
    let (mut archive, entries) = Archive::open(bytes)?;
    let own = main_entry(&mut archive, &entries)?;
    archive.count_anew();
    let contents = Contents::from_bytes(&archive.read(own)?);
    match contents.map_err(|cause| in_file(own.path(), cause))? {
        Contents::Level(level) => Ok(Parcel::Level(level)),
        Contents::Campaign(campaign) => {
            let source = |level: &LevelPath| {
                let missing = || message!("pack-lacks-level", file = excerpt(level.as_str()));
                let bytes = archive.read(own.neighbour(level, &entries).ok_or_else(missing)?)?;
                Ok(Source::held(path.join(level.as_str()), bytes).in_campaign())
            };
            let sources = campaign.levels.iter().map(source).collect::<Result<_, Message>>()?;
            Ok(Parcel::Campaign(campaign, sources))
        }
    }
}

/// The one campaign, or else the one level. Of several campaigns, the outermost with the usual name is meant.
fn main_entry<'a>(archive: &mut Archive<'_>, entries: &'a [Entry]) -> Result<&'a Entry, Message> {
    let files: Vec<_> = entries.iter().filter(|it| has_extension(it.path(), &["ron"])).collect();
    let mut campaigns = Vec::new();
    for &entry in &files {
        campaigns.extend(Contents::is_campaign(&archive.read(entry)?).then_some(entry));
    }
    let rank = |entry: &Entry| (!entry.is_called(CAMPAIGN_FILE), entry.path().iter().count());
    campaigns.sort_by_key(|entry| rank(entry));
    match (&campaigns[..], &files[..]) {
        (&[one, other, ..], _) if !one.is_called(CAMPAIGN_FILE) || rank(one) == rank(other) => {
            let [one, other] = [one, other].map(|entry| entry.path().display().to_string());
            Err(message!("pack-has-campaigns", one = one, other = other))
        }
        (&[entry, ..], _) | ([], &[entry]) => Ok(entry),
        // One that has the usual name is then damaged, and reading it says how.
        _ => (files.into_iter().find(|entry| entry.is_called(CAMPAIGN_FILE)))
            .ok_or_else(|| message!("pack-has-no-campaign")),
    }
}
