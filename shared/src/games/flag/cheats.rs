use crate::{
    games::battlefield::{Battlefield, Event},
    grid::{Cell, Direction, Distances, Edges},
    map::{Map, Tile},
    playtest::Spelt,
    text::{Message, unknown_word},
};

/// Each may be switched at any moment of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub struct Cheats {
    pub god_mode: bool,
    /// The widest assist, and driving through enemies.
    pub easy_move: bool,
    pub unlimited_ammo: bool,
    pub unattainable_flag: bool,
}

impl Cheats {
    fn switches(&mut self) -> [(&'static str, &mut bool); 4] {
        [
            ("god-mode", &mut self.god_mode),
            ("easy-move", &mut self.easy_move),
            ("unlimited-ammo", &mut self.unlimited_ammo),
            ("unattainable-flag", &mut self.unattainable_flag),
        ]
    }
}

/// The names of those that are on, joined by `+`.
impl Spelt for Cheats {
    fn spelling(&self) -> String {
        let mut cheats = *self;
        let on = cheats.switches().into_iter().filter_map(|(name, is_on)| is_on.then_some(name));
        on.collect::<Vec<_>>().join("+")
    }

    fn from_spelling(text: &str) -> Result<Self, Message> {
        let mut cheats = Self::default();
        let known = cheats.switches().map(|(name, _)| name);
        for word in text.split_terminator('+') {
            let switch = cheats.switches().into_iter().find(|(name, _)| *name == word);
            *switch.ok_or_else(|| unknown_word(word, &known))?.1 = true;
        }
        Ok(cheats)
    }
}

/// The red walls of the unattainable flag.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Guard {
    /// Each side that an enemy could ever come from, and while it is walled up, what was there.
    sides: Vec<(Cell, Option<Tile>)>,
}

impl Guard {
    pub(super) fn new(map: &Map, flag: Cell) -> Self {
        let is_passable = |cell: Cell| cell != flag && !map[cell].is_permanent();
        let is_reached = |&side: &Cell| {
            let routes = Distances::new(map.size(), side, Edges::Closed, is_passable);
            map.find(Tile::Entry).any(|entry| routes.steps(entry).is_some())
        };
        let beside = Direction::ALL
            .into_iter()
            .filter_map(|way| map.size().neighbour(flag, way, Edges::Closed));
        Self {
            sides: beside
                .filter(|&side| is_passable(side))
                .filter(is_reached)
                .map(|side| (side, None))
                .collect(),
        }
    }

    /// Raises or lowers the walls. Each waits for its cell to be clear.
    /// Returns whether the map changed.
    pub(super) fn follow(&mut self, is_wanted: bool, field: &mut Battlefield) -> bool {
        let mut has_changed = false;
        for (cell, covered) in &mut self.sides {
            match *covered {
                None if is_wanted && field.is_clear(*cell) => {
                    *covered = Some(std::mem::replace(&mut field.map[*cell], Tile::RedWall));
                }
                Some(tile) if !is_wanted => (field.map[*cell], *covered) = (tile, None),
                _ => continue,
            }
            field.events.push(Event::WallChanged { cell: *cell });
            has_changed = true;
        }
        has_changed
    }
}
