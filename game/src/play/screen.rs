use std::ops::ControlFlow;

use egui::Ui;
use tanchiki_shared::{Level, Message, games::Design};

use super::{
    cards::Host,
    seeds::random_seed,
    session::Session,
    tanchiki::TanchikiView,
    trail::Trail,
    view::{Start, View},
};
use crate::storage::Profile;

/// A level of any game being played. It has its own copy of the level.
pub enum PlayScreen {
    Tanchiki(Session<TanchikiView>),
}

impl PlayScreen {
    /// Starts a level, or says why it cannot be played.
    pub fn start(level: &Level, start: Start, host: Host) -> Result<Self, Message> {
        let fixed_seed = start.seed.or(level.seed);
        let seed = fixed_seed.unwrap_or_else(random_seed);
        Ok(match &level.design {
            Design::Tanchiki(setup) => Self::Tanchiki(Session::new(
                TanchikiView::new(setup.clone(), start.origin, seed)?,
                level,
                host,
                fixed_seed,
            )),
        })
    }

    /// Plays and draws one frame. Breaks when the player leaves.
    pub fn show(&mut self, ui: &mut Ui, profile: &mut Profile) -> Result<ControlFlow<()>, Message> {
        match self {
            Self::Tanchiki(session) => session.show(ui, profile),
        }
    }

    /// The player's way through the level as it was designed, which is its first round.
    pub fn trail(&self) -> &Trail {
        match self {
            Self::Tanchiki(session) => session.view().trail(),
        }
    }
}
