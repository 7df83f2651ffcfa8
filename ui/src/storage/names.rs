//! Files for what has none yet.

use std::path::PathBuf;

use tanchiki_exchange::Parcel;
use tanchiki_platform::{
    files::{exists, holds, remove, suffixes},
    folders::Folders,
};
use tanchiki_shared::Message;

/// Gives the path of its file. Nothing is replaced, and what is there already is not copied again.
pub fn keep_in_my_levels(parcel: &Parcel, folders: &Folders) -> Result<PathBuf, Message> {
    let stem = suggested_stem(parcel.name());
    let mut suffixes = suffixes();
    loop {
        let suffix = suffixes.next().unwrap_or_default();
        let path = folders.levels().join(match parcel {
            Parcel::Level(_) => format!("{stem}{suffix}.ron"),
            Parcel::Campaign(..) => format!("{stem}{suffix}/{}", parcel.usual_file_name()),
        });
        let mut files = parcel.files(&path)?;
        files.retain(|(path, bytes)| !holds(path, bytes));
        if !files.iter().any(|(path, _)| exists(path)) {
            let written = files.iter().try_for_each(|(path, bytes)| Folders::write(path, bytes));
            // Half a campaign is listed nowhere, and would take up a browser's storage for good.
            for (path, _) in files.iter().filter(|_| written.is_err()) {
                _ = remove(path);
            }
            return written.map(|()| path);
        }
    }
}

/// A file's name, without its extension, for a level's name. Whatever that is, this is no path.
pub fn suggested_stem(name: &str) -> String {
    const LONGEST: usize = 60;
    let words =
        name.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String =
        words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(LONGEST).collect();
    if stem.is_empty() { "level".to_owned() } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suggested_name_is_never_a_path() {
        assert_eq!(suggested_stem("../Бой: 1/2"), "бой-1-2");
        assert_eq!(suggested_stem("..\\"), "level");
    }
}
