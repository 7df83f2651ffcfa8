//! Everything that touches the disk: levels, campaigns, settings, records and the career.

mod career;
mod keys;
mod level_source;
mod profile;
mod records;
mod ring_keys;
mod settings;
mod stored;
mod versioned;

pub use career::{CareerFile, Found, Save};
pub use keys::{Action, Bindings, key_label};
pub use level_source::{CAMPAIGN_FILE, LevelSource, Shelf, refuse_other_games};
pub use profile::Profile;
pub use records::Record;
pub use ring_keys::{RingAction, RingKeys};
pub use settings::{
    Bearings, FRAME_RATES, GAME_SPEEDS, Limits, SCALES, Settings, Theme, Voice, Volumes,
};
pub use stored::{Storable, Stored};
