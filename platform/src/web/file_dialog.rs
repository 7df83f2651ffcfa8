//! The browser's dialog, which only opens files.

use std::{
    cell::Cell,
    path::Path,
    rc::Rc,
    sync::mpsc::{self, Receiver},
};

use web_sys::{Event, HtmlInputElement};

use super::{
    disk::DOWNLOADS,
    dom::listen,
    transfer::{element, upload},
};
use crate::file_dialog::Reply;

/// With a `new_name` it is for saving. A download needs no question, and for what is to be stored the program
/// has its own. `wake` is called when the reply has come.
pub fn ask(
    _title: String,
    folder: &Path,
    extensions: &[&str],
    new_name: Option<&str>,
    wake: impl FnOnce() + Send + 'static,
) -> Receiver<Reply> {
    let (sender, receiver) = mpsc::channel();
    let reply = move |reply| _ = sender.send(reply).map(|()| wake());
    match (new_name, element("input")) {
        (Some(name), _) if folder == DOWNLOADS => reply(Reply::Chosen(vec![folder.join(name)])),
        (None, Ok(input)) => pick(&input, extensions, reply),
        _ => reply(Reply::NoDialog),
    }
    receiver
}

fn pick(input: &HtmlInputElement, extensions: &[&str], reply: impl FnOnce(Reply) + 'static) {
    let accepted: Vec<_> = extensions.iter().map(|extension| format!(".{extension}")).collect();
    input.set_type("file");
    input.set_multiple(true);
    input.set_accept(&accepted.join(","));
    let reply = Rc::new(Cell::new(Some(reply)));
    for event in ["change", "cancel"] {
        let (reply, chosen) = (reply.clone(), input.clone());
        listen(input, event, move |_: Event| {
            let Some(reply) = reply.take() else { return };
            upload(chosen.files().as_ref(), |paths| {
                reply(if paths.is_empty() { Reply::Cancelled } else { Reply::Chosen(paths) });
            });
        });
    }
    input.click();
}
