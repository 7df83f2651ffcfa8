use std::path::PathBuf;

use tanchiki_shared::{
    Message,
    internal::{
        games::{GameKind, battlefield::Players},
        level::Level,
    },
    message,
};
use tanchiki_ui::{storage::LevelSource, window::Handover};

/// Which program shows the play screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Host {
    /// `place` tells the level from others among the player's records.
    Game {
        place: String,
        /// The level's own, if it has one.
        file: Option<PathBuf>,
    },
    /// A level of a campaign has one round. `place` and `file` are as for a game.
    Campaign {
        place: String,
        file: Option<PathBuf>,
        /// The campaign's.
        name: String,
        /// All that the campaign has.
        levels: Vec<LevelSource>,
        /// Counts from 1.
        number: usize,
        has_next: bool,
        /// It is a newcomer's first level, so it prompts for each key in turn and lists none.
        is_lesson: bool,
        /// What to say of a victory, if every other level has been won.
        ending: Option<Message>,
    },
    /// A career on the Ring, where a level is saved rather than retried.
    Career,
    /// The game, showing recorded games that it was given.
    Viewer,
    Editor,
    /// A play-test from a campaign's tab, which goes as it would in the campaign.
    CampaignEditor {
        has_next: bool,
    },
}

impl Host {
    pub(crate) fn of_source(source: &LevelSource) -> Self {
        Self::Game { place: source.key(), file: source.file().map(Into::into) }
    }

    /// For a level that has no file.
    pub(crate) fn at(place: String) -> Self {
        Self::Game { place, file: None }
    }

    /// How a player gets `level` into the editor, unless they are there already.
    pub(super) fn handover(&self, level: &Level) -> Option<Handover> {
        let (Self::Game { file, .. } | Self::Campaign { file, .. }) = self else { return None };
        Some(Handover::Edit { level: level.clone().into(), file: file.clone() })
    }

    pub(super) fn is_lesson(&self) -> bool {
        matches!(self, Self::Campaign { is_lesson: true, .. })
    }

    pub(super) fn is_editor(&self) -> bool {
        matches!(self, Self::Editor | Self::CampaignEditor { .. })
    }

    /// Whether it is somebody's own game that is played there, and not a test or a recording.
    pub(super) fn is_players(&self) -> bool {
        matches!(self, Self::Game { .. } | Self::Campaign { .. } | Self::Career)
    }

    pub(super) fn way_out(&self) -> Message {
        match self {
            Self::Game { .. } => message!("menu"),
            Self::Campaign { .. } => message!("all-levels"),
            Self::Viewer => message!("back"),
            Self::Career => message!("save-and-leave"),
            Self::Editor | Self::CampaignEditor { .. } => message!("back-to-editor"),
        }
    }
}

/// How the player has left the play screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Back,
    NextLevel,
}

/// The name that a record is kept under.
pub fn record_name(game: GameKind, players: Players, place: &str) -> String {
    let players = if game.is_for_two() { players.count() } else { 1 };
    format!("{}/{players}/{place}", game.name())
}
