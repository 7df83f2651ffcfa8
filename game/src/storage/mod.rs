//! Everything that touches the disk: levels, campaigns, settings, records and the career.

mod career;
mod files;
mod folders;
mod keys;
mod place;
mod profile;
mod records;
mod replace;
mod ring_keys;
mod settings;
mod stored;

pub use career::{CareerFile, Found, Save};
pub use files::{
    cannot_write, file_name, full_path, in_file, inner_folders, keep_original, level_files,
    place_for, read_bytes, read_contents, read_level, set_aside, write_bytes, write_level,
};
pub use folders::Folders;
pub use keys::{Action, Bindings, key_label};
pub use place::{CAMPAIGN_FILE, Place, Shelf, beside, refuse_other_games};
pub use profile::Profile;
pub use records::Record;
pub use replace::clear_drafts_beside;
pub use ring_keys::{Deed, RingKeys};
pub use settings::{
    Bearings, FRAME_RATES, GAME_SPEEDS, Limits, SCALES, Settings, Theme, Voice, Volumes,
};
pub use stored::{Storable, Stored};
