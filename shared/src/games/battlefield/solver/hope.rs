//! A quick and generous answer: what could be reached if a player could be everywhere at once.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::{
    deeds::{Stage, Wishes},
    effort::{Effort, Exhausted},
    layout::{Layout, Room},
};
use crate::{
    games::{battlefield::inspection::can_be_crossed, objects::Signals},
    grid::{Cell, Edges, Grid},
    map::{Map, Tile},
};

/// What is not in it cannot be reached. Where every drive can be undone, all that is in it can be.
pub(super) struct Hope {
    /// With those that are only slid through.
    rooms: FxHashSet<Room>,
    signals: Signals,
    pub(super) may_win: bool,
}

/// Where the players can ever get to.
pub(crate) struct Reach {
    pub(crate) cells: Grid<bool>,
    /// Without the doors that they can open.
    pub(crate) map: Map,
}

impl Layout<'_> {
    pub(crate) fn reach(&self, edges: Edges, effort: &Effort) -> Result<Reach, Exhausted> {
        let wishes = Wishes { edges: edges == Edges::Open, ..Wishes::ALL };
        let hope = self.hope(&self.first_stage(), &self.puzzle.starts, wishes, effort)?;
        let ground = self.puzzle.ground;
        let cells = self.cells_of(|room| hope.rooms.contains(&room));
        Ok(Reach { cells, map: ground.fixtures.opened(ground.map, |it| hope.signals.has(it)) })
    }

    pub(super) fn cells_of(&self, is_counted: impl Fn(Room) -> bool) -> Grid<bool> {
        let mut last = None;
        Grid::from_fn(self.map.size(), |cell| {
            let room = self.rooms[cell];
            // Most cells are in the room of the one before.
            can_be_crossed(self.map[cell])
                && last
                    .insert(
                        last.filter(|&(it, _)| it == room)
                            .unwrap_or_else(|| (room, is_counted(room))),
                    )
                    .1
        })
    }

    pub(super) fn hope(
        &self,
        stage: &Stage,
        starts: &[Cell],
        wishes: Wishes,
        effort: &Effort,
    ) -> Result<Hope, Exhausted> {
        let mut stage = Cow::Borrowed(stage);
        let mut stops: Vec<Room> = starts.iter().map(|&cell| self.rooms[cell]).collect();
        let mut known: FxHashSet<Room> = stops.iter().copied().collect();
        let (mut passed, mut ends) = (FxHashSet::default(), Vec::new());
        // Each signal that comes on may open a way from any room so far.
        loop {
            let before = (stage.signals, stage.edges);
            let mut done = 0;
            while let Some(&room) = stops.get(done) {
                for (from, way) in self.drives_from(room) {
                    effort.spend(1)?;
                    let mut last = from;
                    let end = self.ground(&stage, wishes).drive(from, way, |cell, is_sliding| {
                        // What is open by now may have been shut when the tank came.
                        if is_sliding && self.puzzle.ground.map[cell].stops_tanks() {
                            ends.push(last);
                        }
                        last = cell;
                        let enters = self.lets_in(cell, way, &stage);
                        if enters {
                            self.drive_over(cell, &mut stage, wishes);
                            let is_passed = self.map[cell] == Tile::Ice
                                || self.puzzle.ground.fixtures.exit_from(cell).is_some();
                            passed.extend(is_passed.then_some(Room(cell)));
                        }
                        enters
                    });
                    if let Some(end) = end {
                        effort.spend(from.steps_to(last) as usize / 4)?;
                        self.drive_over(end, &mut stage, wishes);
                        ends.push(end);
                    }
                    let rooms = ends.drain(..).map(|cell| self.rooms[cell]);
                    stops.extend(rooms.filter(|&room| known.insert(room)));
                }
                let deeds: Vec<_> =
                    self.shots_from(room, &stage, wishes)?.map(|it| it.deed).collect();
                effort.spend(deeds.len())?;
                for deed in deeds {
                    self.deeds.perform(deed, stage.to_mut());
                }
                done += 1;
            }
            if before == (stage.signals, stage.edges) {
                break;
            }
        }
        let may_win = stops.iter().any(|&room| self.is_won(&stage, room));
        passed.extend(stops);
        Ok(Hope { rooms: passed, signals: stage.signals, may_win })
    }
}
