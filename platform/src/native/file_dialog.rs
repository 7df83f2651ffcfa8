//! The system's dialog for choosing a file.

use std::{
    path::Path,
    pin::Pin,
    process::{self, Command},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use crate::{exit::OnExit, file_dialog::Reply};

/// A desktop with no file dialog answers like Cancel, only sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(700);

/// With a `new_name` it is for saving. `wake` is called when the reply has come.
pub fn ask(
    title: String,
    folder: &Path,
    extensions: &[&str],
    new_name: Option<&str>,
    wake: impl FnOnce() + Send + 'static,
) -> Receiver<Reply> {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title).set_directory(folder);
    if !extensions.is_empty() {
        dialog = dialog.add_filter(extensions.join(", ").to_uppercase(), extensions);
    }
    // Some systems want the dialog made on the main thread. Only the waiting is done on another.
    let choice: Pin<Box<dyn Future<Output = _> + Send>> = match new_name {
        None => Box::pin(dialog.pick_file()),
        Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
    };
    let ((sender, receiver), opened) = (mpsc::channel(), Instant::now());
    thread::spawn(move || {
        let _on_exit = OnExit::new(close_zenity);
        let reply = match pollster::block_on(choice) {
            Some(file) => Reply::Chosen(vec![file.path().to_owned()]),
            None if opened.elapsed() < QUICKEST_CANCEL => Reply::NoDialog,
            None => Reply::Cancelled,
        };
        if sender.send(reply).is_ok() {
            wake();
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
