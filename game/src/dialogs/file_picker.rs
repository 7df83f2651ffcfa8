use std::{
    path::PathBuf,
    process::{self, Command},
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
    exit::OnExit,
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
    /// The system's dialog, while it is open.
    system: Option<Receiver<SystemReply>>,
    /// What was chosen in it.
    chosen: Option<PathBuf>,
    shows_form: bool,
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
            chosen: None,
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
            Some(Ok(SystemReply::Chosen(path))) => self.chosen = Some(path),
            Some(Ok(SystemReply::Cancelled)) => {}
            Some(Ok(SystemReply::NoDialog) | Err(TryRecvError::Disconnected)) => {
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
        let _on_exit = OnExit::new(close_zenity);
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

/// Where the desktop has no portal, the dialog is a program of its own, which would outlive this one.
fn close_zenity() {
    if cfg!(target_os = "linux") {
        _ = Command::new("pkill").args(["-x", "-P", &process::id().to_string(), "zenity"]).status();
    }
}
