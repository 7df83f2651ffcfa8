use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tanchiki_platform::{exit::OnExit, folders::Folders, random_seed};
use tanchiki_shared::{
    Message, Outcome, Ticks,
    internal::{
        game::Game,
        games::ring::{Career, World},
    },
    message,
};
use tanchiki_ui::storage::{CareerFile, Found, Save};

/// Of game time, so that a crash loses little of a long level.
const SAVING_PERIOD: Ticks = Ticks::from_seconds(60.0);

/// A save that is written only if the program is ended from outside.
#[derive(Clone, Default)]
struct Unsaved(Arc<Mutex<Option<Save>>>);

impl Unsaved {
    fn lock(&self) -> MutexGuard<'_, Option<Save>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write_to(&self, file: &CareerFile) {
        let mut unsaved = self.lock();
        if let Some(save) = unsaved.take().filter(|_| !file.is_overtaken()) {
            // There is no window left to tell of a failure.
            if let Err(cause) = file.write(&save) {
                log::error!("cannot save the career: {cause}");
            }
        }
    }
}

/// The player's career, kept on disk as it goes.
pub(super) struct CareerStore {
    file: Arc<CareerFile>,
    save: Option<Save>,
    /// How far the level has got since it was saved.
    unsaved: Unsaved,
    _on_exit: OnExit,
    was_running: bool,
    /// Another window has gone on with the career, so what is played here is not to be saved.
    is_overtaken: bool,
    is_earlier: bool,
    /// Why the last save failed, if it did.
    failure: Option<Message>,
    /// What has happened that the player has not yet been told.
    pub(super) news: Vec<Message>,
}

impl CareerStore {
    pub(super) fn open(folders: &Folders) -> Self {
        let (file, unsaved) = (Arc::new(CareerFile::of(folders)), Unsaved::default());
        let Found { save, is_earlier, troubles } = file.open();
        let (last_file, last_save) = (Arc::clone(&file), unsaved.clone());
        let on_exit = OnExit::new(move || last_save.write_to(&last_file));
        Self {
            file,
            save,
            unsaved,
            _on_exit: on_exit,
            was_running: false,
            is_overtaken: false,
            is_earlier,
            failure: None,
            news: troubles,
        }
    }

    /// Returns whether what is being played has to be given up for another window's career.
    pub(super) fn give_way(&mut self) -> bool {
        let is_overtaken = mem::take(&mut self.is_overtaken);
        if is_overtaken {
            self.catch_up();
            self.news = vec![message!("career-overtaken")];
        }
        is_overtaken
    }

    /// Takes up whatever another window has saved since.
    pub(super) fn catch_up(&mut self) {
        if self.failure.is_none() || self.file.is_overtaken() {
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

    /// Call it each frame. A pause saves, so a window that was left has nothing newer than the file.
    pub(super) fn follow(&mut self, world: &World, is_running: bool) {
        let Some(Save { career, level: Some(kept) }) = &self.save else { return };
        if !mem::replace(&mut self.was_running, is_running) && is_running {
            self.is_overtaken |= self.file.is_overtaken();
        }
        let played = world.time() - kept.time();
        if world.outcome() != Outcome::Playing
            || played >= SAVING_PERIOD
            || (!is_running && played > Ticks(0))
        {
            self.keep(world);
        } else if played > Ticks(0) {
            *self.unsaved.lock() =
                Some(Save { career: career.clone(), level: Some(world.clone()) });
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
        *self.unsaved.lock() = None;
        self.is_overtaken |= self.file.is_overtaken();
        if self.is_overtaken {
            return;
        }
        let failure = self.save.as_ref().and_then(|save| self.file.write(save).err());
        if failure != self.failure {
            self.news
                .extend(failure.clone().map(|cause| message!("career-not-saved", cause = cause)));
            self.failure = failure;
        }
    }
}
