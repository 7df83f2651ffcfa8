//! The objects of the palette.

use egui::Key;
use tanchiki_shared::{
    Cell, Message,
    internal::games::{
        TileGame,
        objects::{Colour, Duty, PickupKind, PlacedTank, Signal, Thing},
    },
    message,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Key,
    Switch,
    Door,
    Guard,
    Patrol,
    Teleport,
    Mine,
    Sign,
    Star,
    Pickup(PickupKind),
}

impl Item {
    /// In the order of the palette.
    pub fn all_of(game: TileGame) -> impl Iterator<Item = Self> {
        use Item::{Door, Guard, Key, Mine, Patrol, Pickup, Sign, Star, Switch, Teleport};
        let all = [Key, Switch, Door, Guard, Patrol, Teleport, Mine, Sign, Star];
        let all = all.into_iter().chain(PickupKind::ALL.map(Pickup));
        all.filter(move |item| game.takes(&item.thing(Signal::default())))
    }

    /// The one that `thing` is most like.
    pub fn of(thing: &Thing) -> Self {
        match thing {
            Thing::Key { .. } => Self::Key,
            Thing::Switch { .. } => Self::Switch,
            Thing::Door { .. } => Self::Door,
            Thing::Teleport { .. } => Self::Teleport,
            Thing::Mine => Self::Mine,
            Thing::Star => Self::Star,
            Thing::Pickup { kind } => Self::Pickup(*kind),
            Thing::Sign { .. } => Self::Sign,
            Thing::Tank(PlacedTank { duty: Duty::Patrol(_), .. }) => Self::Patrol,
            Thing::Tank(_) => Self::Guard,
        }
    }

    pub fn thing(self, signal: Signal) -> Thing {
        let tank = |colour, duty| Thing::Tank(PlacedTank { duty, ..PlacedTank::new(colour) });
        match self {
            Self::Key => Thing::Key { gives: signal },
            Self::Switch => Thing::Switch { gives: signal },
            Self::Door => Thing::Door { opens_on: signal },
            Self::Guard => tank(Colour::Red, Duty::Guard),
            Self::Patrol => tank(Colour::White, Duty::Patrol(Vec::new())),
            Self::Teleport => Thing::Teleport { to: Cell::default() },
            Self::Mine => Thing::Mine,
            Self::Sign => Thing::Sign { text: String::new() },
            Self::Star => Thing::Star,
            Self::Pickup(kind) => Thing::Pickup { kind },
        }
    }

    fn id(self) -> String {
        match self {
            Self::Pickup(kind) => kind.name().to_lowercase(),
            _ => format!("{self:?}").to_lowercase(),
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Key | Self::Switch | Self::Door | Self::Guard | Self::Patrol => {
                message!(format!("item-{}", self.id()))
            }
            _ => self.thing(Signal::default()).label(),
        }
    }

    /// What it does in the game.
    pub fn purpose(self) -> Message {
        message!(format!("purpose-{}", self.id()))
    }

    /// How it is put down.
    pub fn hint(self) -> Message {
        match self {
            Self::Guard | Self::Patrol | Self::Teleport | Self::Sign => {
                message!(format!("hint-{}", self.id()))
            }
            _ => message!("hint-object"),
        }
    }

    pub(crate) fn key(self) -> Option<Key> {
        Some(match self {
            Self::Key => Key::K,
            Self::Switch => Key::H,
            Self::Door => Key::O,
            Self::Guard => Key::G,
            Self::Patrol => Key::A,
            Self::Teleport => Key::T,
            _ => return None,
        })
    }
}
