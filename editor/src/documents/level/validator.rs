use serde::{Deserialize, Serialize};
use tanchiki_platform::job::{Job, Link, Task, Wake};
use tanchiki_shared::{
    Message,
    internal::games::{Design, Survey},
};

/// A map of more cells takes long enough to survey or to generate that painting would feel it.
pub(super) const MOST_CELLS_WITHIN_A_FRAME: usize = 64 * 64;

/// Keeps a level's problems and route current.
pub(super) struct Validator {
    survey: Survey,
    /// The revision of the level that was last sent to be surveyed.
    revision: u64,
    under_way: Job<Survey>,
}

impl Validator {
    pub(super) fn new(design: &Design, revision: u64) -> Self {
        Self { survey: design.survey(), revision, under_way: Job::default() }
    }

    /// The latest result. On a large map it may be a few frames behind the level.
    pub(super) fn survey(&self) -> &Survey {
        &self.survey
    }

    /// Call it each frame. Revisions that pass while a survey is under way are skipped.
    pub(super) fn follow(
        &mut self,
        revision: u64,
        design: impl FnOnce() -> Design,
        wake: &Wake,
    ) -> Result<(), Message> {
        if let Some(survey) = self.under_way.take_result() {
            self.survey = survey?;
        }
        if self.under_way.is_busy() || std::mem::replace(&mut self.revision, revision) == revision {
            return Ok(());
        }
        let design = design();
        if design.extent().area() <= MOST_CELLS_WITHIN_A_FRAME {
            self.survey = design.survey();
        } else {
            self.under_way = Job::start(wake, Surveying(design));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use tanchiki_shared::internal::{games::tanchiki::Setup, grid::Size, level::Level, map::Tile};

    use super::*;

    #[test]
    fn a_large_map_is_surveyed_in_the_background_and_ends_on_the_last_revision() {
        let mut level = Level::from_tanchiki("a", Setup::blank(Size::new(100, 100)).unwrap());
        let mut validator = Validator::new(&level.design, 0);
        let (sender, woken) = mpsc::channel();
        let wake: Wake = Arc::new(move || sender.send(()).unwrap());
        for (revision, tile) in [(1, Tile::Metal), (2, Tile::Ground)] {
            level.map_mut().unwrap().fill(tile);
            validator.follow(revision, || level.design.clone(), &wake).unwrap();
        }
        while validator.under_way.is_busy() {
            woken.recv().unwrap();
            validator.follow(2, || level.design.clone(), &wake).unwrap();
        }
        assert_eq!(validator.survey().census.of(Tile::Ground), 10_000);
    }
}

/// The survey of a large map.
#[derive(Serialize, Deserialize)]
pub(crate) struct Surveying(Design);

impl Task for Surveying {
    type Output = Survey;
    type News = ();

    fn run(self, _: &Link<'_, ()>) -> Self::Output {
        self.0.survey()
    }
}
