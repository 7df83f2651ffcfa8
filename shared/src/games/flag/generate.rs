use super::corridors::possible_walls;
use crate::{
    chance::Chance,
    games::{
        battlefield::{Layout, Scatter},
        mix::{Constraints, Mix, Plot},
    },
    grid::{Cell, Distances, Edges, Symmetry},
    map::{Map, Tile},
    message,
    text::Message,
};

/// Mirrored corridors of red walls and hedgehogs, with any other tiles strewn between them.
pub(super) fn randomise(
    map: &Map,
    mix: &Mix,
    constraints: Constraints<'_>,
    seed: u64,
) -> Result<Map, Message> {
    mix.check()?;
    let symmetry = match constraints.symmetry {
        Symmetry::Off | Symmetry::LeftRight => Symmetry::LeftRight,
        Symmetry::TopBottom | Symmetry::Both | Symmetry::HalfTurn => Symmetry::Both,
    };
    let mut plot = Plot::cleared(
        map,
        Constraints { symmetry, ..constraints },
        &[Tile::Base, Tile::Flag, Tile::Entry],
    );
    let (flag, starts) = furnish(&mut plot)?;
    let bare = plot.map.clone();

    let mut chance = Chance::new(seed);
    build_corridors(&mut plot, mix, &mut chance);
    keep_ways(&mut plot, &bare, flag, &starts)?;
    let counts = plot.counts(mix, [Tile::Concrete, Tile::Metal, Tile::GreyBush, Tile::GreenBush]);
    Scatter {
        counts: &counts,
        area: &plot.area,
        symmetry,
        layout: Layout::Scatter,
        from: starts[0],
        to: flag,
    }
    .onto(&mut plot.map, &mut chance)?;
    keep_ways(&mut plot, &bare, flag, &starts)?;
    Ok(plot.map)
}

/// Adds whichever of the flag, a base and the entries is missing. Gives the flag, and the cells that
/// must have a way to it.
fn furnish(plot: &mut Plot) -> Result<(Cell, Vec<Cell>), Message> {
    let (last, middle) = (plot.map.size().last_cell(), plot.map.size().width / 2);
    let flag = plot.find_or_put_near(Tile::Flag, Cell::new(middle, last.row))?;
    plot.find_or_put_near(Tile::Base, flag - Cell::new(2, 0))?;
    if !plot.map.values().contains(&Tile::Entry) {
        for cell in [0, middle, last.column].map(|column| Cell::new(column, 0)) {
            if plot.area[cell] && plot.map[cell] == Tile::Ground {
                plot.map[cell] = Tile::Entry;
            }
        }
    }
    plot.find_or_put_near(Tile::Entry, Cell::new(middle, 0))?;
    Ok((flag, plot.map.cells_where(|tile| matches!(tile, Tile::Base | Tile::Entry)).collect()))
}

/// Walls come whole, so their cells are as near to the amounts as whole walls get. If the lattice
/// has no room for so many, it is filled, and the two tiles keep their proportion.
fn build_corridors(plot: &mut Plot, mix: &Mix, chance: &mut Chance) {
    let (size, last) = (plot.map.size(), plot.map.size().last_cell());
    let folded = Cell::new(
        last.column / 2,
        if plot.symmetry == Symmetry::Both { last.row / 2 } else { last.row },
    );
    let wanted = plot.counts(mix, [Tile::RedWall, Tile::Hedgehog]);
    let mut built = [0_u32; 2];
    for (first, end) in possible_walls(folded, chance) {
        let images = first.through(end).flat_map(|cell| plot.symmetry.images(cell, size));
        let cells: Vec<Cell> = images.filter(|&cell| plot.area[cell]).collect();
        let is_in_the_way =
            |&cell: &Cell| plot.map[cell] != Tile::Ground && !plot.map[cell].stops_tanks();
        let new: Vec<Cell> =
            cells.iter().copied().filter(|&cell| plot.map[cell] == Tile::Ground).collect();
        let has_room = |&kind: &usize| built[kind] + new.len() as u32 / 2 < wanted[kind].1;
        let furthest_behind = (0..2)
            .filter(has_room)
            .min_by_key(|&kind| u64::from(built[kind]) * u64::from(wanted[1 - kind].1));
        if let Some(kind) = furthest_behind.filter(|_| !cells.iter().any(is_in_the_way)) {
            built[kind] += new.len() as u32;
            for cell in new {
                plot.map[cell] = wanted[kind].0;
            }
        }
    }
}

/// Takes away what was just built wherever it cuts the flag, a base or an entry off from the
/// others. The flag stops the player, so the ways between the rest go round it.
fn keep_ways(plot: &mut Plot, bare: &Map, flag: Cell, starts: &[Cell]) -> Result<(), Message> {
    let size = bare.size();
    let from_first = |map: &Map, passes_flag: bool| {
        Distances::new(size, starts[0], Edges::Closed, |cell| {
            !map[cell].is_permanent() && (passes_flag || cell != flag)
        })
    };
    for (goals, passes_flag) in [(&starts[1..], false), (&[flag], true)] {
        let (now, before) = (from_first(&plot.map, passes_flag), from_first(bare, passes_flag));
        for &goal in goals.iter().filter(|&&goal| now.steps(goal).is_none()) {
            let way = before
                .route_from(goal, |same_way| same_way)
                .ok_or_else(|| message!("sealed-outside-area"))?;
            for cell in way.into_iter().flat_map(|cell| plot.symmetry.images(cell, size)) {
                if plot.map[cell].is_permanent() {
                    plot.map[cell] = bare[cell];
                }
            }
        }
    }
    Ok(())
}
