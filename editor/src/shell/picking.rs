use std::path::{Path, PathBuf};

use egui::Context;
use tanchiki_platform::{
    files::is_folder,
    folders::{Folders, browser_downloads},
};
use tanchiki_shared::{Message, message};
use tanchiki_ui::{
    dialogs::{FilePicker, FileRequest, Purpose},
    storage::{Profile, suggested_stem},
};

use crate::{
    document::DocumentId,
    documents::{FilePurpose, Tab, campaign::CampaignTab},
};

/// A file being picked, and the tab that it is for.
pub(crate) struct Picking {
    pub(super) picker: FilePicker,
    pub(super) purpose: FilePurpose,
    pub(super) tab: DocumentId,
}

impl Picking {
    pub(super) fn start(ctx: &Context, purpose: FilePurpose, tab: &Tab, profile: &Profile) -> Self {
        // Most campaigns' files have the same name.
        let stem = tab
            .level()
            .and(tab.path())
            .and_then(Path::file_stem)
            .map_or_else(|| suggested_stem(tab.name()), |stem| stem.to_string_lossy().into_owned());
        let (title, extensions): (Message, &[&str]) = match purpose {
            FilePurpose::Open => {
                (message!("open-title"), &["ron", "zip", "html", "htm", "tmx", "tmj"])
            }
            FilePurpose::OpenGames => (message!("open-games-title"), &["ron", "txt"]),
            // A text grid may have no extension, so every file is shown.
            FilePurpose::Import => (message!("import-command"), &[]),
            FilePurpose::NewCampaign => (message!("new-campaign-title"), &["ron"]),
            FilePurpose::AddToCampaign => (message!("add-level-title"), &["ron"]),
            FilePurpose::Save => (message!("save-title"), &["ron"]),
            FilePurpose::ExportTmx => (message!("export-tmx-title"), &["tmx"]),
            FilePurpose::ExportPng => (message!("export-png-title"), &["png"]),
            FilePurpose::ExportPage => (message!("export-page-title"), &["html"]),
            FilePurpose::ExportPack => (message!("export-pack-title"), &["zip"]),
        };
        let mut folder = usual_folder(tab, &profile.folders);
        let new_file = || Purpose::Save { name: format!("{stem}.{}", extensions[0]) };
        let mode = match purpose {
            FilePurpose::Open
            | FilePurpose::OpenGames
            | FilePurpose::Import
            | FilePurpose::AddToCampaign => Purpose::Open,
            FilePurpose::NewCampaign => Purpose::Save { name: CampaignTab::free_name(&folder) },
            FilePurpose::Save => new_file(),
            FilePurpose::ExportTmx
            | FilePurpose::ExportPng
            | FilePurpose::ExportPage
            | FilePurpose::ExportPack => {
                folder = browser_downloads().unwrap_or(folder);
                new_file()
            }
        };
        let request = FileRequest { title, purpose: mode, folder, extensions };
        Self { picker: FilePicker::open(ctx, request, profile.settings()), purpose, tab: tab.id() }
    }
}

/// The tab's own folder, or else the one that the game lists.
fn usual_folder(tab: &Tab, folders: &Folders) -> PathBuf {
    let (own, levels) =
        (tab.path().and_then(Path::parent).filter(|folder| is_folder(folder)), folders.levels());
    own.map_or_else(
        || if Folders::create(&levels).is_ok() { levels } else { PathBuf::from(".") },
        Path::to_owned,
    )
}
