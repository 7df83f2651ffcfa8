//! Tiles, and maps as rows of characters.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    grid::{Cell, Direction, Grid, Size},
    message,
    text::Message,
};

/// The lengths that a level's sides may have, in cells.
pub const SIDES: RangeInclusive<i32> = 4..=512;

/// The size of a new level unless another is asked for.
pub const USUAL_SIZE: Size = Size::new(20, 20);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Ground,
    Concrete,
    Metal,
    RedWall,
    Hedgehog,
    GreenBush,
    GreyBush,
    Base,
    Finish,
    Flag,
    Entry,
    WhiteTank,
    RedTank,
    Road,
    Water,
    Ice,
    ArrowUp,
    ArrowRight,
    ArrowDown,
    ArrowLeft,
}

impl Tile {
    pub const ALL: [Self; 20] = [
        Self::Ground,
        Self::Concrete,
        Self::Metal,
        Self::RedWall,
        Self::Hedgehog,
        Self::GreenBush,
        Self::GreyBush,
        Self::Base,
        Self::Finish,
        Self::Flag,
        Self::Entry,
        Self::WhiteTank,
        Self::RedTank,
        Self::Road,
        Self::Water,
        Self::Ice,
        Self::ArrowUp,
        Self::ArrowRight,
        Self::ArrowDown,
        Self::ArrowLeft,
    ];

    /// In the order of [`Direction::ALL`].
    const ARROWS: [Self; 4] = [Self::ArrowUp, Self::ArrowRight, Self::ArrowDown, Self::ArrowLeft];

    fn spelling(self) -> (char, &'static str) {
        match self {
            Self::Ground => ('.', "ground"),
            Self::Concrete => ('%', "concrete"),
            Self::Metal => ('#', "metal"),
            Self::RedWall => ('=', "red_wall"),
            Self::Hedgehog => ('X', "hedgehog"),
            Self::GreenBush => ('&', "green_bush"),
            Self::GreyBush => (':', "grey_bush"),
            Self::Base => ('B', "base"),
            Self::Finish => ('F', "finish"),
            Self::Flag => ('P', "flag"),
            Self::Entry => ('E', "entry"),
            Self::WhiteTank => ('W', "white_tank"),
            Self::RedTank => ('R', "red_tank"),
            Self::Road => ('+', "road"),
            Self::Water => ('~', "water"),
            Self::Ice => ('_', "ice"),
            Self::ArrowUp => ('^', "arrow_up"),
            Self::ArrowRight => ('>', "arrow_right"),
            Self::ArrowDown => ('v', "arrow_down"),
            Self::ArrowLeft => ('<', "arrow_left"),
        }
    }

    /// The tile's character in a level file.
    pub fn symbol(self) -> char {
        self.spelling().0
    }

    /// The tile's name in JSON and on the command line.
    pub fn name(self) -> &'static str {
        self.spelling().1
    }

    pub fn label(self) -> Message {
        message!(format!("tile-{}", self.name()))
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = if symbol == ' ' { '.' } else { symbol };
        Self::ALL.into_iter().find(|tile| tile.symbol().eq_ignore_ascii_case(&symbol))
    }

    pub fn stops_tanks(self) -> bool {
        self.stops_shells() || matches!(self, Self::Hedgehog | Self::Water)
    }

    pub fn stops_shells(self) -> bool {
        matches!(self, Self::Concrete | Self::Metal | Self::RedWall)
    }

    /// Whether it stops tanks however much it is shot.
    pub fn is_permanent(self) -> bool {
        self.stops_tanks() && self != Self::Concrete
    }

    pub fn is_bush(self) -> bool {
        matches!(self, Self::GreenBush | Self::GreyBush)
    }

    /// Whether a tank may be put on it at the start.
    pub fn is_vacant(self) -> bool {
        self == Self::Ground || self.is_bush()
    }

    /// Whether an object may stand on it.
    pub fn bears_objects(self) -> bool {
        self.is_vacant() || self.is_one_way()
    }

    pub fn is_tank(self) -> bool {
        matches!(self, Self::WhiteTank | Self::RedTank)
    }

    /// Where it points, if it is an arrow.
    pub fn arrow(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self == Self::ARROWS[way as usize])
    }

    /// What it becomes when the map is turned or flipped, and each direction with it.
    pub fn turned(self, turn: impl FnOnce(Direction) -> Direction) -> Self {
        self.arrow().map_or(self, |way| Self::ARROWS[turn(way) as usize])
    }

    pub(crate) fn points_against(self, way: Direction) -> bool {
        self == Self::ARROWS[way.turned(2) as usize]
    }

    /// Whether a tank that drives onto it may be unable to come back.
    pub(crate) fn is_one_way(self) -> bool {
        self == Self::Ice || Self::ARROWS.contains(&self)
    }
}

pub type Map = Grid<Tile>;

/// What is wrong with some rows of a map, and at which cell.
#[derive(Debug)]
pub struct RowError {
    pub cell: Cell,
    pub cause: Message,
}

/// A size that a level may have, or why it may not.
pub fn level_size(width: usize, height: usize) -> Result<Size, Message> {
    let side = |cells: usize| i32::try_from(cells).ok().filter(|cells| SIDES.contains(cells));
    let (columns, rows) = side(width).zip(side(height)).ok_or_else(|| size_error(width, height))?;
    Ok(Size::new(columns, rows))
}

fn size_error(width: usize, height: usize) -> Message {
    message!(
        "bad-size",
        width = width,
        height = height,
        least = *SIDES.start(),
        most = *SIDES.end()
    )
}

impl Map {
    /// Reads rows of tile characters. They may be fewer or shorter than a level's.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, RowError> {
        let lengths: Vec<usize> = rows.iter().map(|row| row.as_ref().chars().count()).collect();
        // Trimming shortens most rows, and leaves the longest as it was.
        let has_spaces = rows.iter().any(|row| row.as_ref().contains(' '));
        let longest = lengths.iter().copied().max().filter(|_| has_spaces);
        let (width, height) = (longest.unwrap_or_else(|| commonest(&lengths)), rows.len());
        if width == 0 || width.max(height) > *SIDES.end() as usize {
            return Err(RowError { cell: Cell::default(), cause: size_error(width, height) });
        }
        let mut map = Self::filled(Size::new(width as i32, height as i32), Tile::Ground);
        for ((row, text), length) in (0..).zip(rows).zip(lengths) {
            for (column, symbol) in (0..).zip(text.as_ref().chars()) {
                let cell = Cell::new(column, row);
                let tile = Tile::from_symbol(symbol).ok_or_else(|| unknown_symbol(symbol, cell))?;
                if map.size().contains(cell) {
                    map[cell] = tile;
                }
            }
            if length != width {
                let cause = if has_spaces {
                    message!("trimmed-row", row = row, length = length, width = width)
                } else {
                    message!("ragged-row", row = row, length = length, width = width)
                };
                return Err(RowError { cell: Cell::new(0, row), cause });
            }
        }
        Ok(map)
    }

    pub fn to_rows(&self) -> Vec<String> {
        self.rows().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }

    /// The cells that hold `tile`, in reading order.
    pub fn find(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.cells_where(move |found| found == tile)
    }

    /// Whether a tank that drives into `cell` in this direction gets in, shooting as needed. Shells
    /// end at the edges, so concrete cannot be shot from across one.
    pub(crate) fn can_be_forced(&self, cell: Cell, direction: Direction) -> bool {
        match self[cell] {
            Tile::Concrete => self.size().contains(cell.step(direction.turned(2))),
            tile => !tile.is_permanent(),
        }
    }

    /// Whether a tank can slide into `cell`, so that it matters if a wall stands there.
    pub(crate) fn is_beside_ice(&self, cell: Cell) -> bool {
        Direction::ALL.into_iter().any(|way| self.get(cell.step(way)) == Some(Tile::Ice))
    }

    pub fn census(&self) -> Census {
        let mut counts = [0; Tile::ALL.len()];
        for &tile in self.values() {
            counts[tile as usize] += 1;
        }
        Census(counts)
    }
}

/// How many cells of a map hold each tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census([u32; Tile::ALL.len()]);

impl Census {
    pub fn of(&self, tile: Tile) -> u32 {
        self.0[tile as usize]
    }
}

/// The length that most rows have, so that a ragged first row is blamed and not all the others.
fn commonest(lengths: &[usize]) -> usize {
    let sample = &lengths[..lengths.len().min(*SIDES.end() as usize)];
    let votes = |length: &&usize| sample.iter().filter(|other| other == length).count();
    sample.iter().rev().max_by_key(votes).copied().unwrap_or(0)
}

pub(crate) fn unknown_symbol(symbol: char, cell: Cell) -> RowError {
    let cause = message!(
        "unknown-symbol",
        symbol = symbol.escape_debug().to_string(),
        code = format!("U+{:04X}", u32::from(symbol)),
        cell = cell.to_string(),
        known = Tile::ALL.map(|tile| tile.symbol().to_string()).join(" "),
    );
    RowError { cell, cause }
}
