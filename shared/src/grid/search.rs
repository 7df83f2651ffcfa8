use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    cell::{Cell, Direction, Size},
    table::Grid,
};

/// What a [`Search`] is for: the cell where the cost of getting there and of staying is least.
pub(crate) struct SearchGoal<Step, Stay, Estimate> {
    pub(crate) from: Cell,
    /// Where leaving a cell in a direction leads and what it costs, if that can be done.
    pub(crate) step: Step,
    /// Added to a step that changes direction.
    pub(crate) turn: u32,
    /// The cost of ending in a cell that was reached at a given cost, if the way may end there.
    pub(crate) stay: Stay,
    /// What is still to be paid from a cell. Too high a guess trades the best way for speed.
    pub(crate) estimate: Estimate,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    /// Which search wrote this. Marks of earlier ones count as blank.
    search: u32,
    cost: u32,
    /// The cell before, packed, and how that was left.
    from: u32,
    came: Direction,
}

/// A* over dense tables that are kept from one search to the next.
///
/// Bots search several times a game second, and hashing cells costs more than their world's steps.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    marks: Grid<Mark>,
    frontier: BinaryHeap<Reverse<u64>>,
    number: u32,
}

impl Search {
    pub(crate) fn new(size: Size) -> Self {
        let blank = Mark { search: 0, cost: 0, from: 0, came: Direction::Up };
        Self { marks: Grid::filled(size, blank), frontier: BinaryHeap::new(), number: 0 }
    }

    /// The best way, from its last cell back to its first, each with the direction of the step to it.
    pub(crate) fn run(
        &mut self,
        goal: &SearchGoal<
            impl Fn(Cell, Direction) -> Option<(Cell, u32)>,
            impl Fn(Cell, u32) -> Option<u32>,
            impl Fn(Cell) -> u32,
        >,
    ) -> Option<Vec<(Cell, Direction)>> {
        self.number += 1;
        self.marks[goal.from] = Mark { search: self.number, cost: 0, from: 0, came: Direction::Up };
        self.frontier.clear();
        self.frontier.push(Reverse(pack((goal.estimate)(goal.from), goal.from)));
        let mut best: Option<(u32, Cell)> = None;
        while let Some((hope, cell)) = self.frontier.pop().map(|Reverse(entry)| unpack(entry)) {
            if best.is_some_and(|(total, _)| total <= hope) {
                break;
            }
            let Mark { cost, came, .. } = self.marks[cell];
            if hope > cost + (goal.estimate)(cell) {
                continue;
            }
            let total = (goal.stay)(cell, cost).map(|stay| (cost + stay, cell));
            best = best.into_iter().chain(total).min_by_key(|&(total, _)| total);
            for way in Direction::ALL {
                let Some((next, step)) = (goal.step)(cell, way) else { continue };
                let turns = way != came && cell != goal.from;
                let cost = cost + step + if turns { goal.turn } else { 0 };
                let mark = &mut self.marks[next];
                if mark.search != self.number || cost < mark.cost {
                    *mark =
                        Mark { search: self.number, cost, from: pack(0, cell) as u32, came: way };
                    self.frontier.push(Reverse(pack(cost + (goal.estimate)(next), next)));
                }
            }
        }
        let back =
            |&cell: &Cell| (cell != goal.from).then(|| unpack(self.marks[cell].from.into()).1);
        let cells = std::iter::successors(Some(best?.1), back);
        Some(cells.map(|cell| (cell, self.marks[cell].came)).collect())
    }
}

/// One number that orders by `hope` first, since the heap compares those fastest.
fn pack(hope: u32, cell: Cell) -> u64 {
    u64::from(hope) << 32 | (cell.row as u64) << 16 | cell.column as u64
}

fn unpack(entry: u64) -> (u32, Cell) {
    ((entry >> 32) as u32, Cell::new(i32::from(entry as u16), i32::from((entry >> 16) as u16)))
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::dijkstra;

    use super::*;
    use crate::{chance::Chance, grid::Edges};

    #[test]
    fn searches_that_share_their_tables_find_ways_as_cheap_as_a_plain_search_does() {
        let size = Size::new(9, 6);
        let mut search = Search::new(size);
        for seed in 0..200 {
            let mut chance = Chance::new(seed);
            let edges = [Edges::Closed, Edges::Open][seed as usize % 2];
            let costs = Grid::from_fn(size, |_| Some(chance.below(4)).filter(|&cost| cost > 0));
            let (from, to) = (Cell::new(1, 2), Cell::new(7, 4));
            let way = search.run(&SearchGoal {
                from,
                step: |cell, way| {
                    size.neighbour(cell, way, edges).and_then(|next| Some((next, costs[next]?)))
                },
                turn: 0,
                stay: |cell, _| (cell == to).then_some(0),
                estimate: |cell| size.wrapped_steps(cell, to) as u32,
            });
            let onward = |&cell: &Cell| {
                let around = Direction::ALL.map(|way| size.neighbour(cell, way, edges));
                around.into_iter().flatten().filter_map(|next| Some((next, costs[next]?)))
            };
            let cost_of = |way: Vec<(Cell, Direction)>| -> u32 {
                let way: Vec<Cell> = way.into_iter().map(|(cell, _)| cell).collect();
                assert!(way.windows(2).all(|pair| size.wrapped_steps(pair[0], pair[1]) == 1));
                assert_eq!((way[0], way[way.len() - 1]), (to, from));
                way.iter().rev().skip(1).map(|&cell| costs[cell].unwrap()).sum()
            };
            let expected = dijkstra(&from, onward, |&cell| cell == to).map(|(_, cost)| cost);
            assert_eq!(way.map(cost_of), expected);
        }
    }
}
