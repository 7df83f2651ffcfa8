//! Everything that touches the disk: levels, campaigns, settings, records, games, stamps and the career.

mod career;
mod kept_games;
mod keys;
mod level_source;
mod names;
mod profile;
mod progress;
mod records;
mod ring_keys;
mod settings;
mod stamps;
mod stars;
mod stored;
mod versioned;

pub use career::{CareerFile, Found, Save};
pub use kept_games::{KeptGames, Permanence};
pub use keys::{Action, Bindings, key_label};
pub use level_source::{LevelSource, Opened, PLAYABLE_EXTENSIONS, Shelf, refuse_other_games};
pub use names::{keep_in_my_levels, suggested_stem};
pub use profile::Profile;
pub use progress::{EarlierWins, Fingerprint};
pub use records::Record;
pub use ring_keys::{RingAction, RingKeys};
pub use settings::{Bearings, FRAME_RATES, GAME_SPEEDS, SCALES, Settings, Theme, Voice, Volumes};
pub use stamps::KeptStamps;
pub use stars::Star;
pub use stored::{Storable, Stored};
