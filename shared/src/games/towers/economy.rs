//! The player's points, and what they buy.

use super::{
    kinds::{Targeting, TowerKind},
    rules::Rules,
    tower::{Figures, Tower},
};
use crate::{
    grid::Cell,
    map::{Map, Tile},
    message,
    text::Message,
    units::Ticks,
};

/// Why an order was not obeyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    TooDear,
    /// The cell is not ground, or has a tower.
    NoSite,
    NoTower,
    TooManyTowers,
    NotResearched,
    AtTopLevel,
    /// No wave is waiting: one is still coming in, or the last has come.
    NoWave,
    /// No tower has been sold since the last step.
    NoSale,
}

impl Refusal {
    /// The cause, for people.
    pub fn message(self) -> Message {
        match self {
            Self::TooDear => message!("refusal-too-dear"),
            Self::NoSite => message!("refusal-no-site"),
            Self::NoTower => message!("refusal-no-tower"),
            Self::TooManyTowers => message!("refusal-too-many-towers"),
            Self::NotResearched => message!("refusal-not-researched"),
            Self::AtTopLevel => message!("refusal-at-top-level"),
            Self::NoSale => message!("refusal-no-sale"),
            Self::NoWave => message!("refusal-no-wave"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Economy {
    pub(super) points: u64,
    /// In the order in which they were built.
    pub(super) towers: Vec<Tower>,
    /// The level that each kind may be upgraded to.
    researched: [u32; 3],
    built: u32,
    /// Since the last step.
    pub(super) sold: Vec<Tower>,
    /// When the last of the towers that were sold would have been loaded.
    sold_loaded_at: Ticks,
}

impl Economy {
    pub(super) const MOST_TOWERS: usize = 2000;

    pub(super) fn new(rules: &Rules) -> Self {
        Self {
            points: rules.start_points.into(),
            towers: Vec::new(),
            researched: [1; 3],
            built: 0,
            sold: Vec::new(),
            sold_loaded_at: Ticks(0),
        }
    }

    pub fn points(&self) -> u64 {
        self.points
    }

    pub fn towers(&self) -> &[Tower] {
        &self.towers
    }

    pub fn tower_at(&self, cell: Cell) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.cell == cell)
    }

    /// Says why a tower could not be built now, if it could not.
    pub fn check_building(
        &self,
        kind: TowerKind,
        cell: Cell,
        map: &Map,
        rules: &Rules,
    ) -> Result<(), Refusal> {
        if map.get(cell) != Some(Tile::Ground) || self.tower_at(cell).is_some() {
            Err(Refusal::NoSite)
        } else if self.towers.len() == Self::MOST_TOWERS {
            Err(Refusal::TooManyTowers)
        } else {
            self.affords(Figures::of(kind, 1, rules).price).then_some(()).ok_or(Refusal::TooDear)
        }
    }

    pub fn affords(&self, price: u32) -> bool {
        u64::from(price) <= self.points
    }

    /// The level that towers of this kind may be upgraded to.
    pub fn researched(&self, kind: TowerKind) -> u32 {
        self.researched[kind as usize]
    }

    pub fn research_price(&self, kind: TowerKind, rules: &Rules) -> Option<u32> {
        [rules.second_research_price, rules.third_research_price]
            .get(self.researched(kind) as usize - 1)
            .copied()
    }

    pub(super) fn build(
        &mut self,
        kind: TowerKind,
        cell: Cell,
        map: &Map,
        rules: &Rules,
        now: Ticks,
    ) -> Result<(), Refusal> {
        self.check_building(kind, cell, map, rules)?;
        self.pay(Figures::of(kind, 1, rules).price)?;
        self.built += 1;
        let mut tower = Tower::new(kind, cell, self.built, map, rules);
        // Otherwise selling and building again, here or next door, would be quicker than reloading.
        tower.loaded_at = self.sold_loaded_at.min(now + tower.figures.reload);
        self.towers.push(tower);
        Ok(())
    }

    pub(super) fn upgrade(&mut self, cell: Cell, map: &Map, rules: &Rules) -> Result<(), Refusal> {
        let nth = self.find(cell)?;
        let Tower { kind, level, .. } = self.towers[nth];
        if level == Tower::TOP_LEVEL {
            return Err(Refusal::AtTopLevel);
        }
        if level == self.researched(kind) {
            return Err(Refusal::NotResearched);
        }
        self.pay(Figures::of(kind, level + 1, rules).price)?;
        self.towers[nth].upgrade(map, rules);
        Ok(())
    }

    pub(super) fn sell(&mut self, cell: Cell, rules: &Rules) -> Result<(), Refusal> {
        let tower = self.towers.remove(self.find(cell)?);
        self.points += u64::from(tower.sale_price(rules));
        self.sold_loaded_at = self.sold_loaded_at.max(tower.loaded_at);
        self.sold.push(tower);
        Ok(())
    }

    /// The tower whose sale can still be undone.
    pub fn last_sold(&self) -> Option<&Tower> {
        self.sold.last()
    }

    pub(super) fn undo_sale(&mut self, rules: &Rules) -> Result<(), Refusal> {
        let tower = self.last_sold().ok_or(Refusal::NoSale)?.clone();
        if self.tower_at(tower.cell).is_some() {
            return Err(Refusal::NoSite);
        }
        if self.towers.len() == Self::MOST_TOWERS {
            return Err(Refusal::TooManyTowers);
        }
        self.pay(tower.sale_price(rules))?;
        self.sold.pop();
        self.towers.insert(self.towers.partition_point(|other| other.serial < tower.serial), tower);
        Ok(())
    }

    pub(super) fn target(&mut self, targeting: Targeting, cell: Cell) -> Result<(), Refusal> {
        let nth = self.find(cell)?;
        self.towers[nth].targeting = targeting;
        Ok(())
    }

    pub(super) fn research(&mut self, kind: TowerKind, rules: &Rules) -> Result<(), Refusal> {
        self.pay(self.research_price(kind, rules).ok_or(Refusal::AtTopLevel)?)?;
        self.researched[kind as usize] += 1;
        Ok(())
    }

    /// Counts a shot that has ended, unless its tower has been sold.
    pub(super) fn note_shot(&mut self, serial: u32, has_hit: bool) {
        if let Ok(nth) = self.towers.binary_search_by_key(&serial, |tower| tower.serial) {
            let tower = &mut self.towers[nth];
            *(if has_hit { &mut tower.hits } else { &mut tower.misses }) += 1;
        }
    }

    fn find(&self, cell: Cell) -> Result<usize, Refusal> {
        self.towers.iter().position(|tower| tower.cell == cell).ok_or(Refusal::NoTower)
    }

    fn pay(&mut self, price: u32) -> Result<(), Refusal> {
        self.points = self.points.checked_sub(price.into()).ok_or(Refusal::TooDear)?;
        Ok(())
    }
}
