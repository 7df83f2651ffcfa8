use tanchiki_shared::{
    Message,
    internal::games::{GameKind, battlefield::Players},
    message,
};

/// Which program shows the play screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Host {
    /// `place` tells the level from others among the player's records.
    Game {
        place: String,
    },
    /// A level of a campaign has one round. `place` is as for a game.
    Campaign {
        place: String,
        has_next: bool,
        /// Every other level has been won.
        is_the_last_to_win: bool,
    },
    /// A career on the Ring, where a level is saved rather than retried.
    Career,
    Editor,
    /// A play-test from a campaign's tab, which goes as it would in the campaign.
    CampaignEditor {
        has_next: bool,
    },
}

impl Host {
    pub(super) fn is_editor(&self) -> bool {
        matches!(self, Self::Editor | Self::CampaignEditor { .. })
    }

    pub(super) fn way_out(&self) -> Message {
        match self {
            Self::Game { .. } => message!("menu"),
            Self::Campaign { .. } => message!("all-levels"),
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
