//! What a click on an arena places.

use egui::Key;
use tanchiki_shared::{
    Message,
    internal::games::ring::{BonusKind, Crew, Thing},
    message,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ArenaTool {
    #[default]
    Choose,
    Tank,
    Fortress,
    Bonus,
}

impl ArenaTool {
    pub(crate) const ALL: [Self; 4] = [Self::Choose, Self::Tank, Self::Fortress, Self::Bonus];

    pub(super) fn key(self) -> Key {
        match self {
            Self::Choose => Key::V,
            Self::Tank => Key::T,
            Self::Fortress => Key::F,
            Self::Bonus => Key::B,
        }
    }

    pub(crate) fn label(self) -> Message {
        match self {
            Self::Choose => message!("choose-and-move"),
            Self::Tank => message!("thing-tank"),
            Self::Fortress => message!("thing-fortress"),
            Self::Bonus => message!("thing-bonus"),
        }
    }
}

pub(crate) fn name_of(thing: &Thing) -> Message {
    match thing {
        Thing::Tank(_) => ArenaTool::Tank.label(),
        Thing::Fortress => ArenaTool::Fortress.label(),
        Thing::Bonus(_) => ArenaTool::Bonus.label(),
    }
}

/// The tool in hand, and what the next tank and the next bonus will be.
#[derive(Clone, Debug)]
pub(crate) struct ArenaToolSettings {
    pub(crate) tool: ArenaTool,
    crew: Crew,
    bonus: BonusKind,
}

impl Default for ArenaToolSettings {
    fn default() -> Self {
        Self { tool: ArenaTool::default(), crew: Crew::default(), bonus: BonusKind::Armour }
    }
}

impl ArenaToolSettings {
    pub(crate) fn thing_for(&self, tool: ArenaTool) -> Option<Thing> {
        match tool {
            ArenaTool::Choose => None,
            ArenaTool::Tank => Some(Thing::Tank(self.crew.clone())),
            ArenaTool::Fortress => Some(Thing::Fortress),
            ArenaTool::Bonus => Some(Thing::Bonus(self.bonus)),
        }
    }

    pub(crate) fn remember(&mut self, thing: Thing) {
        match thing {
            Thing::Tank(crew) => self.crew = crew,
            Thing::Bonus(kind) => self.bonus = kind,
            Thing::Fortress => {}
        }
    }
}
