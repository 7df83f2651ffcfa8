//! A level of any game that is played on tiles.

use serde::{Deserialize, Serialize};

use super::{
    flag,
    kind::TileGame,
    mix::{Constraints, Mix},
    objects::{Object, Overview, Round},
    tanchiki, towers,
};
use crate::{
    grid::{Cell, Grid},
    map::Map,
    text::Message,
};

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

    pub fn objects(&self) -> &[Object] {
        match self {
            Self::Tanchiki(setup) => &setup.objects,
            Self::Flag(setup) => &setup.objects,
            Self::Towers(_) => &[],
        }
    }

    /// Missing in a game that has none.
    pub fn objects_mut(&mut self) -> Option<&mut Vec<Object>> {
        match self {
            Self::Tanchiki(setup) => Some(&mut setup.objects),
            Self::Flag(setup) => Some(&mut setup.objects),
            Self::Towers(_) => None,
        }
    }

    /// The entries that its waves name, which must move when their tiles do.
    pub fn named_cells(&self) -> Vec<Cell> {
        match self {
            Self::Tanchiki(_) => Vec::new(),
            Self::Flag(it) => {
                it.waves.iter().flat_map(|it| &it.0).filter_map(|it| it.entry).collect()
            }
            Self::Towers(it) => {
                it.waves.iter().flat_map(|it| &it.0).filter_map(|it| it.entry).collect()
            }
        }
    }

    /// The same level on a map whose tiles have moved. `moved` is given each of [`Self::named_cells`] in turn.
    pub fn rearranged(&self, map: Map, mut moved: impl FnMut(Cell) -> Cell) -> Self {
        let mut design = self.clone();
        *design.map_mut() = map;
        let follow = |entry: &mut Option<Cell>| *entry = entry.map(&mut moved);
        match &mut design {
            Self::Tanchiki(_) => {}
            Self::Flag(it) => it
                .waves
                .iter_mut()
                .flat_map(|it| &mut it.0)
                .map(|it| &mut it.entry)
                .for_each(follow),
            Self::Towers(it) => it
                .waves
                .iter_mut()
                .flat_map(|it| &mut it.0)
                .map(|it| &mut it.entry)
                .for_each(follow),
        }
        design
    }

    /// The level with its map made anew, or why `mix` cannot fit. Objects and waves count as
    /// placed, and waves belong to the whole map.
    pub fn randomised(
        &self,
        mix: &Mix,
        constraints: Constraints<'_>,
        seed: u64,
    ) -> Result<Self, Message> {
        let mut design = self.clone();
        if let Some(objects) = design.objects_mut().filter(|_| !constraints.keep_placed) {
            objects.retain(|it| constraints.area.is_some_and(|area| area.get(it.at) != Some(true)));
        }
        let area = design.area_clear_of_objects(constraints.area);
        let around = Constraints { area: area.as_ref().or(constraints.area), ..constraints };
        *design.map_mut() = (self.game().spec().randomise)(self.map(), mix, around, seed)?;
        let is_all_new = !constraints.keep_placed && !constraints.is_partial();
        Ok(match design {
            Self::Towers(setup) if is_all_new => Self::Towers(setup.with_generated_waves(seed)),
            Self::Flag(setup) if is_all_new => {
                Self::Flag(flag::Setup { waves: Vec::new(), ..setup })
            }
            made => made,
        })
    }

    /// `area` less the cells that objects stand on, lead to and patrol, if there are any objects.
    fn area_clear_of_objects(&self, area: Option<&Grid<bool>>) -> Option<Grid<bool>> {
        self.objects().first()?;
        let mut area = area.cloned().unwrap_or_else(|| Grid::filled(self.map().size(), true));
        let overview = Overview::new(self.map(), self.objects());
        for object in self.objects() {
            let round = overview.round_of(object).and_then(Result::ok);
            area.fill_cells(object.cells().chain(round.iter().flat_map(Round::cells)), false);
        }
        Some(area)
    }
}
