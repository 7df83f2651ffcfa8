use super::layout::Layout;
use crate::{
    chance::Chance,
    games::mix::{images_in, leads},
    grid::{Cell, Direction, Distances, Edges, Grid, Symmetry},
    map::{Map, Tile},
    message,
    text::Message,
};

/// Tiles to strew over a map's ground, leaving a way between two cells that shells can clear.
pub(crate) struct Scatter<'a> {
    pub(crate) counts: &'a [(Tile, u32)],
    /// The cells that may change.
    pub(crate) area: &'a Grid<bool>,
    pub(crate) symmetry: Symmetry,
    pub(crate) layout: Layout,
    pub(crate) from: Cell,
    pub(crate) to: Cell,
}

impl Scatter<'_> {
    /// Counts are exact without symmetry, and otherwise the nearest that mirrored tiles allow.
    pub(crate) fn onto(&self, map: &mut Map, chance: &mut Chance) -> Result<(), Message> {
        let way = self.way_to_keep(map, chance)?;
        let mut free: Vec<Cell> = (self.area.cells_where(|inside| inside))
            .filter(|&cell| leads(cell, self.images(cell)))
            .filter(|&cell| self.images(cell).all(|image| map[image] == Tile::Ground))
            .collect();
        self.check_fit(&free, &way)?;

        let walls: u32 =
            self.counts.iter().filter(|(tile, _)| tile.stops_tanks()).map(|it| it.1).sum();
        let cells = self.area.cells_where(|inside| inside).count();
        let ranks = self.layout.ranks(map.size(), f64::from(walls) / cells as f64, chance);
        // Permanent walls go first, while all the room beside the way is still theirs.
        for permanent in [true, false] {
            chance.shuffle(&mut free);
            for &(tile, count) in
                self.counts.iter().filter(|(tile, _)| tile.is_permanent() == permanent)
            {
                match &ranks {
                    Some(ranks) if tile.stops_tanks() => free.sort_by_key(|&cell| ranks[cell]),
                    Some(_) => chance.shuffle(&mut free),
                    None => {}
                }
                let mut left = count as usize;
                free.retain(|&cell| {
                    let images = self.images(cell);
                    let copies = images.clone().count();
                    if 2 * left < copies || (permanent && images.clone().any(|image| way[image])) {
                        return true;
                    }
                    images.for_each(|image| map[image] = tile);
                    left = left.saturating_sub(copies);
                    false
                });
            }
        }
        Ok(())
    }

    fn images(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        images_in(self.area, self.symmetry, cell)
    }

    /// A random one of the shortest ways, so that it takes as little room as any could.
    fn way_to_keep(&self, map: &Map, chance: &mut Chance) -> Result<Grid<bool>, Message> {
        let distances =
            Distances::new(map.size(), self.to, Edges::Closed, |cell| !map[cell].is_permanent());
        let route =
            distances.route_from(self.from, |_| Direction::Up.turned(chance.below(4) as usize));
        let mut way = Grid::filled(map.size(), false);
        for cell in route.ok_or_else(|| message!("sealed-outside-area"))? {
            way[cell] = true;
        }
        Ok(way)
    }

    fn check_fit(&self, free: &[Cell], way: &Grid<bool>) -> Result<(), Message> {
        let wanted_of = |counted: fn(Tile) -> bool| -> usize {
            self.counts
                .iter()
                .filter(|(tile, _)| counted(*tile))
                .map(|&(_, count)| count as usize)
                .sum()
        };
        let room_in = |usable: &dyn Fn(Cell) -> bool| -> usize {
            let usable = free.iter().filter(|&&cell| self.images(cell).all(usable));
            usable.map(|&cell| self.images(cell).count()).sum()
        };
        let (wanted, room) = (wanted_of(|_| true), room_in(&|_| true));
        if wanted > room {
            return Err(message!("tiles-do-not-fit", wanted = wanted, room = room));
        }
        let (wanted, room) = (wanted_of(Tile::is_permanent), room_in(&|cell| !way[cell]));
        if wanted > room {
            return Err(message!("walls-leave-no-way", wanted = wanted, room = room));
        }
        Ok(())
    }
}
