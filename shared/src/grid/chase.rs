//! The shortest ways from a hunter to a quarry, while both move.

use super::{
    cell::{Cell, Direction, Edges, Size},
    distances::Distances,
    table::Grid,
};

/// Distances to the quarry would all change with each of its steps. These are from a landmark, a cell where the hunter has
/// been, so a step of the quarry only moves the border of the cells that are on a way. They serve while the hunter is on one.
#[derive(Debug)]
pub(crate) struct Chase {
    landmark: Distances,
    quarry: Cell,
    /// The cells of all the shortest ways from the landmark to the quarry.
    is_on_a_way: Grid<bool>,
}

impl Chase {
    pub(crate) fn new(size: Size, edges: Edges, hunter: Cell) -> Self {
        let landmark = Distances::begun_at(size, hunter, edges);
        Self { landmark, quarry: hunter, is_on_a_way: Grid::filled(size, false) }
    }

    pub(crate) fn follow(
        &mut self,
        hunter: Cell,
        quarry: Cell,
        passable: impl Fn(Cell) -> bool + Copy,
    ) {
        self.move_quarry(quarry, passable);
        let is_walled_off = !self.is_on_a_way[quarry] && self.landmark.steps(hunter).is_some();
        if !self.is_on_a_way[hunter] && !is_walled_off {
            self.landmark.begin_again(hunter);
            self.is_on_a_way.fill(false);
            self.move_quarry(quarry, passable);
        }
    }

    /// Takes in that `cell` has become passable.
    pub(crate) fn open(&mut self, cell: Cell, passable: impl Fn(Cell) -> bool) {
        let nearer = self.landmark.open(cell, passable);
        let around =
            nearer.iter().flat_map(|&cell| self.landmark.around(cell).into_iter().chain([cell]));
        self.reconsider(&around.collect::<Vec<_>>());
    }

    /// To the quarry. It knows them of the hunter's cell, if there is any way.
    pub(crate) fn steps(&self, cell: Cell) -> Option<u32> {
        let (all, so_far) = (self.landmark.steps(self.quarry)?, self.landmark.steps(cell)?);
        self.is_on_a_way[cell].then(|| all - so_far)
    }

    /// A step towards the quarry: the first that serves, clockwise from `preferred`.
    pub(crate) fn way_from(&self, cell: Cell, preferred: Direction) -> Option<Direction> {
        let steps = self.landmark.steps(cell)?;
        let serves = |next| self.goes_on(steps, next);
        (0..4)
            .map(|quarters| preferred.turned(quarters))
            .find(|&way| self.landmark.neighbour(cell, way).is_some_and(serves))
    }

    /// Whether a way goes on through `next` from a cell beside it, which is `steps` from the landmark.
    fn goes_on(&self, steps: u32, next: Cell) -> bool {
        self.is_on_a_way[next] & (self.landmark.steps(next) == Some(steps + 1))
    }

    fn move_quarry(&mut self, quarry: Cell, passable: impl Fn(Cell) -> bool) {
        self.landmark.reach(quarry, passable);
        let before = std::mem::replace(&mut self.quarry, quarry);
        if before != quarry || !self.is_on_a_way[quarry] {
            self.reconsider(&[before, quarry]);
        }
    }

    /// Settles whether `cells` are on a way, and so on back towards the landmark for as long as that changes.
    fn reconsider(&mut self, cells: &[Cell]) {
        // If ways were dropped before others were added, most of their cells would change twice.
        for becomes in [true, false] {
            let mut open = cells.to_vec();
            while let Some(cell) = open.pop() {
                let Some(steps) = self.landmark.steps(cell) else { continue };
                let around = self.landmark.around(cell);
                let leads_on =
                    cell == self.quarry || around.iter().any(|&it| self.goes_on(steps, it));
                if self.is_on_a_way[cell] != becomes && leads_on == becomes {
                    self.is_on_a_way[cell] = becomes;
                    open.extend(around.into_iter().filter(|&next| {
                        let is_before = self.landmark.steps(next).is_some_and(|it| it < steps);
                        is_before && self.is_on_a_way[next] != becomes
                    }));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    #[test]
    fn a_hunter_is_led_as_by_a_new_search_at_every_step_though_few_are_made() {
        let mut landmarks = 0;
        for seed in 0..40 {
            let (mut chance, size) = (Chance::new(seed), Size::new(61, 40 + seed as i32 % 3));
            let edges = [Edges::Closed, Edges::Open][seed as usize % 2];
            let mut open = Grid::from_fn(size, |_| chance.below(100) >= 10 + seed as u32);
            let (mut hunter, mut quarry) = (Cell::new(0, 0), Cell::new(32, 19));
            open.fill_cells([hunter, quarry], true);
            let mut chase = Chase::new(size, edges, hunter);
            for _ in 0..50 {
                let landmark = chase.landmark.origin();
                chase.follow(hunter, quarry, |cell| open[cell]);
                landmarks += u32::from(chase.landmark.origin() != landmark);
                let whole = Distances::new(size, quarry, edges, |cell| open[cell]);
                assert_eq!(chase.steps(hunter), whole.steps(hunter));
                for way in Direction::ALL {
                    assert_eq!(chase.way_from(hunter, way), whole.way_from(hunter, way));
                }

                let [one, other] = [(); 2].map(|()| Direction::Up.turned(chance.below(4) as usize));
                let led = chase.way_from(hunter, one).filter(|_| chance.below(20) > 0);
                for (tank, way) in [(&mut hunter, led.unwrap_or(one)), (&mut quarry, other)] {
                    *tank =
                        size.neighbour(*tank, way, edges).filter(|&it| open[it]).unwrap_or(*tank);
                }
                let walls: Vec<Cell> = open.cells_where(|is_open| !is_open).collect();
                let wall = chance.pick(&walls).unwrap();
                open[wall] = true;
                chase.open(wall, |cell| open[cell]);
            }
        }
        assert!((40..400).contains(&landmarks), "{landmarks} in 2,000 steps");
    }
}
