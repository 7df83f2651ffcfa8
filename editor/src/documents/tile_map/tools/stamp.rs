use tanchiki_shared::{
    Cell, Message,
    internal::{
        grid::{Grid, Size},
        map::{Map, Tile},
    },
    message,
};

use super::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    FlipAcross,
    FlipDown,
    Clockwise,
    Anticlockwise,
}

impl Turn {
    pub const ALL: [Self; 4] =
        [Self::FlipAcross, Self::FlipDown, Self::Clockwise, Self::Anticlockwise];

    pub fn label(self) -> Message {
        match self {
            Self::FlipAcross => message!("flip-across"),
            Self::FlipDown => message!("flip-down"),
            Self::Clockwise => message!("rotate-clockwise"),
            Self::Anticlockwise => message!("rotate-anticlockwise"),
        }
    }

    /// Where a cell of a grid of this size goes.
    pub(super) fn of_cell(self, Cell { column, row }: Cell, size: Size) -> Cell {
        let last = size.last_cell();
        match self {
            Self::FlipAcross => Cell::new(last.column - column, row),
            Self::FlipDown => Cell::new(column, last.row - row),
            Self::Clockwise => Cell::new(last.row - row, column),
            Self::Anticlockwise => Cell::new(row, last.column - column),
        }
    }

    pub(super) fn of<T: Copy>(self, grid: &Grid<T>) -> Grid<T> {
        let on_its_side = Size::new(grid.size().height, grid.size().width);
        let (size, back) = match self {
            Self::FlipAcross | Self::FlipDown => (grid.size(), self),
            Self::Clockwise => (on_its_side, Self::Anticlockwise),
            Self::Anticlockwise => (on_its_side, Self::Clockwise),
        };
        Grid::from_fn(size, |to| grid[back.of_cell(to, size)])
    }
}

/// Tiles taken off a map, with holes where none was selected.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp(Grid<Option<Tile>>);

impl Stamp {
    /// The selected tiles, and the cell of their top left corner.
    pub(super) fn lift(map: &Map, selection: &Area) -> Option<(Self, Cell)> {
        let (first, last) = Cell::bounds(selection.cells_where(|selected| selected))?;
        let size = Size::new(last.column - first.column + 1, last.row - first.row + 1);
        Some((
            Self(Grid::from_fn(size, |cell| selection[first + cell].then(|| map[first + cell]))),
            first,
        ))
    }

    /// Reads map rows, either bare or as they stand in a level file, with quotes and commas.
    pub fn from_text(text: &str) -> Result<Self, Message> {
        let is_quoted = text.contains('"');
        let rows: Vec<&str> =
            (text.trim_start_matches('\u{feff}').lines())
                .map(|line| {
                    if is_quoted {
                        line.trim().trim_end_matches(',').trim_matches('"')
                    } else {
                        line
                    }
                })
                .filter(|row| !row.is_empty())
                .collect();
        Map::from_rows(&rows).map(|map| Self(map.map(Some))).map_err(|error| error.cause)
    }

    /// Map rows, with ground in the holes.
    pub fn to_text(&self) -> String {
        self.0.map(|tile| tile.unwrap_or(Tile::Ground)).to_rows().join("\n")
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    pub fn turned(&self, turn: Turn) -> Self {
        Self(turn.of(&self.0))
    }

    /// Where the top left corner is while the pointer at `cell` holds the stamp by its middle.
    pub(super) fn corner_around(&self, cell: Cell) -> Cell {
        cell - Cell::new(self.size().width / 2, self.size().height / 2)
    }

    pub(super) fn tiles_from(&self, corner: Cell) -> impl Iterator<Item = (Cell, Tile)> {
        self.size().cells().filter_map(move |cell| Some((corner + cell, self.0[cell]?)))
    }
}
