use serde::{Deserialize, Serialize};
use tanchiki_platform::job::{Job, Link, Task, Wake};
use tanchiki_shared::{
    Message,
    internal::games::{Design, Survey},
};

/// Keeps a level's problems and route current.
pub(super) struct Validator {
    survey: Survey,
    /// The revision of the level that was last sent to be surveyed.
    revision: Option<u64>,
    has_answered: bool,
    under_way: Job<Survey>,
}

impl Validator {
    pub(super) fn new(design: &Design, revision: u64) -> Self {
        let survey = design.is_quick_to_survey().then(|| design.survey());
        Self {
            revision: survey.as_ref().map(|_| revision),
            has_answered: survey.is_some(),
            survey: survey.unwrap_or_default(),
            under_way: Job::default(),
        }
    }

    pub(super) fn has_answered(&self) -> bool {
        self.has_answered
    }

    pub(super) fn is_busy(&self) -> bool {
        self.under_way.is_busy()
    }

    /// The latest result. On a large or a tangled level it may be a few frames behind the level.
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
            (self.survey, self.has_answered) = (survey?, true);
        }
        if self.under_way.is_busy() || self.revision.replace(revision) == Some(revision) {
            return Ok(());
        }
        let design = design();
        if design.is_quick_to_survey() {
            (self.survey, self.has_answered) = (design.survey(), true);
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

/// A survey that may take longer than a frame.
#[derive(Serialize, Deserialize)]
pub(crate) struct Surveying(Design);

impl Task for Surveying {
    type Output = Survey;
    type News = ();

    fn run(self, _: &Link<'_, ()>) -> Self::Output {
        self.0.survey()
    }
}
