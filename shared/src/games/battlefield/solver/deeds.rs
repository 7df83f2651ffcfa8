//! What can be done once and for all, and how far that has got.

use enum_map::EnumMap;
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::{puzzle::Puzzle, solution::Errand};
use crate::{
    games::objects::{PickupKind, Signal, Signals, Thing},
    grid::{Cell, Edges},
    map::{Map, Tile},
};

/// The deed of destroying some enemy that is good for nothing but opening the edges.
pub(super) const ANY_TANK: usize = 0;

#[derive(Clone, Copy)]
pub(super) struct Deed {
    pub(super) cell: Cell,
    pub(super) errand: Errand,
    /// So many grenades do it, if it is a tank.
    lives: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    pub(super) done: FixedBitSet,
    pub(super) signals: Signals,
    pub(super) edges: Edges,
}

/// What a search goes out of its way for. Leaving out what a level does not need keeps it out of the solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Wishes {
    pub(super) signals: Signals,
    pub(super) edges: bool,
    pub(super) grenades: bool,
}

impl Wishes {
    pub(super) const ALL: Self = Self { signals: Signals::ALL, edges: true, grenades: true };
}

pub(super) struct Deeds {
    pub(super) all: Vec<Deed>,
    /// Of all but tanks.
    pub(super) by_cell: FxHashMap<Cell, usize>,
    /// For each quarry of the puzzle.
    pub(super) of_quarry: Vec<usize>,
    /// The signals that something waits for.
    pub(super) awaited: Signals,
    /// The signals that can do harm, since their doors stop a slide.
    braking: Signals,
    givers: EnumMap<Signal, FixedBitSet>,
    /// The tanks that keep the finish shut.
    needed: FixedBitSet,
    grenades: FixedBitSet,
}

impl Deeds {
    /// `open_map` has no doors.
    pub(super) fn new(puzzle: &Puzzle<'_>, open_map: &Map) -> Self {
        let fixtures = puzzle.ground.fixtures;
        let doors = || fixtures.waiting().filter_map(|it| Some((it.at, it.thing.waits_for()?)));
        let sleepers = puzzle.quarries.iter().filter_map(|quarry| quarry.wakes_on);
        let awaited: Signals = doors().map(|(_, signal)| signal).chain(sleepers).collect();
        let braking = doors().filter(|&(cell, _)| open_map.is_beside_ice(cell)).map(|door| door.1);

        let lives = puzzle.strays.as_ref().map_or(u32::MAX, |strays| strays.fewest_lives);
        let mut all = vec![Deed { cell: Cell::default(), errand: Errand::Tank(None), lives }];
        let has_enemies = puzzle.strays.is_some() || !puzzle.quarries.is_empty();
        let placed = fixtures.waiting().filter_map(|fixture| {
            let errand = match fixture.thing {
                Thing::Key { gives } if awaited.has(gives) => Errand::Key(gives),
                Thing::Switch { gives } if awaited.has(gives) => Errand::Switch(gives),
                Thing::Pickup { kind: PickupKind::Grenade } if has_enemies => Errand::Grenade,
                _ => return None,
            };
            Some((fixture.at, errand))
        });
        // Other concrete is as good as ground, but this stops a slide only for as long as it stands.
        let brakes = (open_map.find(Tile::Concrete))
            .take_while(|_| !puzzle.ground.is_two_way)
            .filter(|&cell| open_map.is_beside_ice(cell))
            .map(|cell| (cell, Errand::Wall));
        all.extend(placed.chain(brakes).map(|(cell, errand)| Deed { cell, errand, lives: 0 }));
        let by_cell = all.iter().enumerate().skip(1).map(|(nth, deed)| (deed.cell, nth)).collect();

        let of_quarry = puzzle.quarries.iter().map(|quarry| {
            let gives = quarry.gives.filter(|&signal| awaited.has(signal));
            if gives.is_none() && !puzzle.needs_all_destroyed {
                all[ANY_TANK].lives = all[ANY_TANK].lives.min(quarry.lives);
                return ANY_TANK;
            }
            all.push(Deed { cell: quarry.cell, errand: Errand::Tank(gives), lives: quarry.lives });
            all.len() - 1
        });
        let of_quarry = of_quarry.collect();

        let those = |is_one: &dyn Fn(Errand) -> bool| set_of(&all, |_, errand| is_one(errand));
        let is_needed = |nth, errand| nth != ANY_TANK && matches!(errand, Errand::Tank(_));
        Self {
            givers: EnumMap::from_fn(|signal| those(&|errand| errand.gives() == Some(signal))),
            needed: set_of(&all, |nth, errand| {
                puzzle.needs_all_destroyed && is_needed(nth, errand)
            }),
            grenades: those(&|errand| errand == Errand::Grenade),
            braking: braking.collect(),
            all,
            by_cell,
            of_quarry,
            awaited,
        }
    }

    pub(super) fn first_stage(&self, edges: Edges) -> Stage {
        Stage { done: FixedBitSet::with_capacity(self.all.len()), signals: Signals::NONE, edges }
    }

    pub(super) fn has_grenades(&self) -> bool {
        !self.grenades.is_clear()
    }

    pub(super) fn is_finish_open(&self, stage: &Stage) -> bool {
        self.needed.is_subset(&stage.done)
    }

    /// The deeds that bring a search nearer to its end.
    pub(super) fn wanted(&self, wishes: Wishes) -> FixedBitSet {
        set_of(&self.all, |nth, _| self.is_wanted(nth, wishes))
    }

    fn is_wanted(&self, deed: usize, wishes: Wishes) -> bool {
        let errand = self.all[deed].errand;
        self.needed[deed]
            || errand.gives().is_some_and(|signal| wishes.signals.has(signal))
            || (errand == Errand::Grenade && wishes.grenades)
            || (deed == ANY_TANK && wishes.edges)
    }

    pub(super) fn is_worth_a_shot(&self, deed: usize, stage: &Stage, wishes: Wishes) -> bool {
        let opens_edges = wishes.edges && stage.edges == Edges::Closed;
        !stage.done[deed]
            && match self.all[deed].errand {
                Errand::Wall => true,
                Errand::Tank(_) if opens_edges => true,
                _ => deed != ANY_TANK && self.is_wanted(deed, wishes),
            }
    }

    /// The deed of driving over `cell`, if it is one that matters.
    pub(super) fn underfoot(&self, cell: Cell, stage: &Stage, wishes: Wishes) -> Option<usize> {
        self.by_cell.get(&cell).copied().filter(|&deed| {
            let errand = self.all[deed].errand;
            let may_harm = errand.gives().is_some_and(|signal| self.braking.has(signal));
            !stage.done[deed] && (may_harm || self.is_wanted(deed, wishes))
        })
    }

    /// With all that follows from it.
    pub(super) fn perform(&self, deed: usize, stage: &mut Stage) {
        if stage.done.put(deed) {
            return;
        }
        let errand = self.all[deed].errand;
        let is_complete = |&signal: &Signal| self.givers[signal].is_subset(&stage.done);
        stage.signals = stage.signals.with(errand.gives().filter(is_complete));
        match errand {
            Errand::Tank(_) => stage.edges = Edges::Open,
            Errand::Grenade => {
                let hits = self.grenades.intersection_count(&stage.done) as u32;
                for (tank, other) in self.all.iter().enumerate() {
                    if matches!(other.errand, Errand::Tank(_)) && other.lives <= hits {
                        self.perform(tank, stage);
                    }
                }
            }
            _ => {}
        }
    }
}

fn set_of(deeds: &[Deed], is_member: impl Fn(usize, Errand) -> bool) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(deeds.len());
    set.extend((0..deeds.len()).filter(|&nth| is_member(nth, deeds[nth].errand)));
    set
}
