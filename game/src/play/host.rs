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
    /// A career on the Ring, where a level is saved rather than retried.
    Career,
    Editor,
}

impl Host {
    pub(super) fn way_out(&self) -> Message {
        match self {
            Self::Game { .. } => message!("menu"),
            Self::Career => message!("save-and-leave"),
            Self::Editor => message!("back-to-editor"),
        }
    }
}

/// The name that a record is kept under.
pub fn record_name(game: GameKind, players: Players, place: &str) -> String {
    let players = if game.is_for_two() { players.count() } else { 1 };
    format!("{}/{players}/{place}", game.name())
}
