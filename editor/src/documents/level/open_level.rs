use std::collections::BTreeMap;

use tanchiki::play::{OwnRun, Trail};
use tanchiki_platform::files::file_name;
use tanchiki_shared::{
    Message, Position,
    internal::{
        games::{Design, GameKind, Survey},
        level::Level,
        playtest::{Skill, Tally},
        text::excerpt,
    },
    message,
};
use tanchiki_ui::look::Camera;

use super::{Advisor, Page, PlaytestState, Preview, glimpse::Glimpse, validator::Validator};
use crate::{
    document::{Document, Recovery},
    documents::{
        Outbox, Workspace,
        recorded::{Archive, LevelGames},
    },
};

/// A level that is open, whether it is a tile map or an arena.
pub struct OpenLevel {
    pub document: Document<Level>,
    pub preview: Preview,
    pub playtest_state: PlaytestState,
    pub games: LevelGames,
    pub advisor: Advisor,
    pub(super) glimpse: Option<Glimpse>,
    /// How many have begun and ended.
    pub(super) glimpses: u64,
    /// Where the cause or the finding is that was clicked last.
    pub(super) spotlight: Option<Position>,
    /// What the meter has read, by the ids of the history.
    rates: BTreeMap<u64, Tally>,
    pub(crate) camera: Camera,
    pub(crate) last_run: Option<OwnRun>,
    validator: Validator,
    /// What the stroke that is under way has made of it so far.
    stroke: Option<Design>,
    strokes: u64,
    /// The revision that the bots were last given.
    followed: u64,
}

impl OpenLevel {
    pub fn new(document: Document<Level>) -> Self {
        let revision = document.history.revision();
        Self {
            validator: Validator::new(&document.current().design, revision),
            playtest_state: PlaytestState::new(document.current().clone()),
            document,
            preview: Preview::default(),
            games: LevelGames::default(),
            advisor: Advisor::default(),
            glimpse: None,
            glimpses: 0,
            spotlight: None,
            rates: BTreeMap::new(),
            camera: Camera::default(),
            last_run: None,
            stroke: None,
            strokes: 0,
            followed: revision,
        }
    }

    pub fn current(&self) -> &Level {
        self.document.current()
    }

    pub(crate) fn game(&self) -> GameKind {
        self.current().design.kind()
    }

    /// The design as the canvas has it, with any stroke, preview or glimpse.
    pub fn shown_design(&self) -> &Design {
        self.glimpse.as_ref().map_or(self.draft_design(), |glimpse| &glimpse.design)
    }

    fn draft_design(&self) -> &Design {
        self.stroke.as_ref().or(self.preview.design()).unwrap_or(&self.current().design)
    }

    /// Without any glimpse.
    pub fn shown_level(&self) -> Level {
        with_design(self.current(), self.draft_design())
    }

    /// What the meter read when the history was at `position`.
    pub fn rate_at(&self, position: usize) -> Option<Tally> {
        self.rates.get(&self.document.history.id_at(position)).copied()
    }

    /// The last reading before the present one, if the two differ by more than chance.
    pub(crate) fn former_rate(&self) -> Option<Tally> {
        let position = self.document.history.position();
        let now = self.rate_at(position).filter(|_| !self.preview.is_open())?;
        (0..position)
            .rev()
            .find_map(|earlier| self.rate_at(earlier))
            .filter(|was| was.differs_from(now))
    }

    /// Grows whenever [`Self::shown_level`] may have changed.
    pub(crate) fn revision(&self) -> u64 {
        self.document.history.revision() + self.preview.revision() + self.strokes
    }

    /// The same for [`Self::shown_design`].
    pub(crate) fn shown_revision(&self) -> u64 {
        self.revision() + self.glimpses
    }

    pub(crate) fn set_stroke(&mut self, stroke: Option<Design>) {
        if stroke.is_some() || self.stroke.is_some() {
            (self.stroke, self.strokes) = (stroke, self.strokes + 1);
        }
    }

    pub(crate) fn is_being_painted(&self) -> bool {
        self.stroke.is_some()
    }

    /// On a large map it may be a few frames behind the level.
    pub(crate) fn survey(&self) -> &Survey {
        self.validator.survey()
    }

    /// Missing until the first is done.
    pub(super) fn checked_survey(&self) -> Option<&Survey> {
        self.validator.has_answered().then(|| self.survey())
    }

    pub(crate) fn is_being_checked(&self) -> bool {
        self.validator.is_busy()
    }

    /// That of the recorded game that was last pointed at, or else of the designer's last run.
    pub fn trail(&self) -> Option<&Trail> {
        let recorded = self.games.trail().map(|(trail, level)| (trail, level.design.extent()));
        let (trail, size) =
            recorded.or(self.last_run.as_ref().map(|run| (&run.trail, run.size)))?;
        (size == self.current().design.extent()).then_some(trail)
    }

    pub(crate) fn title(&self) -> Message {
        match self.document.path() {
            Some(path) => message!("verbatim", text = file_name(path)),
            None if self.current().name.trim().is_empty() => message!("untitled"),
            None => message!("verbatim", text = excerpt(&self.current().name)),
        }
    }

    /// Whether closing it would lose something.
    pub fn is_changed(&self) -> bool {
        self.document.is_changed() || self.is_being_painted() || self.preview.is_accepted()
    }

    pub(crate) fn are_bots_busy(&self) -> bool {
        self.playtest_state.is_busy() || self.preview.is_busy() || self.advisor.is_busy()
    }

    pub(crate) fn check_file(&mut self, outbox: &mut Outbox) {
        if self.document.check_file(self.is_being_painted() || self.preview.is_accepted()) {
            self.preview.discard();
            outbox.news = Some(message!("reloaded", name = self.title()));
        }
    }

    pub(crate) fn settle_conflict(&mut self, takes_theirs: bool) {
        if takes_theirs {
            self.preview.discard();
        }
        self.document.settle_conflict(takes_theirs);
    }

    /// Brings the preview, the problems and the recovery copy up to date. That has a stroke, but never a preview.
    pub(crate) fn follow_edits(&mut self, recovery: &Recovery, outbox: &mut Outbox) {
        self.preview.follow_level(&mut self.document.history);
        let revision = self.revision();
        let stroke = |level: &Level| self.stroke.as_ref().map(|stroke| with_design(level, stroke));
        self.document.keep_recovery_copy(recovery, revision, stroke);
        let shown = self
            .stroke
            .as_ref()
            .or(self.preview.design())
            .unwrap_or(&self.document.current().design);
        let followed = self.validator.follow(revision, || shown.clone(), &outbox.wake);
        outbox.mention(followed);
    }

    pub(crate) fn follow_archive(&mut self, archive: &Archive) {
        let mut games = std::mem::take(&mut self.games);
        games.follow(archive, self.revision(), || self.shown_level());
        self.games = games;
    }

    pub(crate) fn follow_jobs(&mut self, workspace: &Workspace, is_shown: bool) {
        let wake = &workspace.outbox.wake;
        self.preview.follow_level(&mut self.document.history);
        self.preview.follow_job(&mut self.document.history, wake);
        if self.is_being_painted() {
            self.playtest_state.note_stroke();
        } else if self.followed != self.revision() {
            (self.followed, self.spotlight) = (self.revision(), None);
            self.playtest_state.set_level(self.shown_level());
        }
        self.follow_archive(&workspace.archive);
        self.playtest_state.follow(workspace.level.shows_meter && is_shown, wake);
        self.playtest_state
            .follow_findings(is_shown && workspace.level.page == Page::Playtest, wake);
        self.advisor.follow(self.document.current());
        let (state, history) = (&self.playtest_state, &self.document.history);
        if let Some(result) =
            state.result(Skill::Regular).filter(|it| !state.is_stale(it) && !self.preview.is_open())
        {
            self.rates.insert(history.id_at(history.position()), result.report().tally());
        }
    }
}

fn with_design(level: &Level, design: &Design) -> Level {
    let mut level = level.clone();
    level.design.clone_from(design);
    level
}
