//! Opening, saving, importing and exporting.

use std::path::{Path, PathBuf};

use egui::Context;
use tanchiki_exchange::{
    Format, battle_city, png,
    tmx::{self, TiledMap},
};
use tanchiki_platform::{
    files::{file_name, full_path, is_folder, read_contents, write_bytes},
    folders::Folders,
};
use tanchiki_shared::{
    Level, Message,
    level::{Contents, MOST_NAME_CHARS},
    message,
};
use tanchiki_ui::{
    dialogs::{Answer, Browser, FilePicker, FileRequest, Purpose, SettingsForm},
    storage::Shelf,
    tr,
};

use super::state::{Closing, Dialog, EditorApp, FilePurpose, Picking};
use crate::{
    command::FileCommand,
    dialogs::{ImportForm, NewForm},
    document::{CampaignFile, Document, LevelFile, suggested_stem},
    tab::{CampaignTab, Tab},
};

impl EditorApp {
    pub(super) fn run_file_command(&mut self, ctx: &Context, command: FileCommand) {
        let game = self.tabs.active().game();
        match command {
            FileCommand::New => self.dialog = Some(Dialog::New(NewForm::new(game, false))),
            FileCommand::NewCampaign => self.pick(ctx, FilePurpose::NewCampaign),
            FileCommand::Open => self.pick(ctx, FilePurpose::Open),
            FileCommand::Browse => {
                self.dialog = Some(Dialog::Browser(Browser::new(
                    &self.profile.folders.levels(),
                    Shelf::Shipped(game),
                )));
            }
            FileCommand::Save => self.save(ctx),
            FileCommand::SaveAs => self.pick(ctx, FilePurpose::Save),
            FileCommand::Import => self.pick(ctx, FilePurpose::Import),
            FileCommand::ExportTmx => self.pick(ctx, FilePurpose::ExportTmx),
            FileCommand::ExportPng => self.pick(ctx, FilePurpose::ExportPng),
            FileCommand::Settings => self.dialog = Some(Dialog::Settings(SettingsForm::default())),
            FileCommand::CloseTab => self.closing = Some(Closing::Tab),
            FileCommand::Quit => self.closing = Some(Closing::Window),
        }
    }

    pub(super) fn pick(&mut self, ctx: &Context, purpose: FilePurpose) {
        let tab = self.tabs.active();
        let stem = tab.path().and_then(Path::file_stem).map_or_else(
            || suggested_stem(&tab.level().name),
            |stem| stem.to_string_lossy().into_owned(),
        );
        let (title, extensions): (Message, &[&str]) = match purpose {
            FilePurpose::Open => (message!("open-title"), &["ron", "tmx"]),
            // A stage may have no extension, so every file is shown.
            FilePurpose::Import => (message!("import-command"), &[]),
            FilePurpose::NewCampaign => (message!("new-campaign-title"), &["ron"]),
            FilePurpose::AddToCampaign => (message!("add-level-title"), &["ron"]),
            FilePurpose::Save => (message!("save-title"), &["ron"]),
            FilePurpose::ExportTmx => (message!("export-tmx-title"), &["tmx"]),
            FilePurpose::ExportPng => (message!("export-png-title"), &["png"]),
        };
        let folder = self.usual_folder();
        let mode = match purpose {
            FilePurpose::Open | FilePurpose::Import | FilePurpose::AddToCampaign => Purpose::Open,
            FilePurpose::NewCampaign => Purpose::Save { name: CampaignFile::free_name(&folder) },
            FilePurpose::Save | FilePurpose::ExportTmx | FilePurpose::ExportPng => {
                Purpose::Save { name: format!("{stem}.{}", extensions[0]) }
            }
        };
        let request = FileRequest { title, purpose: mode, folder, extensions };
        let picker = FilePicker::open(ctx, request, self.profile.settings());
        self.dialog =
            Some(Dialog::Picker(Picking { picker, purpose, tab_id: self.tabs.shown_id() }));
    }

    /// Takes up a picker again whose system dialog has been answered after all.
    pub(super) fn take_late_answer(&mut self) {
        self.given_up.retain_mut(|late| late.picker.late_answer() != Answer::Cancelled);
        let is_answered = |late: &mut Picking| late.picker.late_answer() == Answer::Given(());
        let Some(picking) = self.given_up.extract_if(.., is_answered).next() else { return };
        match (picking.purpose, self.tabs.index_of_id(picking.tab_id)) {
            (FilePurpose::Open | FilePurpose::Import | FilePurpose::NewCampaign, _) => {}
            (_, Some(index)) => self.tabs.activate(index),
            (_, None) => {
                return self.notices.push(message!("cannot-save"), message!("tab-has-closed"));
            }
        }
        self.dialog = Some(Dialog::Picker(picking));
    }

    /// The shown file's own folder, or else the one that the game lists.
    fn usual_folder(&self) -> PathBuf {
        let path = self.tabs.campaign().map(|tab| tab.file.path()).or(self.tabs.active().path());
        let own = path.and_then(Path::parent).filter(|folder| is_folder(folder));
        let levels = self.profile.folders.levels();
        own.map_or_else(
            || if Folders::create(&levels).is_ok() { levels } else { PathBuf::from(".") },
            Path::to_owned,
        )
    }

    pub(super) fn run_errand(&mut self, ctx: &Context, purpose: FilePurpose, path: PathBuf) {
        let level = self.tabs.active().level();
        let exported = match purpose {
            FilePurpose::Open | FilePurpose::Import => return self.to_open.push_back(path),
            FilePurpose::NewCampaign => return self.create_campaign(ctx, &path),
            FilePurpose::AddToCampaign => return self.add_to_campaign(&path),
            FilePurpose::Save => return self.save_as(ctx, &path),
            FilePurpose::ExportTmx => tmx::export(level, &path, false)
                .map(|()| message!("exported", file = file_name(&path))),
            FilePurpose::ExportPng => {
                let cell = png::largest_cell(level.design.extent()).min(png::USUAL_CELL_PIXELS);
                let written =
                    png::encode(&level.design, cell).and_then(|bytes| write_bytes(&path, &bytes));
                written.map(|()| message!("exported-picture", file = file_name(&path), cell = cell))
            }
        };
        self.news = self.report(message!("cannot-export"), exported);
    }

    /// A file that cannot be opened leaves every tab as it was.
    pub(super) fn open(&mut self, path: &Path) {
        match Format::of_existing(path) {
            Some(Format::Tmx) => return self.import(path),
            Some(Format::BattleCity) => return self.import_stage(path),
            _ => {}
        }
        if let Some(index) = self.tabs.index_of(&full_path(path)) {
            return self.tabs.activate(index);
        }
        let opened = read_contents(path).and_then(|contents| match contents {
            Contents::Campaign(campaign) => {
                self.tabs.add_campaign(CampaignTab::new(CampaignFile::open(path, campaign)));
                Ok(())
            }
            Contents::Level(_) => LevelFile::open(path)
                .map(|(file, level)| self.tabs.add(Tab::new(Document::new(level), Some(file)))),
        });
        if self.report(message!("cannot-open"), opened).is_some() {
            self.remember(path);
        }
    }

    fn import(&mut self, path: &Path) {
        let game =
            Some(self.tabs.active().game()).filter(|game| game.has_map()).unwrap_or_default();
        match self
            .report(message!("cannot-import"), TiledMap::read(path, game))
            .map(ImportForm::new)
        {
            Some(form) if form.is_needed() => self.dialog = Some(Dialog::Import(form)),
            Some(form) => self.tabs.add(Tab::new(Document::unsaved(form.level()), None)),
            None => {}
        }
    }

    fn import_stage(&mut self, path: &Path) {
        if let Some(level) = self.report(message!("cannot-import"), battle_city::read(path)) {
            self.tabs.add(Tab::new(Document::unsaved(level), None));
        }
    }

    pub(super) fn add_untitled(&mut self, level: Result<Level, Message>) {
        if let Some(level) = self.report(message!("cannot-open"), level) {
            self.tabs.add(Tab::new(Document::new(level), None));
        }
    }

    fn save(&mut self, ctx: &Context) {
        let tab = self.tabs.active_mut();
        tab.check_file();
        match tab.path().map(Path::to_owned) {
            _ if tab.has_conflict() => self.dialog = Some(Dialog::Conflict),
            Some(path) => self.save_to(&path),
            None => self.pick(ctx, FilePurpose::Save),
        }
    }

    pub(super) fn refuse_open_file(&self, path: &Path) -> Result<(), Message> {
        let index = self.tabs.index_of(&full_path(path));
        index.map_or(Ok(()), |_| Err(message!("open-in-other-tab", file = file_name(path))))
    }

    fn save_as(&mut self, ctx: &Context, path: &Path) {
        let is_own = self.tabs.active().path() == Some(&full_path(path));
        if !is_own && self.report(message!("cannot-save"), self.refuse_open_file(path)).is_none() {
            return;
        }
        let document = &mut self.tabs.active_mut().session.document;
        if let Some(stem) =
            path.file_stem().filter(|_| document.level().name == tr!(ctx, "untitled"))
        {
            let name = stem.to_string_lossy().chars().take(MOST_NAME_CHARS).collect();
            document.revise(message!("level-name"), |level| level.name = name);
        }
        self.save_to(path);
    }

    fn save_to(&mut self, path: &Path) {
        // A crash just after the write must not leave an older copy to be offered over the file.
        self.flush_recovery();
        let saved = self.tabs.active_mut().save(path);
        let Some(original) = self.report(
            message!("cannot-save"),
            saved.map_err(|cause| message!("cannot-save-text", cause = cause)),
        ) else {
            return;
        };
        // The copy is not needed now, and goes at once.
        self.flush_recovery();
        self.tell_of_save(path, original);
        self.remember(path);
    }

    /// `original` is where the file's earlier text was kept, if it had to be.
    pub(super) fn tell_of_save(&mut self, path: &Path, original: Option<PathBuf>) {
        if let Some(original) = original {
            let text = message!(
                "original-kept-text",
                file = file_name(path),
                original = file_name(&original)
            );
            self.notices.push(message!("original-kept"), text);
        }
        self.news = Some(message!("saved", file = file_name(path)));
    }

    pub(super) fn remember(&mut self, path: &Path) {
        // The list is a convenience, so failing to write it does not interrupt.
        if let Err(trouble) = self.recent.change(|recent| recent.note(&full_path(path))) {
            self.news = Some(trouble);
        }
    }
}
