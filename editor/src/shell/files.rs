//! Opening, saving, importing and exporting.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
};

use egui::Context;
use tanchiki::recorded::GamesImport;
use tanchiki_exchange::{
    Format, Parcel, Source,
    import::{Drawing, Legend},
};
use tanchiki_platform::{
    files::{file_name, full_path, is_lasting, read_contents, write_level},
    folders::{Folders, browser_downloads},
    job::Wake,
    watcher::Watcher,
};
use tanchiki_shared::{
    Message,
    internal::level::{Contents, Level, MOST_NAME_CHARS},
    message,
};
use tanchiki_ui::{
    dialogs::Answer,
    storage::{Stored, keep_in_my_levels},
    tr,
};

use super::{EditorApp, exports::Exports, picking::Picking, recent::Recent};
use crate::{
    document::{Document, Leftovers, Recovery, Snapshot},
    documents::{
        FilePurpose, Outbox, Tab,
        campaign::{CampaignCommand, CampaignTab},
    },
    shell::dialogs::{Dialog, ImportForm},
};

/// Something to be opened.
pub(super) enum Arrival {
    /// A code or a link may stand for the path.
    File(PathBuf),
    Code(String),
    Level(Box<Level>),
}

/// What the shell keeps track of about files.
pub(super) struct Files {
    pub(super) recent: Stored<Recent>,
    pub(super) recovery: Recovery,
    pub(super) watcher: Watcher,
    pub(super) exports: Exports,
    /// Files wait here while a dialog is open.
    pub(super) to_open: VecDeque<Arrival>,
    /// Recorded games that are being read and checked.
    pub(super) games: VecDeque<GamesImport>,
    /// Pickers whose system dialog may still be answered.
    pub(super) given_up: Vec<Picking>,
}

impl Files {
    /// Also gives the recovery copies that other editors have left, if there are any.
    pub(super) fn new(
        folders: &Folders,
        to_open: &[PathBuf],
        outbox: &mut Outbox,
    ) -> (Self, Option<Leftovers>) {
        let recovery_root = folders.recovery();
        let mut leftovers = Leftovers::claim(&recovery_root);
        let (recent, trouble) = Stored::open(folders.data.join("recent.ron"));
        outbox.notices.push_troubles(trouble);
        for trouble in leftovers.troubles.drain(..) {
            outbox.notices.push(message!("cannot-recover"), trouble);
        }
        let leftovers = if leftovers.snapshots.is_empty() {
            leftovers.discard();
            None
        } else {
            Some(leftovers)
        };
        let files = Self {
            recent,
            recovery: Recovery::start(&recovery_root, Wake::clone(&outbox.wake)),
            watcher: Watcher::new(Wake::clone(&outbox.wake)),
            exports: Exports::default(),
            to_open: to_open.iter().cloned().map(Arrival::File).collect(),
            games: VecDeque::new(),
            given_up: Vec::new(),
        };
        (files, leftovers)
    }
}

impl EditorApp {
    pub(super) fn pick(&mut self, ctx: &Context, purpose: FilePurpose) {
        self.dialog = Some(Dialog::Picker(Picking::start(ctx, purpose, self.tab(), &self.profile)));
    }

    /// Takes up a picker again whose system dialog has been answered after all.
    pub(super) fn take_late_answer(&mut self) {
        self.files.given_up.retain_mut(|late| late.picker.late_answer() != Answer::Cancelled);
        let is_answered = |late: &mut Picking| late.picker.late_answer() == Answer::Given(());
        let Some(picking) = self.files.given_up.extract_if(.., is_answered).next() else { return };
        let index = self.tabs.iter().position(|tab| tab.id() == picking.tab);
        match (picking.purpose, index) {
            (
                FilePurpose::Open
                | FilePurpose::OpenGames
                | FilePurpose::Import
                | FilePurpose::NewCampaign,
                _,
            ) => {}
            (_, Some(index)) => self.tabs.show(index),
            (_, None) => {
                return self
                    .workspace
                    .outbox
                    .notices
                    .push(message!("cannot-save"), message!("tab-has-closed"));
            }
        }
        self.dialog = Some(Dialog::Picker(picking));
    }

    pub(super) fn use_picked(&mut self, ctx: &Context, purpose: FilePurpose, path: PathBuf) {
        let level = self.tab().level().map(|level| level.current().clone());
        let (exports, outbox) = (&mut self.files.exports, &mut self.workspace.outbox);
        match (purpose, level) {
            (FilePurpose::Open | FilePurpose::OpenGames | FilePurpose::Import, _) => {
                self.files.to_open.push_back(Arrival::File(path));
            }
            (FilePurpose::NewCampaign, _) => self.create_campaign(ctx, &path),
            (FilePurpose::AddToCampaign, _) => self.run(ctx, CampaignCommand::Add(path)),
            (FilePurpose::Save, _) => self.save_as(ctx, &path),
            (FilePurpose::ExportTmx, Some(level)) => exports.start_tmx(level, path, outbox),
            (FilePurpose::ExportPng, Some(level)) => exports.start_png(level, path, outbox),
            (FilePurpose::ExportPage, _) => self.export_page(path),
            (FilePurpose::ExportPack, _) => self.export_pack(path),
            (FilePurpose::ExportTmx | FilePurpose::ExportPng, None) => {}
        }
    }

    /// What cannot be opened leaves every tab as it was.
    pub(super) fn open(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::File(path) => {
                if !self.open_games(&Source::named(&path)) {
                    self.open_file(&path);
                }
            }
            Arrival::Code(text) => {
                let source = Source::code(&text);
                if !self.open_games(&source) {
                    self.open_copy(&source);
                }
            }
            Arrival::Level(level) => self.add_untitled(Ok(*level)),
        }
    }

    /// For what has no file to be saved back to. A campaign is a folder of files, so it is unpacked.
    fn open_copy(&mut self, source: &Source) {
        match self.report(message!("cannot-open"), source.open()) {
            Some(Parcel::Level(level)) => self.add_untitled(Ok(level)),
            Some(parcel) => {
                let kept = keep_in_my_levels(&parcel, &self.profile.folders);
                let Some(path) = self.report(message!("cannot-open"), kept) else { return };
                self.open_file(&path);
                let folder = file_name(path.parent().unwrap_or(&path));
                self.workspace.outbox.news = Some(message!("unpacked", folder = folder));
            }
            None => {}
        }
    }

    fn open_file(&mut self, path: &Path) {
        match Format::of_existing(path) {
            Format::Tmx | Format::Png | Format::Foreign => return self.import(path),
            Format::Pack | Format::Page | Format::Code => {
                return self.open_copy(&Source::named(path));
            }
            Format::Ron if !is_lasting(path) => return self.open_copy(&Source::named(path)),
            Format::Ron => {}
        }
        if let Some(index) = self.tabs.index_of(path) {
            return self.tabs.show(index);
        }
        let opened =
            Document::open(path).map(Tab::of_level).or_else(|cause| match read_contents(path)? {
                Contents::Campaign(campaign) => {
                    Ok(Tab::Campaign(Box::new(CampaignTab::open(campaign, path))))
                }
                Contents::Level(_) => Err(cause),
            });
        if let Some(tab) = self.report(message!("cannot-open"), opened) {
            self.tabs.add(tab);
            self.remember(path);
        }
    }

    fn import(&mut self, path: &Path) {
        let Some(drawing) = self.report(message!("cannot-import"), Drawing::read(path)) else {
            return;
        };
        let whole = drawing.is_our_own().then(|| drawing.import(&Legend::default()));
        if let Some(import) = whole.filter(|import| import.notes.is_empty()) {
            return self.add_imported(import.level);
        }
        let game = self.tabs.likely_game().tile_game().unwrap_or_default();
        let form = ImportForm::new(drawing, path, game, &self.workspace.outbox.wake);
        self.dialog = Some(Dialog::Import(Box::new(form)));
    }

    pub(super) fn add_imported(&mut self, level: Level) {
        self.tabs.add(Tab::of_level(Document::unsaved(level)));
    }

    pub(super) fn add_untitled(&mut self, level: Result<Level, Message>) {
        if let Some(level) = self.report(message!("cannot-open"), level) {
            self.tabs.add(Tab::of_level(Document::new(level)));
        }
    }

    fn create_campaign(&mut self, ctx: &Context, path: &Path) {
        let created = self.refuse_open_file(path).and_then(|()| {
            CampaignTab::create(tr!(ctx, "untitled-campaign"), path, &mut self.workspace.outbox)
        });
        if let Some(tab) = self.report(message!("cannot-save"), created) {
            self.tabs.add(Tab::Campaign(Box::new(tab)));
            self.remember(path);
        }
    }

    pub(super) fn save(&mut self, ctx: &Context) {
        self.check_files();
        if let Tab::Campaign(tab) = self.tabs.shown_mut() {
            tab.save(&mut self.workspace.outbox);
            self.closing.take_if(|_| tab.document.is_changed());
            // A download is one file, so there the levels go along.
            if browser_downloads().is_some() {
                self.pick(ctx, FilePurpose::ExportPack);
            }
        } else if self.has_conflict() {
            self.dialog = Some(Dialog::Conflict);
        } else if let Some(path) = self.tab().path().map(Path::to_owned) {
            self.save_to(&path);
        } else {
            self.pick(ctx, FilePurpose::Save);
        }
    }

    pub(super) fn has_conflict(&self) -> bool {
        self.tab().level().is_some_and(|level| level.document.has_conflict())
    }

    fn refuse_open_file(&self, path: &Path) -> Result<(), Message> {
        self.tabs
            .index_of(path)
            .map_or(Ok(()), |_| Err(message!("open-in-other-tab", file = file_name(path))))
    }

    fn save_as(&mut self, ctx: &Context, path: &Path) {
        let is_own = self.tabs.index_of(path) == Some(self.tabs.shown_index());
        if !is_own && self.report(message!("cannot-save"), self.refuse_open_file(path)).is_none() {
            return;
        }
        let untitled = tr!(ctx, "untitled");
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_renamed = self.tab().level().is_some_and(|level| level.current().name == untitled);
        if is_renamed {
            self.rename(stem.chars().take(MOST_NAME_CHARS).collect());
        }
        self.save_to(path);
        // The next try may be under another name.
        if is_renamed && self.tab().path().is_none() {
            self.rename(untitled);
        }
    }

    fn rename(&mut self, name: String) {
        if let Some(level) = self.tabs.shown_mut().level_mut() {
            level.document.history.revise(message!("level-name"), |level| level.name = name);
        }
    }

    fn save_to(&mut self, path: &Path) {
        // A crash just after the write must not leave an older copy to be offered over the file.
        self.flush_recovery();
        let Some(level) = self.tabs.shown_mut().level_mut() else { return };
        let download = browser_downloads().map(|folder| folder.join(file_name(path)));
        let is_downloaded =
            download.is_some_and(|copy| write_level(&copy, level.current()).is_ok());
        let saved = level.document.save(path).map_err(|cause| {
            if is_downloaded {
                message!("only-downloaded", cause = cause)
            } else {
                message!("cannot-save-text", cause = cause)
            }
        });
        let Some(original) = self.report(message!("cannot-save"), saved) else { return };
        // The copy is not needed now, and goes at once.
        self.flush_recovery();
        self.workspace.outbox.tell_of_save(path, original);
        self.remember(path);
    }

    fn remember(&mut self, path: &Path) {
        // The list is a convenience, so failing to write it does not interrupt.
        self.workspace
            .outbox
            .mention(self.files.recent.change(|recent| recent.note(&full_path(path))));
    }

    /// Looks for what other programs have done to the open files.
    pub(super) fn check_files(&mut self) {
        for tab in self.tabs.iter_mut() {
            tab.check_files(&mut self.workspace.outbox);
        }
        self.refit();
    }

    /// Waits for the recovery copies to be current. Returns whether they could be written.
    pub(super) fn flush_recovery(&mut self) -> bool {
        self.follow_edits();
        self.files.recovery.flush()
    }

    /// Opens the copies that were left, or discards them.
    pub(super) fn settle_leftovers(&mut self, mut leftovers: Leftovers, recovers: bool) {
        for Snapshot { contents, file } in leftovers.snapshots.drain(..).filter(|_| recovers) {
            self.tabs.add(match contents {
                Contents::Level(level) => Tab::of_level(Document::recovered(level, file)),
                Contents::Campaign(campaign) => {
                    // A path that is not Unicode has no spelling in the copy.
                    let folder = self.profile.folders.levels();
                    let path = file.map_or_else(
                        || folder.join(CampaignTab::free_name(&folder)),
                        |mark| mark.path,
                    );
                    Tab::Campaign(Box::new(CampaignTab::open(campaign, &path)))
                }
            });
        }
        // The old copies go only once this editor has its own.
        if self.flush_recovery() {
            leftovers.discard();
        }
    }
}
