use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::objects::{MOST_OBJECTS, Object},
        grid::{Grid, Size},
        map::{Map, Tile},
    },
    message,
};

use super::{Area, sheet::within_reach};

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

    /// An arrow turns with its map.
    pub(super) fn of_tile(self, tile: Tile) -> Tile {
        let turned = |cell| self.of_cell(cell, Size::new(1, 1));
        tile.turned(|way| Cell::default().way_to(turned(way.offset())).unwrap_or(way))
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

/// In a stamp's text, where it leaves the map as it is.
const HOLE: char = '*';

/// Tiles and objects taken off a map, with holes where no tile was selected.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamp {
    tiles: Grid<Option<Tile>>,
    /// Their cells count from the top left corner.
    objects: Vec<Object>,
}

impl Stamp {
    /// The selected tiles with those of `objects` that are on them, and the cell of their top left corner.
    pub(super) fn lift(map: &Map, objects: &[Object], selection: &Area) -> Option<(Self, Cell)> {
        let (first, last) = Cell::bounds(selection.cells_where(|selected| selected))?;
        let size = Size::new(last.column - first.column + 1, last.row - first.row + 1);
        let objects = objects.iter().filter(|object| selection.get(object.at) == Some(true));
        let stamp = Self {
            tiles: Grid::from_fn(size, |cell| selection[first + cell].then(|| map[first + cell])),
            objects: objects
                .map(|object| within_reach(object.moved(|cell| cell - first)))
                .collect(),
        };
        Some((stamp, first))
    }

    /// With holes for all tiles but painted tanks.
    pub(super) fn without_floor(self) -> Self {
        Self { tiles: self.tiles.map(|tile| tile.filter(|tile| tile.is_tank())), ..self }
    }

    /// Reads map rows and then objects, one to a line, either bare or as they stand in a level file.
    pub fn from_text(text: &str) -> Result<Self, Message> {
        let lines = text.trim_start_matches('\u{feff}').lines();
        let (objects, rows): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.contains("at:"));
        let is_quoted = rows.iter().any(|row| row.contains('"'));
        let unquoted =
            |line: &'_ str| line.trim().trim_end_matches(',').trim_matches('"').to_owned();
        let mut rows: Vec<String> =
            rows.into_iter().map(|it| if is_quoted { unquoted(it) } else { it.into() }).collect();
        rows.retain(|row| !row.is_empty());
        let filled: Vec<_> = rows.iter().map(|row| row.replace(HOLE, ".")).collect();
        let mut tiles = Map::from_rows(&filled).map_err(|error| error.cause)?.map(Some);
        for (tile, symbol) in tiles.values_mut().iter_mut().zip(rows.concat().chars()) {
            tile.take_if(|_| symbol == HOLE);
        }
        let objects = objects.into_iter().take(MOST_OBJECTS);
        let objects = objects.map(|line| Object::from_ron(line.trim().trim_end_matches(',')));
        Ok(Self { tiles, objects: objects.collect::<Result<_, _>>()? })
    }

    /// For the clipboard: map rows with ground in the holes, and then the objects.
    pub fn to_text(&self) -> String {
        self.text_with(Tile::Ground.symbol())
    }

    /// The same, but it reads back with its holes.
    pub fn to_exact_text(&self) -> String {
        self.text_with(HOLE)
    }

    fn text_with(&self, hole: char) -> String {
        let symbols = self.tiles.map(|tile| tile.map_or(hole, Tile::symbol));
        let objects = self.objects.iter().filter_map(|object| object.to_ron().ok());
        symbols.rows().map(String::from_iter).chain(objects).collect::<Vec<_>>().join("\n")
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn turned(&self, turn: Turn) -> Self {
        let tiles = turn.of(&self.tiles).map(|tile| tile.map(|tile| turn.of_tile(tile)));
        let turned =
            |object: &Object| within_reach(object.moved(|cell| turn.of_cell(cell, self.size())));
        Self { tiles, objects: self.objects.iter().map(turned).collect() }
    }

    /// Where the top left corner is while the pointer at `cell` holds the stamp by its middle.
    pub(super) fn corner_around(&self, cell: Cell) -> Cell {
        cell - Cell::new(self.size().width / 2, self.size().height / 2)
    }

    pub(super) fn tiles_from(&self, corner: Cell) -> impl Iterator<Item = (Cell, Tile)> {
        self.size().cells().filter_map(move |cell| Some((corner + cell, self.tiles[cell]?)))
    }

    pub(super) fn objects_from(&self, corner: Cell) -> impl Iterator<Item = Object> {
        self.objects.iter().map(move |object| object.moved(|cell| corner + cell))
    }
}
