use std::{
    path::PathBuf,
    sync::mpsc::{Receiver, TryRecvError},
};

use egui::Context;
use tanchiki_platform::file_dialog::{self, Reply};

use super::{
    answer::Answer,
    file_form::{FileForm, FileRequest, Purpose},
};
use crate::{
    language::Translate,
    look::widgets::{button_row, dialog, large_button},
    storage::Settings,
    tr,
    window::struck,
};

/// Asks for a file with the system's dialog, or with a form of its own where there is none.
pub struct FilePicker {
    form: FileForm,
    /// The system's dialog, while it is open.
    system: Option<Receiver<Reply>>,
    /// What was chosen in it.
    chosen: Option<PathBuf>,
    /// What else was.
    pub others: Vec<PathBuf>,
    shows_form: bool,
}

impl FilePicker {
    pub fn open(ctx: &Context, request: FileRequest, settings: &Settings) -> Self {
        Self {
            system: settings.system_file_dialogs.then(|| ask_system(ctx, &request)),
            chosen: None,
            others: Vec::new(),
            shows_form: !settings.system_file_dialogs,
            form: FileForm::new(request),
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<PathBuf> {
        self.listen();
        if let Some(chosen) = self.chosen.take() {
            if let Some(path) = self.form.take_from_system(&chosen) {
                return Answer::Given(path);
            }
            self.shows_form = true;
        }
        match &self.system {
            _ if self.shows_form => self.form.show(ctx),
            Some(_) => self.wait(ctx),
            None => Answer::Cancelled,
        }
    }

    /// The system's dialog cannot be closed from here, so it may be answered after this picker was.
    /// Once this is given, showing the picker again gives that answer.
    pub fn late_answer(&mut self) -> Answer<()> {
        self.listen();
        match (&self.chosen, &self.system) {
            (Some(_), _) => Answer::Given(()),
            (None, Some(_)) => Answer::Pending,
            (None, None) => Answer::Cancelled,
        }
    }

    fn listen(&mut self) {
        match self.system.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => return,
            Some(Ok(Reply::Chosen(paths))) => {
                let mut paths = paths.into_iter();
                (self.chosen, self.others) = (paths.next(), paths.collect());
            }
            Some(Ok(Reply::Cancelled)) => {}
            Some(Ok(Reply::NoDialog) | Err(TryRecvError::Disconnected)) => {
                self.shows_form = true;
            }
        }
        self.system = None;
    }

    /// A system dialog that hangs or hides must not hold the program up.
    fn wait(&mut self, ctx: &Context) -> Answer<PathBuf> {
        let response =
            dialog(ctx, "system-dialog", &ctx.translate(&self.form.request.title), 420.0, |ui| {
                ui.label(tr!(ui, "waiting-for-dialog"));
                button_row(ui, |ui| {
                    let cancelled = large_button(ui, tr!(ui, "cancel")).clicked();
                    if large_button(ui, tr!(ui, "use-own-dialog")).clicked() {
                        self.shows_form = true;
                    }
                    cancelled
                })
            });
        // A click beside this box may be meant for the system's dialog, so only Esc cancels.
        if response.inner || struck(ctx, egui::Key::Escape) {
            Answer::Cancelled
        } else {
            Answer::Pending
        }
    }
}

fn ask_system(ctx: &Context, request: &FileRequest) -> Receiver<Reply> {
    let new_name = match &request.purpose {
        Purpose::Open => None,
        Purpose::Save { name } => Some(name.as_str()),
    };
    let (title, ctx) = (ctx.translate(&request.title), ctx.clone());
    file_dialog::ask(title, &request.folder, request.extensions, new_name, move || {
        ctx.request_repaint();
    })
}
