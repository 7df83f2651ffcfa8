//! From where each switch, tank and wall that matters can be shot.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    deeds::ANY_TANK,
    effort::{Effort, Exhausted},
    layout::{Layout, Room, flood},
    puzzle::{Haunt, Quarry},
    solution::Errand,
};
use crate::{
    games::{
        battlefield::inspection::can_be_crossed,
        objects::{Signal, Signals, Thing},
    },
    grid::{Cell, Direction, Grid},
};

/// So many cells of a line of fire are as much work as one move of a search.
const CELLS_PER_MOVE: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub(super) from: Cell,
    pub(super) way: Direction,
    pub(super) at: Cell,
    /// The doors in between, and what the target waits for before it comes there.
    pub(super) needs: Signals,
    pub(super) deed: usize,
}

impl Shot {
    /// The cells that the shell flies through.
    pub(super) fn line(self) -> impl Iterator<Item = Cell> {
        let cells = self.from.least(self.at).through(self.from.most(self.at));
        cells.filter(move |&cell| cell != self.from && cell != self.at)
    }
}

pub(super) struct Shots {
    by_room: FxHashMap<Room, Vec<Shot>>,
    /// The deeds of the tanks that nobody can shoot, and that drive over enough mines by themselves.
    pub(super) left_to_mines: Vec<usize>,
}

impl Shots {
    pub(super) fn new(layout: &Layout<'_>) -> Result<Self, Exhausted> {
        let mut finder = Finder::new(layout);
        let mut shots = Self { by_room: FxHashMap::default(), left_to_mines: Vec::new() };
        for (deed, target) in layout.deeds.all.iter().enumerate() {
            if matches!(target.errand, Errand::Switch(_) | Errand::Wall) {
                shots.add(layout, &finder.shots_at(&[target.cell])?, deed, None);
            }
        }
        let mut targets: Vec<(Cell, bool)> = Vec::new();
        for (quarry, &deed) in layout.puzzle.quarries.iter().zip(&layout.deeds.of_quarry) {
            let roams = matches!(quarry.haunt, Haunt::Anywhere);
            if deed == ANY_TANK
                && quarry.wakes_on.is_none()
                && !matches!(quarry.haunt, Haunt::Round(_))
            {
                targets.push((quarry.cell, roams));
                continue;
            }
            shots.add(layout, &finder.shots_at(&[quarry.cell])?, deed, None);
            let at_large = finder.shots_in_haunt(quarry)?;
            shots.add(layout, &at_large, deed, quarry.wakes_on);
            if finder.takes_mines(quarry, &at_large) {
                shots.left_to_mines.push(deed);
            }
        }
        targets.extend(layout.puzzle.strays.iter().flat_map(|strays| (strays.places)()));
        shots.add(layout, &finder.shots_at_any(&targets)?, ANY_TANK, None);
        Ok(shots)
    }

    pub(super) fn from(&self, room: Room) -> &[Shot] {
        self.by_room.get(&room).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, layout: &Layout<'_>, shots: &[Shot], deed: usize, after: Option<Signal>) {
        for shot in shots {
            let shot = Shot { deed, needs: shot.needs.with(after), ..*shot };
            self.by_room.entry(layout.rooms[shot.from]).or_default().push(shot);
        }
    }
}

/// A stretch that a tank can roam with every door shut, or the cell of one door.
#[derive(Clone)]
struct Lair {
    shots: Vec<Shot>,
    /// The cells that a door or a teleport leads on to, and the signal of a door that is there.
    onward: Vec<(Cell, Option<Signal>)>,
    mines: Vec<Cell>,
}

struct Finder<'a> {
    layout: &'a Layout<'a>,
    effort: Effort,
    is_target: Grid<bool>,
    /// The cells that roaming tanks can drive over, less those of the lairs so far.
    unseen: Grid<bool>,
    lairs: Vec<Lair>,
    lair_in: Grid<Option<u16>>,
    /// Those that some tank is left to.
    spent_mines: FxHashSet<Cell>,
}

impl<'a> Finder<'a> {
    fn new(layout: &'a Layout<'a>) -> Self {
        let size = layout.map.size();
        Self {
            layout,
            effort: Effort::thorough(),
            is_target: Grid::filled(size, false),
            unseen: layout.puzzle.ground.map.map(can_be_crossed),
            lairs: Vec::new(),
            lair_in: Grid::filled(size, None),
            spent_mines: FxHashSet::default(),
        }
    }

    /// At all the cells that a tank may drive to.
    fn shots_in_haunt(&mut self, quarry: &Quarry) -> Result<Vec<Shot>, Exhausted> {
        match &quarry.haunt {
            Haunt::Post => Ok(Vec::new()),
            Haunt::Round(round) => {
                let mut seen = FxHashSet::default();
                self.effort.spend(round.cells().count() / CELLS_PER_MOVE)?;
                self.shots_at(&round.cells().filter(|&cell| seen.insert(cell)).collect::<Vec<_>>())
            }
            Haunt::Anywhere => self.shots_from_lair_to_lair(quarry.cell),
        }
    }

    /// Each needs the doors that the tank has to come through.
    fn shots_from_lair_to_lair(&mut self, first: Cell) -> Result<Vec<Shot>, Exhausted> {
        let (mut shots, mut queue) = (Vec::new(), VecDeque::from([(first, Signals::NONE)]));
        let mut needs_of: FxHashMap<usize, Vec<Signals>> = FxHashMap::default();
        while let Some((cell, needs)) = queue.pop_front() {
            let nth = self.lair_at(cell)?;
            let (lair, known) = (&self.lairs[nth], needs_of.entry(nth).or_default());
            if known.iter().all(|&less| !needs.has_all(less)) {
                known.push(needs);
                self.effort.spend(lair.shots.len() + lair.onward.len())?;
                shots.extend(
                    lair.shots.iter().map(|&it| Shot { needs: it.needs.with(needs.iter()), ..it }),
                );
                queue.extend(lair.onward.iter().map(|&(next, door)| (next, needs.with(door))));
            }
        }
        Ok(shots)
    }

    fn lair_at(&mut self, cell: Cell) -> Result<usize, Exhausted> {
        if let Some(known) = self.lair_in[cell] {
            return Ok(known.into());
        }
        let (layout, fixtures) = (self.layout, self.layout.puzzle.ground.fixtures);
        let is_a_door = !self.unseen[cell];
        let cells = if is_a_door { vec![cell] } else { flood(cell, &mut self.unseen) };
        let beside = cells.iter().flat_map(|cell| Direction::ALL.map(|way| cell.step(way)));
        let onward = (beside.filter(|&next| layout.map.get(next).is_some_and(can_be_crossed)))
            .map(|next| (next, layout.door_in(next)))
            .filter(|(_, door)| is_a_door || door.is_some())
            .chain(cells.iter().filter_map(|&cell| Some((fixtures.exit_from(cell)?, None))));
        let mines = cells.iter().copied().filter(|&cell| fixtures.at(cell) == Some(&Thing::Mine));
        let lair = Lair {
            onward: onward.collect(),
            mines: mines.collect(),
            shots: self.shots_at(&cells)?,
        };
        let nth = u16::try_from(self.lairs.len()).map_err(|_| Exhausted)?;
        self.lair_in.fill_cells(cells, Some(nth));
        self.lairs.push(lair);
        Ok(nth.into())
    }

    /// Whether nobody can fire any of the `shots` at a tank, and enough mines are left where it drives.
    fn takes_mines(&mut self, quarry: &Quarry, shots: &[Shot]) -> bool {
        let is_mined =
            |&cell: &Cell| self.layout.puzzle.ground.fixtures.at(cell) == Some(&Thing::Mine);
        let mut mines: BTreeSet<Cell> = match (&quarry.haunt, self.lair_in[quarry.cell]) {
            (Haunt::Round(round), _) => round.cells().filter(is_mined).collect(),
            (Haunt::Anywhere, Some(nth)) => {
                self.lairs[usize::from(nth)].mines.iter().copied().collect()
            }
            _ => BTreeSet::new(),
        };
        mines.retain(|mine| !self.spent_mines.contains(mine));
        let takes_them = mines.len() >= quarry.lives as usize && !self.reaches_any(shots);
        self.spent_mines.extend(mines.into_iter().take(if takes_them {
            quarry.lives as usize
        } else {
            0
        }));
        takes_them
    }

    /// Whether a player might get to where one of `shots` is fired from, if every door were open.
    fn reaches_any(&self, shots: &[Shot]) -> bool {
        let mut unseen = self.layout.map.map(can_be_crossed);
        let exits = self.layout.puzzle.ground.fixtures.teleports().map(|(_, to)| to);
        for cell in self.layout.puzzle.starts.iter().copied().chain(exits) {
            flood(cell, &mut unseen);
        }
        shots.iter().any(|shot| !unseen[shot.from])
    }

    /// At tanks in these cells, of which those that roam may be wherever they can drive.
    fn shots_at_any(&mut self, tanks: &[(Cell, bool)]) -> Result<Vec<Shot>, Exhausted> {
        let mut unseen = self.layout.puzzle.ground.map.map(can_be_crossed);
        let mut cells: Vec<Cell> = tanks.iter().filter(|tank| !tank.1).map(|tank| tank.0).collect();
        for &(cell, _) in tanks.iter().filter(|&&(_, roams)| roams) {
            cells.extend(flood(cell, &mut unseen));
        }
        self.shots_at(&cells)
    }

    /// From each room the first shot at any of `cells`, and any other that differs in what it passes.
    fn shots_at(&mut self, cells: &[Cell]) -> Result<Vec<Shot>, Exhausted> {
        let (layout, mut shots, mut known) = (self.layout, Vec::new(), FxHashSet::default());
        self.is_target.fill_cells(cells.iter().copied(), true);
        for (&at, way) in cells.iter().flat_map(|at| Direction::ALL.map(|way| (at, way))) {
            let (mut from, mut needs, mut last_brake) = (at, Signals::NONE, None);
            let mut last_room = None;
            loop {
                from = from.step(way.turned(2));
                let Some(tile) = layout.map.get(from) else { break };
                if tile.is_permanent() && tile.stops_shells() {
                    break;
                }
                let room = layout.rooms[from];
                let is_new = can_be_crossed(tile) && last_room.replace(room) != Some(room);
                if is_new && known.insert((room, needs, last_brake.map(|cell| (cell, way)))) {
                    self.effort.spend(1)?;
                    shots.push(Shot { from, way, at, needs, deed: ANY_TANK });
                }
                if self.is_target[from] {
                    break;
                }
                needs = needs.with(layout.door_in(from));
                last_brake = layout.brake_in(from).map(|_| from).or(last_brake);
            }
            self.effort.spend(from.steps_to(at) as usize / CELLS_PER_MOVE)?;
        }
        self.is_target.fill_cells(cells.iter().copied(), false);
        Ok(shots)
    }
}
