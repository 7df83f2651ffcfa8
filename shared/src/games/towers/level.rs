use serde::{Deserialize, Serialize};

use super::{
    generate::randomise,
    kinds::MonsterKind,
    rules::Rules,
    waves::{Group, Wave},
};
use crate::{
    games::spec::Spec,
    grid::{Cell, Size},
    map::{Map, Tile},
    rules::Overrides,
    units::Percent,
};

pub(crate) const SPEC: Spec = Spec {
    tiles: &[
        Tile::Road,
        Tile::Entry,
        Tile::Finish,
        Tile::GreenBush,
        Tile::GreyBush,
        Tile::Concrete,
        Tile::Metal,
        Tile::RedWall,
        Tile::Hedgehog,
        Tile::Water,
        Tile::Ground,
    ],
    needs: &[(Tile::Entry, 1..=usize::MAX), (Tile::Finish, 1..=usize::MAX)],
    mix: &[
        (Tile::Concrete, 0.0),
        (Tile::Metal, 0.0),
        (Tile::GreyBush, 3.0),
        (Tile::GreenBush, 0.0),
    ],
    takes: |_| false,
    randomise,
};

/// The map, the waves and the rules of a Tower Defence level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub map: Map,
    pub waves: Vec<Wave>,
    pub overrides: Overrides<Rules>,
    /// A play-test may start after this many waves. No file holds it.
    pub skipped_waves: usize,
}

impl Setup {
    pub fn new(map: Map, waves: Vec<Wave>) -> Self {
        Self { map, waves, overrides: Overrides::default(), skipped_waves: 0 }
    }

    /// A straight road and one wave.
    pub(crate) fn blank(size: Size) -> Self {
        let mut map = Map::filled(size, Tile::Ground);
        let (entry, exit) =
            (Cell::new(0, size.height / 2), Cell::new(size.width - 1, size.height / 2));
        for cell in entry.through(exit) {
            map[cell] = Tile::Road;
        }
        (map[entry], map[exit]) = (Tile::Entry, Tile::Finish);
        Self::new(map, vec![Wave(vec![Group::new(MonsterKind::Walker, 6)])])
    }

    /// With as many waves as a level can have: its last five over and over, ever stronger. Nobody outlasts those.
    pub fn endless(mut self) -> Self {
        const CYCLE: usize = 5;
        const MORE: Percent = Percent(108);
        const STRONGER: Percent = Percent(250);
        while let Some(mut wave) = self
            .waves
            .iter()
            .rev()
            .take(CYCLE)
            .next_back()
            .cloned()
            .filter(|_| self.waves.len() < Wave::MOST)
        {
            wave.0.iter_mut().for_each(|group| group.scale(MORE, STRONGER));
            self.waves.push(wave);
        }
        self
    }

    pub fn rules(&self) -> Rules {
        self.overrides.applied_to(Rules::default())
    }
}
