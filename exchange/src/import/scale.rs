//! Making one cell of each square of cells, where that square is the size of a tank.

use tanchiki_shared::{
    Cell,
    internal::{
        games::TileGame,
        grid::{Grid, Size},
        map::{Map, Tile},
    },
};

use super::marks::is_placed;

pub(super) struct Shrunk {
    pub(super) map: Map,
    /// The cells that have lost part of a wall, since a tank could pass there.
    pub(super) opened: Vec<Cell>,
    /// How many have a whole wall in place of a part.
    pub(super) filled: usize,
}

pub(super) fn shrink(source: &Map, scale: i32, game: TileGame) -> Shrunk {
    let cells = |side: i32| (side + scale - 1) / scale;
    let size = Size::new(cells(source.size().width), cells(source.size().height));
    let squares = Squares { source, scale };
    let mut map = Grid::from_fn(size, |cell| squares.likeness(cell, game, |_| true));
    let whole = map.clone();
    if game != TileGame::Towers {
        // The ways that can be shot open must stay, and so must those that are open already.
        for stops in [Tile::is_permanent, Tile::stops_tanks] {
            while squares.open_ways(&mut map, game, stops) {}
        }
    }
    let is_filled =
        |&cell: &Cell| map[cell].stops_tanks() && !squares.tiles(cell).all(Tile::stops_tanks);
    Shrunk {
        opened: size.cells().filter(|&cell| map[cell] != whole[cell]).collect(),
        filled: size.cells().filter(is_filled).count(),
        map,
    }
}

struct Squares<'a> {
    source: &'a Map,
    scale: i32,
}

impl Squares<'_> {
    /// Those under a tank whose corner is in this cell of the source.
    fn tiles_from(&self, corner: Cell) -> impl Iterator<Item = Tile> + Clone {
        let last = corner + Cell::new(self.scale - 1, self.scale - 1);
        self.source.size().cells_between(corner, last).map(|cell| self.source[cell])
    }

    fn tiles(&self, cell: Cell) -> impl Iterator<Item = Tile> + Clone {
        self.tiles_from(Cell::new(cell.column * self.scale, cell.row * self.scale))
    }

    /// Of the square's tiles that are `allowed`, the one that says most. Any bit of a wall or a road counts, since a
    /// slit that no tank fits through is no way, and a road must stay whole.
    fn likeness(&self, cell: Cell, game: TileGame, allowed: impl Fn(Tile) -> bool) -> Tile {
        let mut counts = [0; Tile::ALL.len()];
        self.tiles(cell).filter(|&tile| allowed(tile)).for_each(|tile| counts[tile as usize] += 1);
        let matters = |tile: Tile| {
            if game == TileGame::Towers { tile == Tile::Road } else { tile.stops_tanks() }
        };
        let rank = |&tile: &Tile| {
            (
                is_placed(tile) && !tile.is_tank(),
                is_placed(tile),
                matters(tile),
                counts[tile as usize],
                tile as usize,
            )
        };
        Tile::ALL
            .into_iter()
            .filter(|&tile| counts[tile as usize] > 0)
            .max_by_key(rank)
            .unwrap_or(Tile::Ground)
    }

    /// A tank in the source overlaps up to four cells of the map. If some of those are always open, and hang together,
    /// it has every way here that it had there. Returns whether any had to be opened.
    fn open_ways(&self, map: &mut Map, game: TileGame, stops: fn(Tile) -> bool) -> bool {
        let last_corner =
            self.source.size().last_cell() - Cell::new(self.scale - 1, self.scale - 1);
        let shrunk = |cell: Cell| Cell::new(cell.column / self.scale, cell.row / self.scale);
        let mut has_opened = false;
        for overlap in [2, 4] {
            for corner in Cell::default().through(last_corner) {
                let cells = shrunk(corner)
                    .through(shrunk(corner + Cell::new(self.scale - 1, self.scale - 1)));
                let open: Vec<Cell> = cells.clone().filter(|&cell| !stops(map[cell])).collect();
                let is_barred =
                    open.is_empty() || matches!(open[..], [one, other] if one.steps_to(other) > 1);
                if is_barred
                    && cells.clone().count() == overlap
                    && !self.tiles_from(corner).any(stops)
                {
                    let walls = |&cell: &Cell| self.tiles(cell).filter(|&tile| stops(tile)).count();
                    if let Some(cell) = cells.filter(|cell| !open.contains(cell)).min_by_key(walls)
                    {
                        (map[cell], has_opened) =
                            (self.likeness(cell, game, |tile| !stops(tile)), true);
                    }
                }
            }
        }
        has_opened
    }
}
