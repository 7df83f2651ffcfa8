use std::path::Path;

use tanchiki_platform::files::read_bytes;
use tanchiki_shared::internal::{level::MOST_BYTES, text::decode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Tmx,
    Png,
    BattleCity,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "ron" => Some(Self::Ron),
            "tmx" => Some(Self::Tmx),
            "png" => Some(Self::Png),
            "txt" | "" => Some(Self::BattleCity),
            _ => None,
        }
    }

    /// The same for a file that is there. Notepad adds `.txt` to whatever it saves, so a text file
    /// is a stage only if it has none of the brackets that the other formats begin with.
    pub fn of_existing(path: &Path) -> Option<Self> {
        let named = Self::of(path)?;
        if named != Self::BattleCity {
            return Some(named);
        }
        let bytes = read_bytes(path, MOST_BYTES).unwrap_or_default();
        Some(match decode(&bytes).unwrap_or_default() {
            text if text.trim_start().starts_with('<') => Self::Tmx,
            text if text.contains('(') => Self::Ron,
            _ => named,
        })
    }
}
