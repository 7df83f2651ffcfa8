//! Everything that touches the disk: levels, settings and records.

mod files;
mod folders;
mod keys;
mod profile;
mod records;
mod settings;
mod stored;

pub use files::{
    cannot_write, file_name, full_path, in_file, level_files, read_bytes, read_level, set_aside,
    write_bytes, write_level,
};
pub use folders::Folders;
pub use keys::{Action, Bindings, key_label};
pub use profile::Profile;
pub use records::Record;
pub use settings::{FRAME_RATES, GAME_SPEEDS, Limits, SCALES, Settings, Theme, Volumes};
pub use stored::{Storable, Stored};
