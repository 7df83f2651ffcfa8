use tanchiki_platform::job::{Job, Wake};
use tanchiki_shared::{
    Message,
    games::towers::{Prospect, TowerKind, Walks},
    grid::Grid,
};

use super::heat::HeatMap;
use crate::tools::Easel;

/// How well one kind of tower would hit from each cell.
pub struct Outlook {
    pub prospects: Grid<Prospect>,
    /// By the time in which a shot would hit.
    pub heat: HeatMap,
}

/// Keeps an outlook current while one is wanted.
#[derive(Default)]
pub(crate) struct Prospector {
    outlook: Option<Outlook>,
    /// The kind and the level's revision that were last sent to be worked out.
    asked: Option<(TowerKind, u64)>,
    under_way: Job<Option<Outlook>>,
}

impl Prospector {
    /// It may be a few frames behind the level.
    pub(crate) fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.under_way.is_busy()
    }

    /// Call it each frame. Revisions that pass while it is at work are skipped.
    pub(crate) fn follow(
        &mut self,
        easel: &Easel,
        kind: Option<TowerKind>,
        wake: &Wake,
    ) -> Result<(), Message> {
        if let Some(outlook) = self.under_way.take_result() {
            self.outlook = outlook.inspect_err(|_| self.outlook = None)?;
        }
        let Some(kind) = kind else {
            *self = Self::default();
            return Ok(());
        };
        let wanted = (kind, easel.revision());
        if self.under_way.is_busy() || self.asked.replace(wanted) == Some(wanted) {
            return Ok(());
        }
        let level = easel.shown_level();
        self.under_way = Job::start(wake, move |_| {
            let prospects = Walks::of(level.towers()?).prospects(kind);
            Some(Outlook {
                heat: HeatMap::even(&prospects.map(|prospect| prospect.hitting.0)),
                prospects,
            })
        });
        Ok(())
    }
}
