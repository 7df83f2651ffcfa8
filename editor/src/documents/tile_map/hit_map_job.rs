use serde::{Deserialize, Serialize};
use tanchiki_platform::job::{Job, Link, Task, Wake};
use tanchiki_shared::{
    Message,
    internal::{
        games::towers::{Setup, TowerKind, Walks},
        grid::Grid,
    },
};

use crate::documents::level::{HeatMap, OpenLevel};

/// How well one kind of tower would hit from each cell.
pub struct HitMap {
    /// On a lone Walker.
    pub hits: Grid<f32>,
    pub heat: HeatMap,
}

/// Keeps a hit map current while one is wanted.
#[derive(Default)]
pub(crate) struct HitMapJob {
    hit_map: Option<HitMap>,
    /// The kind and the level's revision that were last sent to be worked out.
    asked: Option<(TowerKind, u64)>,
    under_way: Job<HitMap>,
}

impl HitMapJob {
    /// It may be a few frames behind the level.
    pub(crate) fn hit_map(&self) -> Option<&HitMap> {
        self.hit_map.as_ref()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.under_way.is_busy()
    }

    /// Call it each frame. Revisions that pass while it is at work are skipped.
    pub(crate) fn follow(
        &mut self,
        level: &OpenLevel,
        kind: Option<TowerKind>,
        wake: &Wake,
    ) -> Result<(), Message> {
        if let Some(hit_map) = self.under_way.take_result() {
            self.hit_map = Some(hit_map.inspect_err(|_| self.hit_map = None)?);
        }
        let Some(kind) = kind else {
            *self = Self::default();
            return Ok(());
        };
        let wanted = (kind, level.revision());
        if self.under_way.is_busy() || self.asked.replace(wanted) == Some(wanted) {
            return Ok(());
        }
        let Some(setup) = level.shown_level().towers().cloned() else {
            self.hit_map = None;
            return Ok(());
        };
        self.under_way = Job::finished(wake, Prospecting(setup, kind), |hits| HitMap {
            heat: HeatMap::even(&hits.map(|hits| hits.round() as u32)),
            hits,
        });
        Ok(())
    }
}

/// What a hit map is made from.
#[derive(Serialize, Deserialize)]
pub(crate) struct Prospecting(Setup, TowerKind);

impl Task for Prospecting {
    type Output = Grid<f32>;
    type News = ();

    fn run(self, _: &Link<'_, ()>) -> Self::Output {
        Walks::of(&self.0).hit_map(self.1)
    }
}
