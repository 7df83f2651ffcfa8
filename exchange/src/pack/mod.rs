//! A pack: a zip of a campaign and its levels, or of one level.

mod entries;
#[cfg(test)]
mod tests;

use std::{
    io::{Cursor, Write},
    path::Path,
};

use entries::{Entry, MOST_UNPACKED_BYTES};
use tanchiki_platform::files::in_file;
use tanchiki_shared::{
    Message,
    internal::{
        level::{Campaign, Contents},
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
        return Err(entries::too_large());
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
    let entries = entries::read(bytes)?;
    match main_entry(&entries)? {
        (_, Contents::Level(level)) => Ok(Parcel::Level(level)),
        (own, Contents::Campaign(campaign)) => {
            let sources = members(&campaign, own, &entries, path)?;
            Ok(Parcel::Campaign(campaign, sources))
        }
    }
}

/// The one campaign, or else the one level. Of several campaigns, the outermost with the usual name is meant.
fn main_entry(entries: &[Entry]) -> Result<(&Entry, Contents), Message> {
    let read = |entry: &Entry| {
        Contents::from_bytes(&entry.bytes).map_err(|cause| in_file(entry.path(), cause))
    };
    let depth = |entry: &Entry| entry.path().iter().count();
    let usual = entries.iter().filter(|entry| entry.is_called(CAMPAIGN_FILE));
    let least = usual.clone().map(depth).min();
    let outermost: Vec<_> = usual.filter(|entry| Some(depth(entry)) == least).collect();
    if let [entry] = outermost[..]
        && let contents @ Contents::Campaign(_) = read(entry)?
    {
        return Ok((entry, contents));
    }
    let mut campaigns = entries.iter().filter(|entry| Contents::is_campaign(&entry.bytes));
    match (campaigns.next(), campaigns.next(), entries) {
        (Some(entry), None, _) | (None, _, [entry]) => Ok((entry, read(entry)?)),
        (Some(one), Some(other), _) => {
            let [one, other] = [one, other].map(|entry| entry.path().display().to_string());
            Err(message!("pack-has-campaigns", one = one, other = other))
        }
        (None, ..) => Err(message!("pack-has-no-campaign")),
    }
}

fn members(
    campaign: &Campaign,
    own: &Entry,
    entries: &[Entry],
    pack: &Path,
) -> Result<Vec<Source>, Message> {
    let sources = campaign.levels.iter().map(|level| {
        let entry = own
            .neighbour(level, entries)
            .ok_or_else(|| message!("pack-lacks-level", file = excerpt(level.as_str())))?;
        Ok(Source::Held { name: pack.join(level.as_str()), bytes: entry.bytes.clone() })
    });
    sources.collect()
}
