//! Where a generator would rather put its walls.

use std::{collections::BinaryHeap, str::FromStr};

use pathfinding::prelude::kruskal_indices;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    chance::Chance,
    grid::{Cell, Grid, Size},
    message,
    text::{Message, unknown_word},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    #[default]
    Scatter,
    Rooms,
    Caves,
    Maze,
}

/// The rank of a cell that gets a wall only when no other is left.
const LAST: u32 = u32::MAX;

impl Layout {
    pub const ALL: [Self; 4] = [Self::Scatter, Self::Rooms, Self::Caves, Self::Maze];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self) -> Message {
        message!(format!("layout-{}", self.name()))
    }

    /// The lower a cell's rank, the sooner it gets a wall, so that any amount of them makes a shape.
    /// `density` is the share of the cells that are to have one.
    pub(crate) fn ranks(self, size: Size, density: f64, chance: &mut Chance) -> Option<Grid<u32>> {
        match self {
            Self::Scatter => None,
            Self::Rooms => Some(rooms(size, chance)),
            Self::Caves => Some(caves(size, chance)),
            Self::Maze => Some(maze(size, density, chance)),
        }
    }
}

impl FromStr for Layout {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|layout| layout.name().eq_ignore_ascii_case(text));
        known.ok_or_else(|| unknown_word(text, &Self::ALL.map(Self::name)))
    }
}

/// Parts the largest room again and again, by a wall with a door in it.
fn rooms(size: Size, chance: &mut Chance) -> Grid<u32> {
    const LEAST_SIDE: i32 = 2;
    let entry = |first: Cell, last: Cell| {
        let span = last - first + Cell::new(1, 1);
        (span.column * span.row, [first.column, first.row, last.column, last.row])
    };
    let (mut ranks, mut rank) = (Grid::filled(size, LAST), 0);
    let mut rooms = BinaryHeap::from([entry(Cell::default(), size.last_cell())]);
    while let Some((_, [left, top, right, bottom])) = rooms.pop() {
        let is_wide = right - left >= bottom - top;
        let (along, across) =
            if is_wide { ((left, right), (top, bottom)) } else { ((top, bottom), (left, right)) };
        let margin = LEAST_SIDE.max((along.1 - along.0) / 3);
        let Ok(choices @ 1..) = u32::try_from(along.1 - along.0 + 1 - 2 * margin) else { continue };
        let line = along.0 + margin + chance.below(choices) as i32;
        let door = across.0 + chance.below((across.1 - across.0 + 1) as u32) as i32;
        let cell = |along, across| {
            if is_wide { Cell::new(along, across) } else { Cell::new(across, along) }
        };
        for at in (across.0..=across.1).filter(|&at| at != door) {
            (ranks[cell(line, at)], rank) = (rank, rank + 1);
        }
        rooms.push(entry(cell(along.0, across.0), cell(line - 1, across.1)));
        rooms.push(entry(cell(line + 1, across.0), cell(along.1, across.1)));
    }
    ranks
}

/// Noise that is smoothed, whose hollows are the rock.
fn caves(size: Size, chance: &mut Chance) -> Grid<u32> {
    const SMOOTHINGS: usize = 2;
    let smoothed = |noise: Grid<u32>, _| {
        let around = |cell: Cell| (cell - Cell::new(1, 1)).through(cell + Cell::new(1, 1));
        Grid::from_fn(size, |cell| around(cell).map(|near| noise[size.wrap(near)]).sum())
    };
    (0..SMOOTHINGS).fold(Grid::from_fn(size, |_| chance.below(1000)), smoothed)
}

/// With one way between any two places, and corridors as wide as the amount of wall leaves them.
fn maze(size: Size, density: f64, chance: &mut Chance) -> Grid<u32> {
    let pitch = ((0.85 / density) as i32).clamp(2, size.width.max(2));
    let lattice = Size::new((size.width + pitch - 1) / pitch, (size.height + pitch - 1) / pitch);
    let number = |room: Cell| (room.row * lattice.width + room.column) as usize;
    let pairs =
        lattice.cells().flat_map(|room| [Cell::new(1, 0), Cell::new(0, 1)].map(|way| (room, way)));
    let mut walls: Vec<(Cell, Cell)> =
        pairs.filter(|&(room, way)| lattice.contains(room + way)).collect();
    chance.shuffle(&mut walls);
    let links: Vec<_> = walls
        .iter()
        .zip(0..)
        .map(|(&(room, way), nth)| (number(room), number(room + way), nth))
        .collect();
    let mut is_open = vec![false; walls.len()];
    kruskal_indices(lattice.area(), &links)
        .for_each(|(.., nth): (_, _, usize)| is_open[nth] = true);

    let mut standing: Vec<_> =
        walls.into_iter().zip(is_open).filter(|(_, is_open)| !is_open).map(|it| it.0).collect();
    chance.shuffle(&mut standing);
    let mut ranks = Grid::filled(size, LAST);
    for (rank, (room, way)) in (0..).zip(standing) {
        let post = Cell::new((room.column + 1) * pitch - 1, (room.row + 1) * pitch - 1);
        for cell in size.cells_between(post - Cell::new(way.row * pitch, way.column * pitch), post)
        {
            ranks[cell] = ranks[cell].min(rank);
        }
    }
    ranks
}
