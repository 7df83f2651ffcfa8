use super::{road::is_road, winding};
use crate::{
    chance::Chance,
    games::mix::{Constraints, Mix, Plot, images_in, leads},
    grid::Cell,
    map::{Map, Tile},
    message,
    text::Message,
    units::Percent,
};

/// How much of the roadside is scenery, so that the good spots are few.
const VERGE: Percent = Percent(85);

/// A winding road with scenery along it. Within a selection only the scenery is made anew, since a
/// road must be whole.
pub(super) fn randomise(
    map: &Map,
    mix: &Mix,
    constraints: Constraints<'_>,
    seed: u64,
) -> Result<Map, Message> {
    mix.check()?;
    let mut chance = Chance::new(seed);
    let mut plot = if constraints.is_partial() {
        let keeping = Constraints { keep_placed: true, ..constraints };
        Plot::cleared(map, keeping, &[Tile::Entry, Tile::Finish, Tile::Road])
    } else {
        let mut plot = Plot::cleared(map, constraints, &[Tile::Entry, Tile::Finish]);
        lay_road(&mut plot, &mut chance)?;
        plot
    };
    let (mut verge, mut rest): (Vec<Cell>, Vec<Cell>) =
        sites(&plot).partition(|&cell| is_beside_road(&plot.map, cell));
    chance.shuffle(&mut verge);
    chance.shuffle(&mut rest);
    // The amounts asked for go beside the road only once all else is taken.
    verge.truncate(VERGE.of(verge.len() as u32) as usize);
    let mut free = [verge.as_slice(), &rest].concat();

    let counts = plot.counts(mix, [Tile::Concrete, Tile::Metal, Tile::GreyBush, Tile::GreenBush]);
    let wanted: u32 = counts.iter().map(|&(_, count)| count).sum();
    let room: usize = free.iter().map(|&cell| images(&plot, cell).len()).sum();
    if wanted as usize > room {
        return Err(message!("tiles-do-not-fit", wanted = wanted, room = room));
    }
    for (tile, count) in counts {
        let mut placed = 0;
        while let Some(cell) = free.pop_if(|_| placed < count) {
            placed += put(&mut plot, cell, tile);
        }
    }
    for &cell in free.iter().take(verge.len()) {
        let tile = chance.pick(&[Tile::GreenBush, Tile::GreenBush, Tile::GreyBush]);
        put(&mut plot, cell, tile.unwrap_or(Tile::GreenBush));
    }
    Ok(plot.map)
}

fn lay_road(plot: &mut Plot, chance: &mut Chance) -> Result<(), Message> {
    let (size, last) = (plot.map.size(), plot.map.size().last_cell());
    let rows: Vec<i32> = (1..last.row).collect();
    let entry =
        plot.find_or_put_near(Tile::Entry, Cell::new(0, chance.pick(&rows).unwrap_or(0)))?;
    // Each end's row becomes a lane, and two lanes side by side would be one wide road.
    let apart: Vec<i32> =
        rows.into_iter().filter(|row| !(1..3).contains(&row.abs_diff(entry.row))).collect();
    let exit = plot
        .find_or_put_near(Tile::Finish, Cell::new(last.column, chance.pick(&apart).unwrap_or(0)))?;
    let ends: Vec<Cell> = plot.map.cells_where(is_road).filter(|&cell| cell != exit).collect();
    for cell in winding::roads(size, exit, &ends, chance) {
        put(plot, cell, Tile::Road);
    }
    Ok(())
}

/// The ground that may change, with only one of each set of mirror images.
fn sites(plot: &Plot) -> impl Iterator<Item = Cell> {
    let ground = plot.map.find(Tile::Ground).filter(|&cell| plot.area[cell]);
    ground.filter(|&cell| leads(cell, images(plot, cell).into_iter()))
}

fn images(plot: &Plot, cell: Cell) -> Vec<Cell> {
    images_in(&plot.area, plot.symmetry, cell)
        .filter(|&image| plot.map[image] == Tile::Ground)
        .collect()
}

/// Puts `tile` on a cell and its mirror images, where they are ground. Gives how many those were.
fn put(plot: &mut Plot, cell: Cell, tile: Tile) -> u32 {
    let cells = images(plot, cell);
    for &image in &cells {
        plot.map[image] = tile;
    }
    cells.len() as u32
}

fn is_beside_road(map: &Map, cell: Cell) -> bool {
    let mut around = map.size().cells_between(cell - Cell::new(1, 1), cell + Cell::new(1, 1));
    around.any(|near| is_road(map[near]))
}
