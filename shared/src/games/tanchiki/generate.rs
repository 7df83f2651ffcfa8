use super::{level::Setup, rules::Tuning};
use crate::{
    chance::Chance,
    games::battlefield::Scatter,
    grid::{Cell, Distances, Edges, Grid, Size, Symmetry},
    map::{Map, Tile, level_size},
    message,
    text::Message,
};

/// What a generated level is made of. Start from the default and change what you need.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// In cells, from 4 to 512.
    pub width: usize,
    /// In cells, from 4 to 512.
    pub height: usize,
    /// Percent of all cells.
    pub concrete: f64,
    /// Percent of all cells.
    pub metal: f64,
    /// Percent of all cells.
    pub grey_bushes: f64,
    /// A number of cells.
    pub green_bushes: u32,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            width: 20,
            height: 20,
            concrete: 15.0,
            metal: 5.0,
            grey_bushes: 5.0,
            green_bushes: 2,
        }
    }
}

/// What randomising an existing map has to respect.
#[derive(Clone, Copy, Debug, Default)]
pub struct Constraints<'a> {
    /// The cells that may change, if not all. Percentages are of these.
    pub area: Option<&'a Grid<bool>>,
    pub symmetry: Symmetry,
    /// Leave bases, the finish and tanks where they are.
    pub keep_placed: bool,
}

impl Recipe {
    /// Makes a level that can be won, or says why these numbers cannot fit.
    pub fn generate(&self, seed: u64) -> Result<Setup, Message> {
        let blank = Map::filled(level_size(self.width, self.height)?, Tile::Ground);
        Ok(Setup::new(self.randomise(&blank, Constraints::default(), seed)?, Tuning::default()))
    }
}

#[doc(hidden)]
impl Recipe {
    /// How many of each tile go onto this many cells.
    pub fn counts(&self, cells: usize) -> [(Tile, u32); 4] {
        let share = |percent: f64| (percent * cells as f64 / 100.0).round() as u32;
        [
            (Tile::Concrete, share(self.concrete)),
            (Tile::Metal, share(self.metal)),
            (Tile::GreyBush, share(self.grey_bushes)),
            (Tile::GreenBush, self.green_bushes),
        ]
    }

    /// Makes `map` anew at its own size.
    pub fn randomise(
        &self,
        map: &Map,
        constraints: Constraints<'_>,
        seed: u64,
    ) -> Result<Map, Message> {
        for (tile, percent) in [
            (Tile::Concrete, self.concrete),
            (Tile::Metal, self.metal),
            (Tile::GreyBush, self.grey_bushes),
        ] {
            if !(0.0..=100.0).contains(&percent) {
                return Err(message!(
                    "bad-percentage",
                    tile = tile.label(),
                    found = percent.to_string()
                ));
            }
        }
        let cells = constraints
            .area
            .map_or(map.size().area(), |area| area.cells_where(|inside| inside).count());
        rescatter(map, &self.counts(cells), constraints, seed)
    }
}

/// Clears the map, gives it a base and a finish if it then lacks them, and scatters `counts` on it.
pub(super) fn rescatter(
    map: &Map,
    counts: &[(Tile, u32)],
    constraints: Constraints<'_>,
    seed: u64,
) -> Result<Map, Message> {
    let size = map.size();
    let everywhere = Grid::filled(size, true);
    let area = constraints.area.unwrap_or(&everywhere);
    let is_kept = |tile: Tile| {
        constraints.keep_placed && (matches!(tile, Tile::Base | Tile::Finish) || tile.is_tank())
    };
    let mut map = Map::from_fn(size, |cell| {
        if area[cell] && !is_kept(map[cell]) { Tile::Ground } else { map[cell] }
    });
    let mut chance = Chance::new(seed);

    let base = place_missing(&mut map, Tile::Base, area, |_, free| {
        free.into_iter().min_by_key(|cell| cell.steps_to(usual_base(size)))
    })?;
    let finish = place_missing(&mut map, Tile::Finish, area, |map, free| {
        choose_finish(map, base, free, &mut chance)
    })?;
    let scatter = Scatter { counts, area, symmetry: constraints.symmetry, from: base, to: finish };
    scatter.onto(&mut map, &mut chance)?;
    Ok(map)
}

impl Setup {
    /// Bare ground with a base and a finish, and no random enemies.
    #[doc(hidden)]
    pub fn blank(size: Size) -> Result<Self, Message> {
        let mut map = Map::filled(size, Tile::Ground);
        map[usual_base(size)] = Tile::Base;
        map[Cell { row: 0, ..usual_base(size) }] = Tile::Finish;
        let mut tuning = Tuning::default();
        tuning.overrides.set_named("random_enemies", 0.0)?;
        Ok(Self::new(map, tuning))
    }
}

fn usual_base(size: Size) -> Cell {
    Cell::new(size.width / 2, size.height - 1)
}

/// Finds `tile`, or else puts it on the cell that `choose` takes from the free ones.
fn place_missing(
    map: &mut Map,
    tile: Tile,
    area: &Grid<bool>,
    choose: impl FnOnce(&Map, Vec<Cell>) -> Option<Cell>,
) -> Result<Cell, Message> {
    if let Some(cell) = map.find(tile).next() {
        return Ok(cell);
    }
    let free = map.find(Tile::Ground).filter(|&cell| area[cell]).collect();
    let cell = choose(map, free).ok_or_else(|| message!("no-room-for", tile = tile.label()))?;
    map[cell] = tile;
    Ok(cell)
}

/// A random cell of the upper half that is far from the base, or failing that the farthest cell.
fn choose_finish(map: &Map, base: Cell, mut free: Vec<Cell>, chance: &mut Chance) -> Option<Cell> {
    let size = map.size();
    let distances = Distances::new(size, base, Edges::Closed, |cell| !map[cell].is_permanent());
    free.retain(|&cell| distances.steps(cell).is_some());
    let steps = |cell| size.wrapped_steps(base, cell);
    let suitable: Vec<Cell> = (free.iter().copied())
        .filter(|&cell| cell.row < size.height / 2 && 4 * steps(cell) >= size.width + size.height)
        .collect();
    chance.pick(&suitable).or_else(|| free.into_iter().max_by_key(|&cell| steps(cell)))
}
