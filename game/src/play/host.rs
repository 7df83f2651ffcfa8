use tanchiki_shared::{
    Message,
    games::{GameKind, battlefield::Players},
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
    },
    /// A career on the Ring, where a level is saved rather than retried.
    Career,
    Editor,
}

impl Host {
    pub(super) fn way_out(&self) -> Message {
        match self {
            Self::Game { .. } => message!("menu"),
            Self::Campaign { .. } => message!("all-levels"),
            Self::Career => message!("save-and-leave"),
            Self::Editor => message!("back-to-editor"),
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
