use std::ops::ControlFlow;

use egui::Ui;
use tanchiki_shared::{
    Level, Message,
    games::{Design, GameKind},
    message,
};

use super::{
    flag::FlagView,
    host::Host,
    seeds::random_seed,
    session::{Billing, Session},
    tanchiki::TanchikiView,
    trail::Trail,
    view::{Start, Terms, View},
};
use crate::{
    sound::Speaker,
    storage::{Profile, Settings},
};

/// A level of any game being played. It has its own copy of the level.
pub enum PlayScreen {
    Tanchiki(Box<Session<TanchikiView>>),
    Flag(Box<Session<FlagView>>),
}

impl PlayScreen {
    /// Starts a level, or says why it cannot be played.
    pub fn start(
        level: &Level,
        start: Start,
        host: Host,
        settings: &Settings,
    ) -> Result<Self, Message> {
        let fixed_seed = start.seed.or(level.seed);
        let terms = Terms::new(fixed_seed.unwrap_or_else(random_seed), settings);
        let billing = Billing {
            title: level.name.clone(),
            description: level.description.clone(),
            goal: goal_of(level.design.kind()),
            host,
            fixed_seed,
        };
        Ok(match level.design.clone() {
            Design::Tanchiki(setup) => {
                let view = TanchikiView::new(setup, start.origin, terms)?;
                Self::Tanchiki(Session::new(view, billing, terms).into())
            }
            Design::Flag(setup) => {
                Self::Flag(Session::new(FlagView::new(setup, terms)?, billing, terms).into())
            }
        })
    }

    /// Plays and draws one frame. Breaks when the player leaves.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Result<ControlFlow<()>, Message> {
        match self {
            Self::Tanchiki(session) => session.show(ui, profile, speaker),
            Self::Flag(session) => session.show(ui, profile, speaker),
        }
    }

    /// The first player's way through the level as it was designed.
    pub fn trail(&self) -> &Trail {
        match self {
            Self::Tanchiki(session) => session.view().trail(),
            Self::Flag(session) => session.view().trail(),
        }
    }
}

/// A line on what to do in a game.
pub fn goal_of(game: GameKind) -> Message {
    match game {
        GameKind::Tanchiki => message!("tanchiki-goal"),
        GameKind::Flag => message!("flag-goal"),
    }
}
