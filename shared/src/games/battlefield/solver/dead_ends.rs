//! Where a player can get to, and then no longer win.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    deeds::Wishes,
    effort::{Effort, Exhausted},
    layout::{Layout, Room},
    search::{Position, Stages},
};
use crate::grid::{Cell, Grid};

pub(crate) struct DeadEnds {
    pub(crate) cells: Grid<bool>,
    /// Where the move ends that is the soonest to spoil the game.
    pub(crate) first: Cell,
}

/// A move from one position to another, by their numbers, and the cell where it leaves its player.
#[derive(Clone, Copy)]
struct Link {
    from: u32,
    to: u32,
    end: Cell,
}

impl Layout<'_> {
    /// It looks at every position that can come about.
    pub(crate) fn dead_ends(&self, effort: &Effort) -> Result<Option<DeadEnds>, Exhausted> {
        if self.is_reversible {
            return Ok(None);
        }
        let (links, mut is_alive) = self.all_moves(effort)?;
        let mut backwards = links.clone();
        backwards.sort_unstable_by_key(|link| link.to);
        let mut alive: Vec<u32> = (0..).zip(&is_alive).filter(|it| *it.1).map(|it| it.0).collect();
        while let Some(position) = alive.pop() {
            let into = backwards[backwards.partition_point(|link| link.to < position)..].iter();
            for link in into.take_while(|link| link.to == position) {
                if !std::mem::replace(&mut is_alive[link.from as usize], true) {
                    alive.push(link.from);
                }
            }
        }
        let fatal = || links.iter().filter(|link| !is_alive[link.to as usize]);
        let rooms: FxHashSet<Room> = fatal().map(|link| self.rooms[link.end]).collect();
        let first = fatal().next().map(|link| link.end);
        Ok(first
            .map(|first| DeadEnds { cells: self.cells_of(|room| rooms.contains(&room)), first }))
    }

    /// The nearest to the start come first. With them comes whether each position is a victory.
    fn all_moves(&self, effort: &Effort) -> Result<(Vec<Link>, Vec<bool>), Exhausted> {
        let (mut stages, mut links, mut victories) = (Stages::default(), Vec::new(), Vec::new());
        let first = self.first_position(&mut stages);
        let mut positions: IndexMap<_, Position, FxBuildHasher> = IndexMap::default();
        positions.insert(self.gist(first), first);
        while let Some((_, &position)) = positions.get_index(victories.len()) {
            let (from, has_won) = (victories.len() as u32, self.has_won(position, &stages));
            victories.push(has_won);
            for seat in self.seats().filter(|_| !has_won) {
                let (room, stage) = (self.rooms[position.cells[seat]], &stages[position.stage]);
                let moves: Vec<_> = self.moves_from(room, stage, Wishes::ALL)?.collect();
                for made in moves {
                    let asked = (Wishes::ALL, effort);
                    if let Some(after) = self.after(position, (seat, made), &mut stages, asked)? {
                        effort.spend(1)?;
                        let (to, _) = positions.insert_full(self.gist(after), after);
                        links.push(Link { from, to: to as u32, end: after.cells[seat] });
                    }
                }
            }
        }
        Ok((links, victories))
    }
}
