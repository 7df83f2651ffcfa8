//! The rooms of a puzzle, and the moves between them.

use std::{borrow::Cow, cell::OnceCell};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    deeds::{Deeds, Stage, Wishes},
    effort::Exhausted,
    puzzle::Puzzle,
    shots::{Shot, Shots},
    solution::Errand,
};
use crate::{
    games::{
        battlefield::{
            Ground, in_line_of_fire, inspection::can_be_crossed, within_drive, within_shot,
        },
        objects::{Signal, Thing},
    },
    grid::{Cell, Direction, Edges, Grid},
    map::{Map, Tile},
};

/// A room goes by the first of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Room(pub(super) Cell);

#[derive(Clone, Copy)]
pub(super) enum Move {
    Drive { from: Cell, way: Direction },
    Shoot(Shot),
}

impl Move {
    pub(super) fn from(self) -> Cell {
        match self {
            Self::Drive { from, .. } | Self::Shoot(Shot { from, .. }) => from,
        }
    }
}

pub(crate) struct Layout<'a> {
    pub(super) puzzle: &'a Puzzle<'a>,
    /// With no doors.
    pub(super) map: Map,
    pub(super) deeds: Deeds,
    /// A player can undo every drive. Then no order of deeds is better than another.
    pub(super) is_reversible: bool,
    pub(super) rooms: Grid<Room>,
    /// Of the rooms of plain ground. Any other can be left in all four directions.
    exits: FxHashMap<Room, Vec<(Cell, Direction)>>,
    shots: OnceCell<Result<Shots, Exhausted>>,
    /// Shells end at the edges, so concrete just beyond one must be shot from elsewhere. Here it can be.
    exposed: OnceCell<Grid<bool>>,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle<'a>) -> Self {
        let map = puzzle.ground.fixtures.opened(puzzle.ground.map, |_| true);
        let mut layout = Self {
            deeds: Deeds::new(puzzle, &map),
            is_reversible: false,
            rooms: Grid::from_fn(map.size(), Room),
            exits: FxHashMap::default(),
            shots: OnceCell::new(),
            exposed: OnceCell::new(),
            puzzle,
            map,
        };
        layout.find_rooms();
        layout.is_reversible = layout.has_a_way_back_everywhere();
        layout
    }

    fn find_rooms(&mut self) {
        let (size, closed) = (self.map.size(), self.puzzle.ground.map);
        let mut plain = closed.map(|tile| can_be_crossed(tile) && !tile.is_one_way());
        let teleports = self.puzzle.ground.fixtures.teleports().map(|(at, _)| at);
        let deeds = self.deeds.all.iter().filter(|it| !matches!(it.errand, Errand::Tank(_)));
        for cell in teleports.chain(deeds.map(|deed| deed.cell)).chain(self.puzzle.finish) {
            plain[cell] = false;
        }
        let (mut unseen, mut borders) = (plain.clone(), Vec::new());
        let mut is_a_way_out = self.map.map(can_be_crossed);
        is_a_way_out.merge(&plain, |can_be_crossed, is_plain| can_be_crossed && !is_plain);
        for first in plain.cells_where(|is_plain| is_plain) {
            if !unseen[first] {
                continue;
            }
            self.exits.insert(Room(first), Vec::new());
            for cell in flood(first, &mut unseen) {
                self.rooms[cell] = Room(first);
                let leads_out = |way: &Direction| is_a_way_out.get(cell.step(*way)) != Some(false);
                borders.extend(Direction::ALL.into_iter().filter(leads_out).map(|way| (cell, way)));
            }
        }
        let mut known = FxHashSet::default();
        for (cell, way) in borders {
            let next = size.wrap(cell.step(way));
            let (room, beyond, tile) = (self.rooms[cell], self.rooms[next], self.map[next]);
            if room == beyond || !can_be_crossed(tile) || tile.points_against(way) {
                continue;
            }
            // Ways into the same room are all alike, but for those that slide on or cross an edge.
            let over_edge =
                (next != cell.step(way)).then(|| (tile == Tile::Concrete).then_some(next));
            if known.insert((room, beyond, (tile == Tile::Ice).then_some(way), over_edge)) {
                self.exits.entry(room).or_default().push((cell, way));
            }
        }
    }

    pub(super) fn first_stage(&self) -> Stage {
        let mut stage = self.deeds.first_stage(self.puzzle.ground.edges);
        if !self.puzzle.quarries.is_empty() && self.has_mines() {
            for &deed in self.shots().iter().flat_map(|shots| &shots.left_to_mines) {
                self.deeds.perform(deed, &mut stage);
            }
        }
        stage
    }

    fn has_mines(&self) -> bool {
        self.puzzle.ground.fixtures.waiting().any(|fixture| fixture.thing == Thing::Mine)
    }

    fn has_a_way_back_everywhere(&self) -> bool {
        let fixtures = self.puzzle.ground.fixtures;
        let has_plain_beside = |cell: Cell| {
            let mut around =
                Direction::ALL.into_iter().filter_map(|way| self.rooms.get(cell.step(way)));
            around.any(|room| self.exits.contains_key(&room))
        };
        let leads_back = |(at, to)| fixtures.exit_from(to) == Some(at) && has_plain_beside(to);
        self.puzzle.ground.is_two_way
            || (fixtures.teleports().all(leads_back)
                && !self.map.values().iter().any(|tile| tile.is_one_way()))
    }

    pub(super) fn is_won(&self, stage: &Stage, room: Room) -> bool {
        Some(room.0) == self.puzzle.finish && self.deeds.is_finish_open(stage)
    }

    pub(super) fn door_in(&self, cell: Cell) -> Option<Signal> {
        self.puzzle.ground.fixtures.at(cell)?.waits_for()
    }

    pub(super) fn brake_in(&self, cell: Cell) -> Option<usize> {
        (self.map[cell] == Tile::Concrete).then(|| self.deeds.by_cell.get(&cell).copied())?
    }

    fn shots(&self) -> Result<&Shots, Exhausted> {
        self.shots.get_or_init(|| Shots::new(self)).as_ref().map_err(|&exhausted| exhausted)
    }

    pub(super) fn drives_from(&self, room: Room) -> impl Iterator<Item = (Cell, Direction)> {
        let listed = self.exits.get(&room);
        let all_four = Direction::ALL.map(|way| (room.0, way)).into_iter();
        listed.into_iter().flatten().copied().chain(all_four.filter(move |_| listed.is_none()))
    }

    pub(super) fn shots_from(
        &self,
        room: Room,
        stage: &Stage,
        wishes: Wishes,
    ) -> Result<impl Iterator<Item = Shot>, Exhausted> {
        // Most levels have nothing to shoot, and finding the lines of fire takes longer than all else.
        let has_targets = wishes.edges || self.deeds.all.len() > 1;
        let shots = if has_targets { self.shots()?.from(room) } else { &[] };
        Ok(shots.iter().copied().filter(move |shot| {
            stage.signals.has_all(shot.needs)
                && self.deeds.is_worth_a_shot(shot.deed, stage, wishes)
        }))
    }

    pub(super) fn moves_from(
        &self,
        room: Room,
        stage: &Stage,
        wishes: Wishes,
    ) -> Result<impl Iterator<Item = Move>, Exhausted> {
        let drives = self.drives_from(room).map(|(from, way)| Move::Drive { from, way });
        Ok(drives.chain(self.shots_from(room, stage, wishes)?.map(Move::Shoot)))
    }

    /// Where a move leaves the player, and the stage after it, which is borrowed if it is the same.
    pub(super) fn make<'s>(
        &self,
        made: Move,
        stage: &'s Stage,
        wishes: Wishes,
    ) -> Option<(Cell, Cow<'s, Stage>)> {
        let mut stage = Cow::Borrowed(stage);
        let end = match made {
            Move::Drive { from, way } => {
                let end = self.ground(&stage, wishes).drive(from, way, |cell, _| {
                    let is_standing = |brake| !stage.done[brake];
                    let enters = self.lets_in(cell, way, &stage)
                        && !self.brake_in(cell).is_some_and(is_standing);
                    enters.then(|| self.drive_over(cell, &mut stage, wishes)).is_some()
                })?;
                self.drive_over(end, &mut stage, wishes);
                end
            }
            Move::Shoot(shot) => {
                for deed in shot.line().filter_map(|cell| self.brake_in(cell)).chain([shot.deed]) {
                    self.deeds.perform(deed, stage.to_mut());
                }
                shot.from
            }
        };
        Some((end, stage))
    }

    pub(super) fn ground(&self, stage: &Stage, wishes: Wishes) -> Ground<'_> {
        let edges = if wishes.edges { stage.edges } else { Edges::Closed };
        Ground { map: &self.map, edges, ..self.puzzle.ground }
    }

    /// Whether a tank gets into `cell`, if it may shoot any concrete there.
    pub(super) fn lets_in(&self, cell: Cell, way: Direction, stage: &Stage) -> bool {
        match self.map[cell] {
            Tile::Concrete => {
                self.map.can_be_forced(cell, way)
                    || self.brake_in(cell).is_some()
                    || self.is_exposed(cell)
            }
            tile => {
                can_be_crossed(tile) && self.door_in(cell).is_none_or(|it| stage.signals.has(it))
            }
        }
    }

    pub(super) fn drive_over(&self, cell: Cell, stage: &mut Cow<'_, Stage>, wishes: Wishes) {
        if self.puzzle.ground.fixtures.at(cell).is_some()
            && let Some(deed) = self.deeds.underfoot(cell, stage, wishes)
        {
            self.deeds.perform(deed, stage.to_mut());
        }
    }

    fn is_exposed(&self, cell: Cell) -> bool {
        let ground = Ground { edges: Edges::Closed, ..self.puzzle.ground };
        let exposed = self.exposed.get_or_init(|| {
            let driven = within_drive(ground.map, self.puzzle.starts[0]);
            within_shot(ground, &in_line_of_fire(ground.map, &driven))
        });
        exposed[cell]
    }
}

/// The `unseen` cells that are joined to `first`, the nearest first. They are seen afterwards.
pub(super) fn flood(first: Cell, unseen: &mut Grid<bool>) -> Vec<Cell> {
    let mut cells = Vec::new();
    if unseen.get(first) == Some(true) {
        unseen[first] = false;
        cells.push(first);
    }
    let mut done = 0;
    while let Some(&cell) = cells.get(done) {
        for next in Direction::ALL.map(|way| cell.step(way)) {
            if unseen.size().contains(next) {
                // Walls are too random for a branch to be foreseen.
                let found = cells.len() + usize::from(std::mem::take(&mut unseen[next]));
                cells.push(next);
                cells.truncate(found);
            }
        }
        done += 1;
    }
    cells
}
