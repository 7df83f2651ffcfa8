use std::path::Path;

use tanchiki_platform::files::read_bytes;
use tanchiki_shared::internal::{level::MOST_BYTES, text::decode};

use crate::{code, page, tmx};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Pack,
    Page,
    Code,
    Tmx,
    Png,
    /// Whatever else may be another program's map.
    Foreign,
}

impl Format {
    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "ron" => Some(Self::Ron),
            "zip" => Some(Self::Pack),
            "html" | "htm" => Some(Self::Page),
            "tmx" => Some(Self::Tmx),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    /// That of a file that is there, or of a code in its place. Notepad adds `.txt` to whatever it saves, so where
    /// the extension says nothing, the contents do.
    pub fn of_existing(path: &Path) -> Self {
        if code::in_place_of(path).is_some() {
            return Self::Code;
        }
        Self::of(path).unwrap_or_else(|| {
            let bytes = read_bytes(path, MOST_BYTES).unwrap_or_default();
            let is_ron = |text: &str| {
                !tmx::is_in(text)
                    && text.contains('(')
                    && ["Level(", "Campaign(", "version:"].iter().any(|it| text.contains(it))
            };
            let other = || {
                if decode(&bytes).is_ok_and(|text| is_ron(&text)) {
                    Self::Ron
                } else {
                    Self::Foreign
                }
            };
            Self::of_bytes(&bytes).unwrap_or_else(other)
        })
    }

    /// Whether it is opened as it is, and not imported.
    pub fn is_ours(self) -> bool {
        matches!(self, Self::Ron | Self::Pack | Self::Page | Self::Code)
    }

    /// The way of sharing that these bytes are in, if any. A level may quote a code or a page, and stays a level.
    pub(crate) fn of_bytes(bytes: &[u8]) -> Option<Self> {
        const OPENING_BYTES: usize = 1024;
        let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(OPENING_BYTES)]);
        let is_markup = opening.trim_start_matches('\u{feff}').trim_start().starts_with('<');
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
            Some(Self::Pack)
        } else if is_markup && opening.contains(page::MARK) {
            Some(Self::Page)
        } else {
            let is_code = |text: &str| !text.contains("version:") && code::is_in(text);
            decode(bytes).is_ok_and(|text| is_code(&text)).then_some(Self::Code)
        }
    }
}
