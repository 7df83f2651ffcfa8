//! What the player is pointing at and holding. Keys, clicks and buttons all come through here.

use tanchiki_shared::{
    Cell,
    internal::games::towers::{Order, Targeting, Tower, TowerKind, World},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    Take(TowerKind),
    LetGo,
    /// The pointer has moved onto this cell, or off the map.
    Point(Option<Cell>),
    /// A finger hides what it is on, so it only points the first time.
    Tap(Cell),
    MoveBy(Cell),
    NextTower,
    PreviousTower,
    /// Builds or chooses at the cursor.
    Press {
        keeps_holding: bool,
    },
    Upgrade,
    Research,
    Sell,
    UndoSale,
    Target(Targeting),
    NextTargeting,
    CallWave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cursor {
    Hidden,
    Pointer,
    Keyboard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Grip {
    Empty,
    Holding(TowerKind),
    Chosen(Cell),
}

pub(super) struct BuildCursor {
    cell: Cell,
    cursor: Cursor,
    grip: Grip,
}

impl BuildCursor {
    pub(super) fn new(cell: Cell) -> Self {
        Self { cell, cursor: Cursor::Hidden, grip: Grip::Empty }
    }

    pub(super) fn cursor(&self) -> Option<Cell> {
        (self.cursor != Cursor::Hidden).then_some(self.cell)
    }

    pub(super) fn keyboard_cursor(&self) -> Option<Cell> {
        (self.cursor == Cursor::Keyboard).then_some(self.cell)
    }

    /// The kind that a press would build.
    pub(super) fn held(&self) -> Option<TowerKind> {
        match self.grip {
            Grip::Holding(kind) => Some(kind),
            Grip::Empty | Grip::Chosen(_) => None,
        }
    }

    pub(super) fn chosen<'a>(&self, world: &'a World) -> Option<&'a Tower> {
        match self.grip {
            Grip::Chosen(cell) => world.economy().tower_at(cell),
            Grip::Empty | Grip::Holding(_) => None,
        }
    }

    /// Whether a finger has pointed at a place where what is held can be built.
    pub(super) fn would_build_by_a_tap(&self, world: &World) -> bool {
        self.cursor == Cursor::Pointer
            && self.held().is_some_and(|kind| self.can_build(kind, world))
    }

    fn can_build(&self, kind: TowerKind, world: &World) -> bool {
        world.economy().check_building(kind, self.cell, world.map(), world.rules()).is_ok()
    }

    pub(super) fn is_empty(&self, world: &World) -> bool {
        self.held().is_none() && self.chosen(world).is_none()
    }

    /// Gives the order that the intent comes to, if any.
    pub(super) fn follow(&mut self, intent: Intent, world: &World) -> Option<Order> {
        let chosen = self.chosen(world);
        match intent {
            Intent::Take(kind) => {
                self.grip = Grip::Holding(kind);
                self.show_cursor();
            }
            Intent::LetGo => self.grip = Grip::Empty,
            Intent::Point(Some(cell)) => (self.cell, self.cursor) = (cell, Cursor::Pointer),
            Intent::Point(None) => self.cursor = Cursor::Hidden,
            Intent::Tap(cell) => {
                let is_confirmed = (self.cell, self.cursor) == (cell, Cursor::Pointer);
                (self.cell, self.cursor) = (cell, Cursor::Pointer);
                if is_confirmed || self.held().is_none() || world.economy().tower_at(cell).is_some()
                {
                    let order = self.press(false, world);
                    // On a phone the new tower's buttons would take the place of the cards, with Sell under the thumb.
                    if order.is_some() && self.held().is_none() {
                        self.grip = Grip::Empty;
                    }
                    return order;
                }
            }
            Intent::MoveBy(way) => self.go_to(world.map().size().clamp(self.cell + way)),
            Intent::NextTower => self.choose_next(world.economy().towers().iter()),
            Intent::PreviousTower => self.choose_next(world.economy().towers().iter().rev()),
            Intent::Press { keeps_holding } => return self.press(keeps_holding, world),
            Intent::Upgrade => return Some(Order::Upgrade(chosen?.cell)),
            Intent::Sell => return Some(Order::Sell(chosen?.cell)),
            Intent::Research => {
                return self.held().or(chosen.map(|tower| tower.kind)).map(Order::Research);
            }
            Intent::Target(targeting) => return Some(Order::Target(targeting, chosen?.cell)),
            Intent::NextTargeting => {
                let next = (chosen?.targeting as usize + 1) % Targeting::ALL.len();
                return Some(Order::Target(Targeting::ALL[next], chosen?.cell));
            }
            Intent::UndoSale => return Some(Order::UndoSale),
            Intent::CallWave => return Some(Order::CallWave),
        }
        None
    }

    /// While no orders are taken, a tower can still be chosen and looked at.
    pub(super) fn browse(&mut self, intents: Vec<Intent>, world: &World) {
        if self.held().is_some() {
            self.grip = Grip::Empty;
        }
        for intent in intents {
            self.follow(intent, world);
        }
    }

    fn show_cursor(&mut self) {
        if self.cursor == Cursor::Hidden {
            self.cursor = Cursor::Keyboard;
        }
    }

    /// With nothing held, the keyboard chooses whichever tower it is on.
    fn go_to(&mut self, cell: Cell) {
        (self.cell, self.cursor) = (cell, Cursor::Keyboard);
        if self.held().is_none() {
            self.grip = Grip::Chosen(cell);
        }
    }

    fn choose_next<'a>(&mut self, towers: impl Iterator<Item = &'a Tower> + Clone) {
        let cells = towers.map(|tower| tower.cell);
        let later = cells.clone().skip_while(|&cell| self.grip != Grip::Chosen(cell)).skip(1);
        if let Some(cell) = later.chain(cells).next() {
            self.grip = Grip::Empty;
            self.go_to(cell);
        }
    }

    /// A tower that cannot be built stays in the hand.
    fn press(&mut self, keeps_holding: bool, world: &World) -> Option<Order> {
        self.show_cursor();
        let kind = self.held().filter(|_| world.economy().tower_at(self.cell).is_none());
        if kind.is_none_or(|kind| !keeps_holding && self.can_build(kind, world)) {
            self.grip = Grip::Chosen(self.cell);
        }
        kind.map(|kind| Order::Build(kind, self.cell))
    }
}
