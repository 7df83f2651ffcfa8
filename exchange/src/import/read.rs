use std::path::Path;

use tanchiki_platform::files::{in_file, read_bytes};
use tanchiki_shared::{
    Message,
    internal::{
        level::{MOST_BYTES, check_length},
        text::decode,
    },
    message,
};

use super::{drawing::Drawing, text};
use crate::tmx;

impl Drawing {
    /// Of the files that a map names, only its tilesets are read.
    pub fn read(path: &Path) -> Result<Self, Message> {
        Self::from_bytes(&read_bytes(path, MOST_BYTES)?, path).map_err(|cause| in_file(path, cause))
    }

    /// Whether a file is something else altogether, and not a map with a fault.
    pub fn is_no_map(path: &Path) -> bool {
        let drawing = read_bytes(path, MOST_BYTES).and_then(|bytes| Self::from_bytes(&bytes, path));
        drawing.is_err_and(|cause| cause.id().starts_with("no-map"))
    }

    /// It goes by what the bytes are. `path` gives the name, and the folder of the tilesets.
    pub fn from_bytes(bytes: &[u8], path: &Path) -> Result<Self, Message> {
        check_length(bytes)?;
        let text = decode(bytes).map_err(|cause| {
            message!("no-map-since", cause = cause, formats = message!("map-formats"))
        })?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let drawing = if tmx::is_in(&text) {
            tmx::read(&text, &name, path.parent().unwrap_or(path))?
        } else {
            text::read(&text, &name)?
        };
        drawing.ok_or_else(|| message!("no-map", formats = message!("map-formats")))
    }
}
