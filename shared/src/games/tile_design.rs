//! A level of any game that is played on tiles.

use serde::{Deserialize, Serialize};

use super::{
    flag,
    kind::TileGame,
    mix::{Constraints, Mix},
    tanchiki, towers,
};
use crate::{grid::Cell, map::Map, text::Message};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TileDesign {
    Tanchiki(tanchiki::Setup),
    Flag(flag::Setup),
    Towers(towers::Setup),
}

impl TileDesign {
    pub fn game(&self) -> TileGame {
        match self {
            Self::Tanchiki(_) => TileGame::Tanchiki,
            Self::Flag(_) => TileGame::Flag,
            Self::Towers(_) => TileGame::Towers,
        }
    }

    pub fn map(&self) -> &Map {
        match self {
            Self::Tanchiki(setup) => &setup.map,
            Self::Flag(setup) => &setup.map,
            Self::Towers(setup) => &setup.map,
        }
    }

    pub fn map_mut(&mut self) -> &mut Map {
        match self {
            Self::Tanchiki(setup) => &mut setup.map,
            Self::Flag(setup) => &mut setup.map,
            Self::Towers(setup) => &mut setup.map,
        }
    }

    /// The cells that the level refers to, which must move when their tiles do.
    pub fn named_cells(&self) -> Vec<Cell> {
        let Self::Towers(setup) = self else { return Vec::new() };
        setup.waves.iter().flat_map(|wave| &wave.0).filter_map(|group| group.entry).collect()
    }

    /// The same level on a map whose tiles have moved. `moved` is given each of [`Self::named_cells`] in turn.
    pub fn rearranged(&self, map: Map, mut moved: impl FnMut(Cell) -> Cell) -> Self {
        let mut design = self.clone();
        *design.map_mut() = map;
        if let Self::Towers(setup) = &mut design {
            for group in setup.waves.iter_mut().flat_map(|wave| &mut wave.0) {
                group.entry = group.entry.map(&mut moved);
            }
        }
        design
    }

    /// The level with its map made anew, or why `mix` cannot fit. Waves count as placed, and belong
    /// to the whole map.
    pub fn randomised(
        &self,
        mix: &Mix,
        constraints: Constraints<'_>,
        seed: u64,
    ) -> Result<Self, Message> {
        let map = (self.game().spec().randomise)(self.map(), mix, constraints, seed)?;
        Ok(match self.rearranged(map, |cell| cell) {
            Self::Towers(setup) if !constraints.keep_placed && !constraints.is_partial() => {
                Self::Towers(setup.with_generated_waves(seed))
            }
            made => made,
        })
    }
}
