use tanchiki_shared::{
    Game, Message, Outcome, Ticks,
    games::ring::{Career, World},
    message,
};

use crate::{
    play::random_seed,
    storage::{CareerFile, Folders, Found, Save},
};

/// Of game time, so that a crash loses little of a long level.
const SAVING_PERIOD: Ticks = Ticks::from_seconds(60.0);

/// The player's career, kept on disk as it goes.
pub(super) struct Careerist {
    file: CareerFile,
    save: Option<Save>,
    is_earlier: bool,
    /// Why the last save failed, if it did.
    failure: Option<Message>,
    /// What has happened that the player has not yet been told.
    pub(super) news: Vec<Message>,
}

impl Careerist {
    pub(super) fn open(folders: &Folders) -> Self {
        let file = CareerFile::of(folders);
        let Found { save, is_earlier, troubles } = file.open();
        Self { file, save, is_earlier, failure: None, news: troubles }
    }

    /// Takes up whatever another window has saved since.
    pub(super) fn catch_up(&mut self) {
        if self.failure.is_none() {
            let found = self.file.open();
            self.save = found.save.or(self.save.take());
            self.news.extend(found.troubles);
        }
    }

    /// Whether there is experience to spend before the next level.
    pub(super) fn can_improve(&self) -> bool {
        self.save
            .as_ref()
            .is_some_and(|save| save.level.is_none() && save.career.equipment.experience > 0)
    }

    /// The label for going on, if there is anything to go on with.
    pub(super) fn offer(&self) -> Option<Message> {
        let level = self.save.as_ref().filter(|save| !save.career.is_complete())?.career.number();
        Some(if self.is_earlier {
            message!("continue-earlier", level = level)
        } else {
            message!("continue-career", level = level)
        })
    }

    pub(super) fn career(&mut self) -> &mut Career {
        &mut self.save.get_or_insert_default().career
    }

    pub(super) fn start_anew(&mut self) {
        self.save = Some(Save::default());
    }

    /// The level that was left, or else the next.
    pub(super) fn level(&mut self) -> Result<World, Message> {
        self.is_earlier = false;
        let Save { career, level } = self.save.get_or_insert_default();
        let world = level.take().map_or_else(|| career.start_level(random_seed()), Ok)?;
        self.keep(&world);
        Ok(world)
    }

    /// Call it each frame.
    pub(super) fn follow(&mut self, world: &World) {
        let kept = self.save.as_ref().and_then(|save| save.level.as_ref());
        if kept.is_some_and(|kept| {
            world.outcome() != Outcome::Playing || world.time() >= kept.time() + SAVING_PERIOD
        }) {
            self.keep(world);
        }
    }

    /// Saves the level as it stands, or what came of it if it is over.
    pub(super) fn keep(&mut self, world: &World) {
        let Save { career, level } = self.save.get_or_insert_default();
        if world.outcome() == Outcome::Playing {
            *level = Some(world.clone());
        } else if level.take().is_some() {
            let bought = career.conclude(world);
            let (attempts, points) = (career.equipment.attempts, career.equipment.points as f64);
            self.news.extend(
                (bought > 0)
                    .then(|| message!("attempts-bought", attempts = attempts, points = points)),
            );
            self.news.extend(match world.outcome() {
                Outcome::Lost => Some(message!("career-lost", level = career.number())),
                _ => career.is_complete().then(|| message!("career-complete")),
            });
        }
        self.write();
    }

    fn write(&mut self) {
        let failure = self.save.as_ref().and_then(|save| self.file.write(save).err());
        if failure != self.failure {
            self.news
                .extend(failure.clone().map(|cause| message!("career-not-saved", cause = cause)));
            self.failure = failure;
        }
    }
}
