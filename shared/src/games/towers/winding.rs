//! A road of long straights and bends between given ends.

use crate::{
    chance::Chance,
    grid::{Cell, Direction, Grid, Size},
};

/// Of so many roads, the one is taken that is nearest to the usual length, and has enough of that in the middle.
const TRIES: usize = 24;
/// How many lanes a side has room for, at most.
const MOST_LANES: i32 = 7;

/// The cells of roads from `root` to each of `ends`. They branch, and never loop.
pub(super) fn roads(size: Size, root: Cell, ends: &[Cell], chance: &mut Chance) -> Vec<Cell> {
    let usual_length = 2 * (size.width + size.height) as usize;
    let tries = (0..TRIES).map(|_| one_try(size, root, ends, chance));
    let (quarter, last) = (Cell::new(size.width / 4, size.height / 4), size.last_cell());
    let flaws = |cells: &Vec<Cell>| {
        let in_the_middle =
            cells.iter().filter(|cell| cell.is_within(quarter, last - quarter)).count();
        cells.len().abs_diff(usual_length) + 3 * (usual_length / 3).saturating_sub(in_the_middle)
    };
    tries.min_by_key(flaws).unwrap_or_default()
}

fn one_try(size: Size, root: Cell, ends: &[Cell], chance: &mut Chance) -> Vec<Cell> {
    let all = || ends.iter().chain([&root]);
    let columns = lanes(size.width, all().map(|cell| cell.column), chance);
    let rows = lanes(size.height, all().map(|cell| cell.row), chance);
    let crossing = |cell: &Cell| {
        let nth = |lanes: &[i32], at: i32| lanes.partition_point(|&lane| lane < at) as i32;
        Cell::new(nth(&columns, cell.column), nth(&rows, cell.row))
    };
    let cell_of = |at: Cell| Cell::new(columns[at.column as usize], rows[at.row as usize]);

    let mut came =
        maze(Size::new(columns.len() as i32, rows.len() as i32), crossing(&root), chance);
    let mut cells = Vec::new();
    for mut at in ends.iter().map(crossing) {
        // Taking each link leaves the later ends to stop where they join.
        while let Some(way) = came[at].take() {
            let (one, other) = (cell_of(at), cell_of(at.step(way.turned(2))));
            cells.extend(one.least(other).through(one.most(other)).filter(|&cell| cell != other));
            at = at.step(way.turned(2));
        }
    }
    cells
}

/// The lines that a road may run on: the `needed` ones, and others with room for towers between.
fn lanes(side: i32, needed: impl Iterator<Item = i32>, chance: &mut Chance) -> Vec<i32> {
    let pitch = (side / MOST_LANES).max(3);
    let mut lanes: Vec<i32> = needed.collect();
    let mut others: Vec<i32> = (1..side - 1).collect();
    chance.shuffle(&mut others);
    for lane in others {
        if lanes.iter().all(|taken| (taken - lane).abs() >= pitch) {
            lanes.push(lane);
        }
    }
    lanes.sort_unstable();
    lanes.dedup();
    lanes
}

/// For each crossing but the root, the direction in which a walk that likes going straight came to it.
fn maze(size: Size, root: Cell, chance: &mut Chance) -> Grid<Option<Direction>> {
    let mut came = Grid::filled(size, None);
    let mut trail = vec![root];
    while let Some(&at) = trail.last() {
        let is_new =
            |way: &Direction| at.step(*way) != root && came.get(at.step(*way)) == Some(None);
        let ways: Vec<_> = Direction::ALL.into_iter().chain(came[at]).filter(is_new).collect();
        if let Some(way) = chance.pick(&ways) {
            came[at.step(way)] = Some(way);
            trail.push(at.step(way));
        } else {
            trail.pop();
        }
    }
    came
}
