use crate::{
    chance::Chance,
    games::{
        battlefield::Scatter,
        mix::{Constraints, Mix, Plot},
    },
    grid::{Cell, Distances, Edges, Size},
    map::{Map, Tile},
    text::Message,
};

/// What a designer places one by one.
pub(super) const PLACED: [Tile; 4] = [Tile::Base, Tile::Finish, Tile::WhiteTank, Tile::RedTank];

pub(super) fn randomise(
    map: &Map,
    mix: &Mix,
    constraints: Constraints<'_>,
    seed: u64,
) -> Result<Map, Message> {
    mix.check()?;
    let plot = Plot::cleared(map, constraints, &PLACED);
    let counts = plot.counts(mix, [Tile::Concrete, Tile::Metal, Tile::GreyBush, Tile::GreenBush]);
    scatter(plot, &counts, seed)
}

/// Gives the plot a base and a finish if it lacks them, and scatters `counts` on it.
pub(super) fn scatter(mut plot: Plot, counts: &[(Tile, u32)], seed: u64) -> Result<Map, Message> {
    let mut chance = Chance::new(seed);
    let base = plot.find_or_put_near(Tile::Base, usual_base(plot.map.size()))?;
    let finish =
        plot.find_or_put(Tile::Finish, |map, free| choose_finish(map, base, free, &mut chance))?;
    Scatter {
        counts,
        area: &plot.area,
        symmetry: plot.symmetry,
        layout: plot.layout,
        from: base,
        to: finish,
    }
    .onto(&mut plot.map, &mut chance)?;
    Ok(plot.map)
}

pub(super) fn usual_base(size: Size) -> Cell {
    Cell::new(size.width / 2, size.height - 1)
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
