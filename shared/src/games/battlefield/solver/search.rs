//! Finding one way to win.

use std::{borrow::Cow, cmp::Reverse, collections::BinaryHeap};

use fixedbitset::FixedBitSet;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    deeds::{Stage, Wishes},
    effort::{Effort, Exhausted},
    layout::{Layout, Move, Room},
    solution::Errand,
};
use crate::grid::Cell;

/// With more deeds than this, trying them in every order takes longer than asking after each if there is hope.
const FEW_DEEDS: usize = 8;

/// Each stage once, so that a number can stand for it.
#[derive(Default)]
pub(super) struct Stages(IndexSet<Stage, FxBuildHasher>);

impl Stages {
    pub(super) fn number(&mut self, stage: Stage) -> usize {
        self.0.insert_full(stage).0
    }
}

impl std::ops::Index<usize> for Stages {
    type Output = Stage;
    fn index(&self, number: usize) -> &Stage {
        &self.0[number]
    }
}

/// How a game stands. With one player, the second cell is of no account and never changes.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub(super) stage: usize,
    pub(super) cells: [Cell; 2],
}

impl Layout<'_> {
    pub(super) fn first_position(&self, stages: &mut Stages) -> Position {
        let starts = &self.puzzle.starts;
        Position {
            stage: stages.number(self.first_stage()),
            cells: [starts[0], starts[starts.len() - 1]],
        }
    }

    pub(super) fn seats(&self) -> std::ops::Range<usize> {
        0..self.puzzle.starts.len()
    }

    /// What two positions that are alike have in common.
    pub(super) fn gist(&self, position: Position) -> (usize, [Room; 2]) {
        (position.stage, position.cells.map(|cell| self.rooms[cell]))
    }

    pub(super) fn has_won(&self, position: Position, stages: &Stages) -> bool {
        let mut rooms = self.seats().map(|seat| self.rooms[position.cells[seat]]);
        rooms.any(|room| self.is_won(&stages[position.stage], room))
    }

    pub(super) fn after(
        &self,
        mut position: Position,
        (seat, made): (usize, Move),
        stages: &mut Stages,
        (wishes, effort): (Wishes, &Effort),
    ) -> Result<Option<Position>, Exhausted> {
        let Some((end, stage)) = self.make(made, &stages[position.stage], wishes) else {
            return effort.spend(1).map(|()| None);
        };
        effort.spend(1 + made.from().steps_to(end) as usize / 4)?;
        if let Cow::Owned(stage) = stage {
            effort.spend(2 + stage.done.len() / 128)?;
            position.stage = stages.number(stage);
        }
        position.cells[seat] = end;
        Ok(Some(position))
    }
}

/// A move of a way to win, with the position that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub(super) seat: usize,
    pub(super) made: Move,
    pub(super) to: Position,
}

pub(super) struct Win {
    pub(super) stages: Stages,
    pub(super) start: Position,
    pub(super) hops: Vec<Hop>,
}

/// The most deeds come first, so that the search takes the nearest key and goes on from there. It thinks again
/// only if that leads nowhere. Walls that stop a slide are shot only when nothing else helps.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Promise {
    deeds: u32,
    walls: Reverse<u32>,
    steps: Reverse<u32>,
}

struct Visit {
    position: Position,
    promise: Promise,
    /// The try that led here.
    by: Option<usize>,
}

/// A move from a visit, which is made only when its turn comes.
#[derive(Clone, Copy)]
struct Try {
    visit: u32,
    seat: u8,
    made: Move,
}

struct Search<'a> {
    layout: &'a Layout<'a>,
    wishes: Wishes,
    wanted: FixedBitSet,
    effort: &'a Effort,
    stages: Stages,
    seen: FxHashSet<(usize, [Room; 2])>,
    visits: Vec<Visit>,
    tries: Vec<Try>,
    queue: BinaryHeap<(Promise, Reverse<u32>)>,
}

impl Layout<'_> {
    pub(super) fn search(&self, wishes: Wishes, effort: &Effort) -> Result<Option<Win>, Exhausted> {
        let search = Search {
            layout: self,
            wishes,
            wanted: self.deeds.wanted(wishes),
            effort,
            stages: Stages::default(),
            seen: FxHashSet::default(),
            visits: Vec::new(),
            tries: Vec::new(),
            queue: BinaryHeap::new(),
        };
        search.run()
    }
}

impl Search<'_> {
    fn run(mut self) -> Result<Option<Win>, Exhausted> {
        let layout = self.layout;
        let position = layout.first_position(&mut self.stages);
        let promise = Promise { deeds: 0, walls: Reverse(0), steps: Reverse(0) };
        let mut next = Some(Visit { position, promise, by: None });
        while let Some(visit) = next {
            let position = visit.position;
            self.visits.push(visit);
            if layout.has_won(position, &self.stages) {
                return Ok(Some(self.win()));
            }
            self.seen.insert(layout.gist(position));
            self.queue_moves()?;
            next = self.next_visit()?;
        }
        Ok(None)
    }

    /// Those from the last visit.
    fn queue_moves(&mut self) -> Result<(), Exhausted> {
        let (layout, visit) = (self.layout, self.visits.len() - 1);
        let Visit { position, promise, .. } = self.visits[visit];
        for seat in layout.seats() {
            let (here, stage) = (position.cells[seat], &self.stages[position.stage]);
            for made in layout.moves_from(layout.rooms[here], stage, self.wishes)? {
                self.effort.spend(1)?;
                let is_at_a_wall = matches!(made, Move::Shoot(shot) if layout.deeds.all[shot.deed].errand == Errand::Wall);
                let promise = Promise {
                    walls: Reverse(promise.walls.0 + u32::from(is_at_a_wall)),
                    steps: Reverse(promise.steps.0 + here.steps_to(made.from()) as u32 + 1),
                    ..promise
                };
                self.queue.push((promise, Reverse(self.tries.len() as u32)));
                self.tries.push(Try { visit: visit as u32, seat: seat as u8, made });
            }
        }
        Ok(())
    }

    fn next_visit(&mut self) -> Result<Option<Visit>, Exhausted> {
        let (layout, asked) = (self.layout, (self.wishes, self.effort));
        let asks_for_hope = self.wanted.count_ones(..) > FEW_DEEDS && !layout.is_reversible;
        while let Some((promise, Reverse(nth))) = self.queue.pop() {
            let Try { visit, seat, made } = self.tries[nth as usize];
            let before = self.visits[visit as usize].position;
            let after = layout.after(before, (seat.into(), made), &mut self.stages, asked)?;
            let Some(position) = after.filter(|&it| self.seen.insert(layout.gist(it))) else {
                continue;
            };
            let (stage, cells) = (&self.stages[position.stage], &position.cells[layout.seats()]);
            let deeds = self.wanted.intersection_count(&stage.done) as u32;
            if asks_for_hope
                && deeds > promise.deeds
                && !layout.hope(stage, cells, self.wishes, self.effort)?.may_win
            {
                continue;
            }
            return Ok(Some(Visit {
                position,
                promise: Promise { deeds, ..promise },
                by: Some(nth as usize),
            }));
        }
        Ok(None)
    }

    /// The way to the last visit.
    fn win(self) -> Win {
        let (mut hops, mut visit) = (Vec::new(), &self.visits[self.visits.len() - 1]);
        while let Some(Try { visit: before, seat, made }) = visit.by.map(|nth| self.tries[nth]) {
            hops.push(Hop { seat: seat.into(), made, to: visit.position });
            visit = &self.visits[before as usize];
        }
        hops.reverse();
        Win { start: visit.position, stages: self.stages, hops }
    }
}
