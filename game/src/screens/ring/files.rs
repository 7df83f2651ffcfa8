//! A spoken way through the folders, to an arena or a campaign that a friend has sent.

use std::path::{Path, PathBuf};

use egui::{Event, Ui};
use tanchiki_platform::{
    IS_BROWSER,
    files::{file_name, files_with, inner_folders, is_folder},
    folders::{Folders, UserFolders},
};
use tanchiki_shared::{Message, internal::text::one_line, message};
use tanchiki_ui::{
    dialogs::{Answer, FilePicker},
    speech::{MenuEvent, Narrator, SpokenMenu, page},
    storage::{PLAYABLE_EXTENSIONS, Settings},
};

use crate::screens::pick_playable;

struct Entry {
    label: Message,
    path: PathBuf,
}

pub(super) struct FileList {
    menu: SpokenMenu,
    /// The usual places, where it starts.
    places: Vec<(Message, PathBuf)>,
    folder: Option<PathBuf>,
    entries: Vec<Entry>,
    /// Why the file that was chosen cannot be played.
    trouble: Option<Message>,
    /// A page sees no folder of the user's, and has to ask the browser for a file.
    upload: Option<FilePicker>,
}

impl FileList {
    pub(super) fn new(folders: &Folders) -> Self {
        let UserFolders { downloads, documents, desktop, home } = UserFolders::find();
        let places = [
            (message!("folder-downloads"), downloads),
            (message!("folder-documents"), documents),
            (message!("folder-desktop"), desktop),
            (message!("folder-home"), home),
            (message!("my-levels"), Some(folders.levels())),
        ];
        let places = places
            .into_iter()
            .filter_map(|(name, path)| Some((name, path.filter(|path| is_folder(path))?)));
        let mut list = Self {
            menu: SpokenMenu::default(),
            places: places.collect(),
            folder: None,
            entries: Vec::new(),
            trouble: None,
            upload: None,
        };
        list.enter(None);
        list
    }

    /// Says why, and stays on the file.
    pub(super) fn refuse(&mut self, trouble: Message) {
        (self.menu, self.trouble) = (SpokenMenu::at(self.menu.place()), Some(trouble));
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        narrator: &Narrator,
        settings: &Settings,
    ) -> Answer<PathBuf> {
        if let Some(answer) = self.upload.as_mut().map(|picker| picker.show(ui)) {
            self.upload.take_if(|_| answer != Answer::Pending);
            return if answer == Answer::Cancelled { Answer::Pending } else { answer };
        }
        self.follow_typing(ui);
        let title = match (&self.trouble, &self.folder) {
            (Some(_), _) => message!("cannot-be-opened"),
            (None, Some(folder)) => folder_label(folder),
            (None, None) => message!("open-arena"),
        };
        let help = self.folder.is_none().then(|| message!("open-arena-text"));
        let text: Vec<_> = self.trouble.iter().cloned().chain(help).collect();
        let uploads = IS_BROWSER && self.folder.is_none();
        let items: Vec<_> = self
            .entries
            .iter()
            .map(|entry| entry.label.clone())
            .chain(uploads.then(|| message!("upload-file")))
            .chain([message!("back")])
            .collect();
        let chosen = match page::show(ui, &mut self.menu, narrator, (&title, &text), &items) {
            Some(MenuEvent::Chosen(nth)) if uploads && nth == self.entries.len() => {
                self.upload = Some(pick_playable(ui, PathBuf::new(), settings));
                return Answer::Pending;
            }
            Some(MenuEvent::Chosen(nth)) => self.entries.get(nth).map(|entry| entry.path.clone()),
            Some(MenuEvent::Back) => None,
            _ => return Answer::Pending,
        };
        match chosen {
            Some(file) if !is_folder(&file) => return Answer::Given(file),
            None if self.folder.is_none() => return Answer::Cancelled,
            folder => self.enter(folder),
        }
        Answer::Pending
    }

    /// With no folder, lists the usual places.
    fn enter(&mut self, folder: Option<PathBuf>) {
        let entry = |(label, path)| Entry { label, path };
        self.entries = match &folder {
            None => self.places.iter().cloned().map(entry).collect(),
            Some(folder) => {
                let files = files_with(folder, PLAYABLE_EXTENSIONS).into_iter().map(|path| {
                    (message!("key-named", key = name_of(&path.with_extension(""))), path)
                });
                let inner =
                    inner_folders(folder).into_iter().map(|path| (folder_label(&path), path));
                let outer = folder
                    .parent()
                    .filter(|_| !IS_BROWSER)
                    .map(|path| (message!("folder-above"), path.to_owned()));
                files.chain(inner).chain(outer).map(entry).collect()
            }
        };
        (self.menu, self.folder, self.trouble) = (SpokenMenu::default(), folder, None);
    }

    /// A letter goes to the next name that starts with it.
    fn follow_typing(&mut self, ui: &Ui) {
        for event in ui.input(|input| input.events.clone()) {
            let Event::Text(typed) = event else { continue };
            let (count, typed) = (self.entries.len(), typed.to_lowercase());
            let starts =
                |&nth: &usize| name_of(&self.entries[nth].path).to_lowercase().starts_with(&typed);
            let found = (1..=count).map(|step| (self.menu.place() + step) % count).find(starts);
            self.menu.move_to(found.unwrap_or(self.menu.place()));
        }
    }
}

fn name_of(path: &Path) -> String {
    one_line(&file_name(path))
}

fn folder_label(path: &Path) -> Message {
    message!("folder-named", name = name_of(path))
}
