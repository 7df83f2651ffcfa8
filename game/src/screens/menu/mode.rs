use tanchiki_shared::{
    Message,
    internal::games::{Design, GameKind, TileDesign, tanchiki::Pace},
    message,
};

use crate::play::pace_label;

/// A way to play a game outside its campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Plain,
    AtPace(Pace),
    Endless,
}

impl Mode {
    pub(super) fn all_of(game: GameKind) -> Vec<Self> {
        match game {
            GameKind::Tanchiki => Pace::ALL.map(Self::AtPace).into(),
            GameKind::Towers => vec![Self::Plain, Self::Endless],
            GameKind::Flag | GameKind::Ring => vec![Self::Plain],
        }
    }

    pub(crate) fn label(self, game: GameKind) -> Message {
        match self {
            Self::Plain => game.label(),
            Self::AtPace(pace) => pace_label(pace),
            Self::Endless => message!("endless"),
        }
    }

    pub(super) fn hint(self, game: GameKind) -> Message {
        match self {
            Self::AtPace(Pace::Classic) => message!("pace-classic-hint"),
            Self::AtPace(Pace::Arcade) => message!("pace-arcade-hint"),
            Self::Endless => message!("endless-hint"),
            Self::Plain if game == GameKind::Ring => message!("ring-hint"),
            Self::Plain => message!("generated-hint"),
        }
    }

    /// What stands for its generated levels among the player's records.
    pub(crate) fn place(self) -> String {
        match self {
            Self::Plain => "generated".to_owned(),
            Self::AtPace(pace) => format!("generated:{}", pace.name()),
            Self::Endless => "generated:endless".to_owned(),
        }
    }

    pub(crate) fn applied_to(self, design: Design) -> Design {
        match (self, design) {
            (Self::AtPace(pace), Design::Tiles(TileDesign::Tanchiki(mut setup))) => {
                setup.tuning.pace = pace;
                Design::Tiles(TileDesign::Tanchiki(setup))
            }
            (Self::Endless, Design::Tiles(TileDesign::Towers(setup))) => {
                Design::Tiles(TileDesign::Towers(setup.endless()))
            }
            (_, design) => design,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stored_records_of_generated_levels_keep_their_names() {
        let places =
            [Mode::Plain, Mode::AtPace(Pace::Classic), Mode::AtPace(Pace::Arcade)].map(Mode::place);
        assert_eq!(places, ["generated", "generated:Classic", "generated:Arcade"]);
    }
}
