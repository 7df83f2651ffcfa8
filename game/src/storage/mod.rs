//! Everything that touches the disk: levels, settings and records.

mod files;
mod folders;
mod profile;
mod settings;
mod stored;

pub use files::{
    cannot_write, file_name, full_path, in_file, level_files, read_bytes, read_level, set_aside,
    write_bytes, write_level,
};
pub use folders::Folders;
pub use profile::Profile;
pub use settings::{GAME_SPEEDS, SCALES, Settings, Theme};
pub use stored::{Storable, Stored};
