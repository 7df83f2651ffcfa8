//! Giving a map what its game cannot do without.

use std::collections::VecDeque;

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{TileGame, towers::is_road},
        grid::{Direction, Distances, Edges, Grid},
        map::{Map, Tile},
    },
    message,
};

use super::{
    listed,
    marks::{is_placed, pave},
    region,
};

/// Each square of two or more cells a side of one flag, base, entry or tank is left with its first.
pub(super) fn join_squares(map: &mut Map, notes: &mut Vec<Message>) {
    const LARGEST: i32 = 4;
    let mut joined = Vec::new();
    for first in map.size().cells() {
        let (tile, square) = (map[first], |more: i32| first.through(first + Cell::new(more, more)));
        let is_whole =
            |&more: &i32| is_placed(tile) && square(more).all(|cell| map.get(cell) == Some(tile));
        if let Some(more) = (1..LARGEST).take_while(is_whole).last() {
            map.fill_cells(square(more).skip(1), Tile::Ground);
            joined.push(first);
        }
    }
    notes.extend((!joined.is_empty()).then(|| message!("joined-squares", cells = listed(joined))));
}

pub(super) struct Finisher<'a> {
    pub(super) map: &'a mut Map,
    pub(super) notes: &'a mut Vec<Message>,
}

impl Finisher<'_> {
    /// `lines` has the ends of each road that was drawn as a line.
    pub(super) fn finish(&mut self, game: TileGame, lines: &[(Cell, Cell)]) {
        for tile in [Tile::Base, Tile::Flag, Tile::Finish] {
            let spare: Vec<Cell> =
                self.map.find(tile).skip(game.most_of(tile).unwrap_or(usize::MAX)).collect();
            if !spare.is_empty() {
                self.notes.push(message!(
                    "spare-tiles",
                    tile = tile.label(),
                    cells = listed(&spare)
                ));
                self.map.fill_cells(spare, Tile::Ground);
            }
        }
        match game {
            TileGame::Tanchiki => self.for_tanchiki(),
            TileGame::Flag => self.for_flag(),
            TileGame::Towers => self.for_towers(lines),
        }
    }

    fn first(&self, tile: Tile) -> Option<Cell> {
        self.map.find(tile).next()
    }

    /// Puts `tile` on those of `cells` that are free, unless the map has it.
    fn supply(&mut self, tile: Tile, cells: impl FnOnce(&Self) -> Vec<Cell>) {
        if self.first(tile).is_none() {
            let mut cells = cells(self);
            cells.retain(|&cell| !is_placed(self.map[cell]));
            cells.dedup();
            self.map.fill_cells(cells.iter().copied(), tile);
            self.notes.extend(
                (!cells.is_empty())
                    .then(|| message!("placed-tiles", tile = tile.label(), cells = listed(cells))),
            );
        }
    }

    /// The free cells that can be driven or shot through to, from the first of `tiles` that the map has. If that is
    /// walled in, they are the map's largest open part.
    fn field(&self, tiles: &[Tile]) -> Vec<Cell> {
        let open = self.map.map(|tile| !tile.is_permanent());
        let (mut cells, from) =
            (region::largest(&open), tiles.iter().find_map(|&tile| self.first(tile)));
        if let Some(distances) =
            Distances::from_any(open.size(), from.into_iter(), Edges::Closed, |cell| open[cell])
        {
            let near: Vec<Cell> =
                distances.reached().cells_where(|is_reached| is_reached).collect();
            cells = if 10 * near.len() < cells.len() { cells } else { near };
        }
        cells.retain(|&cell| !is_placed(self.map[cell]));
        cells
    }

    /// A wall is given up only if no ground is near.
    fn nearest(&self, field: &[Cell], usual: Cell) -> Option<Cell> {
        field.iter().copied().min_by_key(|&cell| {
            cell.steps_to(usual) + if self.map[cell].is_vacant() { 0 } else { 8 }
        })
    }

    fn bottom_middle(&self) -> Cell {
        Cell::new(self.map.size().width / 2, self.map.size().height - 1)
    }

    fn for_tanchiki(&mut self) {
        let far_from = |it: &Self, tile: Tile| {
            let (from, map) = (it.first(tile)?, &*it.map);
            let distances =
                Distances::new(map.size(), from, Edges::Closed, |cell| !map[cell].is_permanent());
            it.field(&[tile]).into_iter().max_by_key(|&cell| {
                (
                    map[cell].is_vacant(),
                    map.size().wrapped_steps(from, cell) as u32
                        + distances.steps(cell).unwrap_or(0),
                )
            })
        };
        self.supply(Tile::Base, |it| {
            Vec::from_iter(
                far_from(it, Tile::Finish)
                    .or_else(|| it.nearest(&it.field(&[]), it.bottom_middle())),
            )
        });
        self.supply(Tile::Finish, |it| Vec::from_iter(far_from(it, Tile::Base)));
    }

    /// As Battle City has them.
    fn for_flag(&mut self) {
        self.supply(Tile::Flag, |it| {
            Vec::from_iter(it.nearest(&it.field(&[Tile::Base, Tile::Entry]), it.bottom_middle()))
        });
        let Some(flag) = self.first(Tile::Flag) else { return };
        let spread = |it: &Self, usual: &[Cell]| {
            let field = it.field(&[Tile::Flag]);
            usual.iter().filter_map(|&cell| it.nearest(&field, cell)).collect()
        };
        self.supply(Tile::Base, |it| spread(it, &[-2, 2].map(|aside| flag + Cell::new(aside, 0))));
        let last = self.map.size().last_cell();
        let row = if 2 * flag.row < last.row { last.row } else { 0 };
        self.supply(Tile::Entry, |it| {
            spread(it, &[0, last.column / 2, last.column].map(|column| Cell::new(column, row)))
        });
    }

    fn for_towers(&mut self, lines: &[(Cell, Cell)]) {
        self.supply(Tile::Entry, |_| lines.iter().map(|line| line.0).collect());
        self.supply(Tile::Finish, |_| lines.iter().map(|line| line.1).collect());
        self.supply(Tile::Entry, |it| vec![it.end_of_road(Tile::Finish)]);
        self.supply(Tile::Finish, |it| vec![it.end_of_road(Tile::Entry)]);
        let laid = self.join_entries();
        self.notes.extend((!laid.is_empty()).then(|| message!("laid-road", cells = listed(laid))));
    }

    /// The end of the longest road that is away from the `other` tile. With no road, it is across the map.
    fn end_of_road(&self, other: Tile) -> Cell {
        const MOST_ENDS: usize = 64;
        let (open, last) = (self.map.map(is_road), self.map.size().last_cell());
        let (road, others) =
            (region::largest(&open), self.map.find(other).take(MOST_ENDS).collect::<Vec<_>>());
        let nearest = |end: &Cell| road.iter().copied().min_by_key(|cell| end.steps_to(*cell));
        match (&road[..], others.first()) {
            ([_, _, _, ..], Some(_)) => {
                region::farthest(&open, &others.iter().filter_map(nearest).collect::<Vec<_>>()).0
            }
            (&[any, _, _, ..], None) => {
                let (one, _) = region::farthest(&open, &[any]);
                std::cmp::min_by_key(one, region::farthest(&open, &[one]).0, |cell| {
                    cell.column + cell.row
                })
            }
            (_, Some(other)) => {
                Cell::new(if 2 * other.column < last.column { last.column } else { 0 }, other.row)
            }
            (_, None) => Cell::new(0, last.row / 2),
        }
    }

    /// Lays as little road as leads each entry to an exit, and gives its cells.
    fn join_entries(&mut self) -> Vec<Cell> {
        // A search whose steps along a road are free.
        let size = self.map.size();
        let mut onward: Grid<Option<Cell>> = Grid::filled(size, None);
        let mut queue: VecDeque<(Cell, Cell)> =
            self.map.find(Tile::Finish).map(|cell| (cell, cell)).collect();
        while let Some((cell, from)) = queue.pop_front() {
            if onward[cell].is_some() {
                continue;
            }
            onward[cell] = Some(from);
            for next in Direction::ALL
                .into_iter()
                .filter_map(|way| size.neighbour(cell, way, Edges::Closed))
            {
                if is_road(self.map[next]) {
                    queue.push_front((next, cell));
                } else {
                    queue.push_back((next, cell));
                }
            }
        }
        let mut laid = Vec::new();
        for mut cell in self.map.find(Tile::Entry).collect::<Vec<_>>() {
            while let Some(next) = onward[cell].take() {
                laid.extend(Some(cell).filter(|&cell| !is_road(self.map[cell])));
                cell = next;
            }
        }
        pave(self.map, laid.clone());
        laid
    }
}
