use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use egui::Context;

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

/// A desktop with no file dialog answers like Cancel, only sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

/// Asks for a file with the system's dialog, or with a form of its own where there is none.
pub struct FilePicker {
    form: FileForm,
    system: Option<Receiver<SystemReply>>,
}

enum SystemReply {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

impl FilePicker {
    pub fn open(ctx: &Context, request: FileRequest, settings: &Settings) -> Self {
        Self {
            system: settings.system_file_dialogs.then(|| ask_system(ctx, &request)),
            form: FileForm::new(request),
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Answer<PathBuf> {
        let Some(system) = &self.system else { return self.form.show(ctx) };
        match system.try_recv() {
            Err(TryRecvError::Empty) => return self.wait(ctx),
            Ok(SystemReply::Cancelled) => return Answer::Cancelled,
            Ok(SystemReply::Chosen(path)) => {
                if let Some(path) = self.form.take_from_system(&path) {
                    return Answer::Given(path);
                }
            }
            Ok(SystemReply::NoDialog) | Err(TryRecvError::Disconnected) => {}
        }
        self.system = None;
        self.form.show(ctx)
    }

    /// A system dialog that hangs or hides must not hold the program up.
    fn wait(&mut self, ctx: &Context) -> Answer<PathBuf> {
        let response =
            dialog(ctx, "system-dialog", &ctx.translate(&self.form.request.title), 420.0, |ui| {
                ui.label(tr!(ui, "waiting-for-dialog"));
                button_row(ui, |ui| {
                    let cancelled = large_button(ui, tr!(ui, "cancel")).clicked();
                    if large_button(ui, tr!(ui, "use-own-dialog")).clicked() {
                        self.system = None;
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

fn ask_system(ctx: &Context, request: &FileRequest) -> Receiver<SystemReply> {
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title(ctx.translate(&request.title))
        .set_directory(&request.folder);
    if !request.extensions.is_empty() {
        dialog =
            dialog.add_filter(request.extensions.join(", ").to_uppercase(), request.extensions);
    }
    // Some systems want the dialog made on the main thread. Only the waiting is done on another.
    let choice: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match &request.purpose {
        Purpose::Open => Box::pin(dialog.pick_file()),
        Purpose::Save { name } => Box::pin(dialog.set_file_name(name).save_file()),
    };
    let (sender, receiver) = mpsc::channel();
    let (ctx, opened) = (ctx.clone(), Instant::now());
    thread::spawn(move || {
        let reply = match pollster::block_on(choice) {
            Some(file) => SystemReply::Chosen(file.path().to_owned()),
            None if opened.elapsed() < QUICKEST_CANCEL => SystemReply::NoDialog,
            None => SystemReply::Cancelled,
        };
        if sender.send(reply).is_ok() {
            ctx.request_repaint();
        }
    });
    receiver
}
