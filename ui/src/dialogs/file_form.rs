use std::path::{Path, PathBuf};

use egui::{Button, Context, Key, RichText, ScrollArea, TextEdit, Ui};
use tanchiki_platform::{
    IS_BROWSER,
    files::{entries, exists, file_name, full_path, has_extension, is_folder},
    folders::{Folders, UserFolders},
};
use tanchiki_shared::Message;

use super::answer::Answer;
use crate::{
    language::Translate,
    look::{
        theme::palette,
        widgets::{button_row, dialog, large_button, primary_button},
    },
    tr,
};

pub enum Purpose {
    Open,
    Save { name: String },
}

pub struct FileRequest {
    pub title: Message,
    pub purpose: Purpose,
    pub folder: PathBuf,
    /// The first is added to a name that is saved without any of them. With none, any file will do.
    pub extensions: &'static [&'static str],
}

impl FileRequest {
    fn accepts(&self, path: &Path) -> bool {
        self.extensions.is_empty() || has_extension(path, self.extensions)
    }

    fn completed(&self, path: &Path) -> PathBuf {
        match (&self.purpose, self.extensions.first()) {
            (Purpose::Save { .. }, Some(extension)) if !self.accepts(path) => {
                path.with_added_extension(extension)
            }
            _ => path.to_owned(),
        }
    }
}

struct Entry {
    is_file: bool,
    path: PathBuf,
}

/// A file dialog drawn by the program itself.
pub(super) struct FileForm {
    pub(super) request: FileRequest,
    entries: Vec<Entry>,
    /// A file's name, or any path.
    typed: String,
    /// The existing file that the user has been asked about replacing.
    to_replace: Option<PathBuf>,
    needs_focus: bool,
}

impl FileForm {
    pub(super) fn new(request: FileRequest) -> Self {
        let typed = match &request.purpose {
            Purpose::Open => String::new(),
            Purpose::Save { name } => name.clone(),
        };
        let folder = request.folder.clone();
        let mut form =
            Self { request, entries: Vec::new(), typed, to_replace: None, needs_focus: true };
        form.enter(&folder);
        form
    }

    /// Accepts the system dialog's choice, unless adding the extension makes it a file that the user
    /// has not agreed to replace. Then the form asks.
    pub(super) fn take_from_system(&mut self, chosen: &Path) -> Option<PathBuf> {
        let path = self.request.completed(chosen);
        if path == chosen || !exists(&path) {
            return Some(path);
        }
        self.enter(path.parent()?);
        self.typed = file_name(&path);
        self.to_replace = Some(path);
        None
    }

    pub(super) fn show(&mut self, ctx: &Context) -> Answer<PathBuf> {
        let response = dialog(ctx, "file-form", &ctx.translate(&self.request.title), 560.0, |ui| {
            let folder = self.request.folder.display().to_string();
            let folder = if IS_BROWSER { tr!(ui, "stored-in-browser") } else { folder };
            ui.add(egui::Label::new(RichText::new(folder).weak()).truncate());
            let mut submitted = self.listing(ui);
            submitted |= self.name_field(ui);
            if let Some(path) = &self.to_replace {
                ui.colored_label(
                    palette(ui).accent,
                    tr!(ui, "replace-question", file = file_name(path)),
                );
            }
            let verb = match (&self.request.purpose, &self.to_replace) {
                (Purpose::Open, _) => tr!(ui, "open"),
                (_, None) => tr!(ui, "save"),
                (_, Some(_)) => tr!(ui, "replace"),
            };
            button_row(ui, |ui| {
                submitted |= primary_button(ui, verb).clicked();
                if large_button(ui, tr!(ui, "cancel")).clicked() {
                    return Answer::Cancelled;
                }
                submitted.then(|| self.submit()).flatten().map_or(Answer::Pending, Answer::Given)
            })
        });
        if response.should_close() { Answer::Cancelled } else { response.inner }
    }

    /// Returns whether a file was double-clicked.
    fn listing(&mut self, ui: &mut Ui) -> bool {
        let mut clicked = None;
        let height = (ui.content_rect().height() - 280.0).clamp(80.0, 260.0);
        let frame =
            egui::Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(6).inner_margin(6);
        frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let area = ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink(false);
            area.show_rows(ui, ui.spacing().interact_size.y, self.entries.len(), |ui, rows| {
                for entry in &self.entries[rows] {
                    let name = file_name(&entry.path);
                    let label = match entry.is_file {
                        true => name.clone(),
                        false if Some(&*entry.path) == self.request.folder.parent() => {
                            tr!(ui, "parent-folder")
                        }
                        false => format!("{name}/"),
                    };
                    let button = Button::selectable(entry.is_file && name == self.typed, label)
                        .right_text("")
                        .truncate();
                    let response = ui.add(button.min_size(egui::vec2(ui.available_width(), 0.0)));
                    if response.clicked() {
                        clicked =
                            Some((entry.path.clone(), entry.is_file, response.double_clicked()));
                    }
                }
            });
        });
        match clicked {
            Some((path, true, twice)) => {
                (self.typed, self.to_replace) = (file_name(&path), None);
                return twice;
            }
            Some((folder, false, _)) => self.enter(&folder),
            None => {}
        }
        false
    }

    /// Returns whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui) -> bool {
        let label = ui.weak(tr!(ui, "file-name"));
        let mut field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).show(ui);
        let response = field.response.response.clone().labelled_by(label.id);
        if response.changed() {
            self.to_replace = None;
        }
        if self.needs_focus && !ui.is_sizing_pass() {
            self.needs_focus = false;
            response.request_focus();
            field
                .state
                .cursor
                .set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
            field.state.store(ui, response.id);
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn submit(&mut self) -> Option<PathBuf> {
        self.needs_focus = true;
        let typed = self.typed.trim().trim_matches('"');
        let path = match typed.strip_prefix("~/").zip(UserFolders::find().home) {
            Some((rest, home)) => home.join(rest),
            None => self.request.folder.join(typed),
        };
        if is_folder(&path) {
            self.typed.clear();
            self.enter(&path);
            return None;
        }
        let path = self.request.completed(&path);
        let would_replace = matches!(self.request.purpose, Purpose::Save { .. }) && exists(&path);
        if would_replace && self.to_replace.as_ref() != Some(&path) {
            self.to_replace = Some(path);
            return None;
        }
        Some(path)
    }

    fn enter(&mut self, folder: &Path) {
        let folder = full_path(folder);
        let paths = entries(&folder).into_iter();
        self.entries = (paths.filter(|path| !file_name(path).starts_with('.')))
            .map(|path| Entry { is_file: !is_folder(&path), path })
            .filter(|entry| !entry.is_file || self.request.accepts(&entry.path))
            .collect();
        self.entries
            .sort_by_cached_key(|entry| (entry.is_file, file_name(&entry.path).to_lowercase()));
        // What a browser stores outside My levels is listed nowhere.
        let is_top = IS_BROWSER && folder == Folders::of_user().levels();
        let parent = folder.parent().filter(|_| !is_top);
        self.entries.splice(..0, parent.map(|it| Entry { is_file: false, path: it.to_owned() }));
        self.request.folder = folder;
        self.to_replace = None;
    }
}
