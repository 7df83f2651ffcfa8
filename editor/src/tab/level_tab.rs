use std::path::{Path, PathBuf};

use tanchiki::play::{OwnRun, Trail};
use tanchiki_platform::{files::file_name, job::Wake};
use tanchiki_shared::{Cell, Level, Message, games::GameKind, level::Contents, map::Tile, message};
use tanchiki_ui::look::Camera;

use crate::{
    bots::{DifficultySearch, HitMapJob, PlaytestState},
    document::{Document, FileMark, LevelFile, Recovery, Snapshot, Validator},
    tools::{ArenaSelection, EditSession},
};

/// What another program has done to a tab's file.
pub(crate) enum Outside {
    /// It holds this level now, and the tab has unsaved edits.
    Conflict(Level),
    /// It is gone, or no longer a level.
    Spoilt(Message),
}

pub(crate) struct Tab {
    pub(crate) id: u64,
    pub(crate) session: EditSession,
    file: Option<LevelFile>,
    pub(crate) outside: Option<Outside>,
    pub(crate) validator: Validator,
    pub(crate) arena_selection: ArenaSelection,
    pub(crate) camera: Camera,
    /// Where the pointer or the arrow keys last were on the map.
    pub(crate) cursor: Cell,
    pub(crate) last_run: Option<OwnRun>,
    pub(crate) playtest_state: PlaytestState,
    pub(crate) search: DifficultySearch,
    pub(crate) hit_map_job: HitMapJob,
    /// The revision and the state of the file that the recovery copy is for.
    kept: Option<(u64, bool)>,
}

impl Tab {
    pub(crate) fn new(document: Document, file: Option<LevelFile>) -> Self {
        let session = EditSession::new(document);
        let last = session.document.map().size().last_cell();
        Self {
            id: 0,
            validator: Validator::new(&session.document.level().design, session.revision()),
            playtest_state: PlaytestState::new(&session),
            session,
            file,
            outside: None,
            arena_selection: ArenaSelection::default(),
            camera: Camera::default(),
            cursor: Cell::new(last.column / 2, last.row / 2),
            last_run: None,
            search: DifficultySearch::default(),
            hit_map_job: HitMapJob::default(),
            kept: None,
        }
    }

    /// A level whose file is gone or damaged comes back untitled.
    pub(crate) fn recovered(level: Level, mark: Option<FileMark>) -> Self {
        let Some((mut file, saved)) =
            mark.as_ref().and_then(|mark| LevelFile::open(&mark.path).ok())
        else {
            return Self::new(Document::unsaved(level), None);
        };
        let has_changed_since = mark != Some(file.mark()) && saved != level;
        if let Some(mark) = mark.filter(|_| has_changed_since) {
            file.base = mark.crc32;
        }
        let mut document = Document::new(saved.clone());
        document.set_level(message!("step-recovered"), level);
        Self {
            outside: has_changed_since.then_some(Outside::Conflict(saved)),
            ..Self::new(document, Some(file))
        }
    }

    pub(crate) fn level(&self) -> &Level {
        self.session.document.level()
    }

    pub(crate) fn game(&self) -> GameKind {
        self.session.game()
    }

    pub(crate) fn trail(&self) -> Option<&Trail> {
        let run = self.last_run.as_ref()?;
        (run.size == self.level().design.extent()).then_some(&run.trail)
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(LevelFile::path)
    }

    pub(crate) fn title(&self) -> Message {
        match self.path() {
            Some(path) => message!("verbatim", text = file_name(path)),
            None if self.level().name.trim().is_empty() => message!("untitled"),
            None => message!("verbatim", text = tanchiki_shared::text::excerpt(&self.level().name)),
        }
    }

    /// Whether closing it would lose something.
    pub(crate) fn is_changed(&self) -> bool {
        self.outside.is_some() || self.session.document.is_changed() || self.session.is_painting()
    }

    /// Gives where the file's earlier text was kept, if it had to be.
    pub(crate) fn save(&mut self, path: &Path) -> Result<Option<PathBuf>, Message> {
        let (file, original) = LevelFile::save(path, self.level())?;
        (self.file, self.outside) = (Some(file), None);
        self.session.document.set_saved(self.level().clone());
        Ok(original)
    }

    /// Looks for a change made by another program. Returns whether the level was reloaded.
    pub(crate) fn check_file(&mut self) -> bool {
        let Some(news) = self.file.as_mut().and_then(LevelFile::news) else { return false };
        self.outside = None;
        match news {
            Err(cause) => self.outside = Some(Outside::Spoilt(cause)),
            Ok(level) if self.session.document.saved() == Some(&level) => self.accept_file(level),
            Ok(level) if self.is_changed() && level != *self.level() => {
                self.outside = Some(Outside::Conflict(level));
            }
            Ok(level) => {
                self.reload(level);
                return true;
            }
        }
        false
    }

    pub(crate) fn has_conflict(&self) -> bool {
        matches!(self.outside, Some(Outside::Conflict(_)))
    }

    pub(crate) fn settle_conflict(&mut self, takes_theirs: bool) {
        match self.outside.take() {
            Some(Outside::Conflict(theirs)) if takes_theirs => self.reload(theirs),
            Some(Outside::Conflict(theirs)) => self.accept_file(theirs),
            other => self.outside = other,
        }
    }

    /// Reloading is a step like any other, so that Undo brings back what it replaced.
    fn reload(&mut self, level: Level) {
        self.session.cancel();
        self.session.document.set_level(message!("step-reload"), level.clone());
        self.accept_file(level);
    }

    /// The designer's changes are to `level` from now on, which is what the file holds.
    fn accept_file(&mut self, level: Level) {
        self.file.as_mut().map(LevelFile::accept);
        self.session.document.set_saved(level);
    }

    /// Brings the problems and the recovery copy up to date. Call it after each frame's edits.
    pub(crate) fn follow(&mut self, recovery: &Recovery, wake: &Wake) -> Result<(), Message> {
        let revision = self.session.revision();
        let state = Some((revision, self.outside.is_some()));
        if std::mem::replace(&mut self.kept, state) != state {
            let snapshot = || Snapshot {
                contents: Contents::Level(self.session.own_level()),
                file: self.file.as_ref().map(LevelFile::mark),
            };
            recovery.keep(self.id, self.is_changed().then(snapshot));
        }
        self.validator.follow(revision, || self.session.shown_level().design, wake)
    }

    /// A copy of the level whose only base is at the cursor.
    pub(crate) fn level_from_cursor(&self) -> Result<Level, Message> {
        let mut level = self.session.shown_level();
        let Some(map) = level.design.map_mut() else { return Ok(level) };
        let cell = map.size().clamp(self.cursor);
        if !(matches!(map[cell], Tile::Ground | Tile::Base) || map[cell].is_bush()) {
            return Err(message!(
                "cannot-start-on",
                tile = map[cell].label(),
                cell = cell.to_string()
            ));
        }
        *map = map.map(|tile| if tile == Tile::Base { Tile::Ground } else { tile });
        map[cell] = Tile::Base;
        Ok(level)
    }
}
