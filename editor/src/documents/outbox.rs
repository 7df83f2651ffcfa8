use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use tanchiki::play::Host;
use tanchiki_platform::{files::file_name, job::Wake};
use tanchiki_shared::{
    Message,
    internal::{games::Replay, grid::Size, level::Level, units::Percent},
    message,
};
use tanchiki_ui::dialogs::Notices;

/// What a file is being picked for.
#[derive(Clone, Copy)]
pub(crate) enum FilePurpose {
    Open,
    OpenGames,
    Import,
    Save,
    ExportTmx,
    ExportPng,
    ExportPage,
    ExportPack,
    NewCampaign,
    AddToCampaign,
}

/// What a document asks of the shell.
pub(crate) enum Request {
    Open(PathBuf),
    /// Opens a level, and looks for changes that give it this win rate.
    Tune(PathBuf, Percent),
    /// A level that recorded games were played on, with those games.
    OpenVersion(Arc<Level>),
    Pick(FilePurpose),
    Resize(Size),
    Play(Result<Level, Message>, Host),
    /// A level that is open plays with its unsaved changes, as it does from its own tab.
    PlayFile(PathBuf, Host),
    /// With its title.
    Watch(Message, Result<Replay, Message>),
}

/// What is to be told to the designer, or done by the shell.
pub(crate) struct Outbox {
    /// What the last command had to say, for the status line.
    pub(crate) news: Option<Message>,
    pub(crate) notices: Notices,
    pub(crate) requests: Vec<Request>,
    /// Background work asks for a frame with this.
    pub(crate) wake: Wake,
}

impl Outbox {
    pub(crate) fn new(wake: Wake) -> Self {
        Self { news: None, notices: Notices::default(), requests: Vec::new(), wake }
    }

    /// Tells of an error in a dialog. Gives the value if there was none.
    pub(crate) fn report<T>(&mut self, title: Message, result: Result<T, Message>) -> Option<T> {
        result.map_err(|cause| self.notices.push(title, cause)).ok()
    }

    /// Tells of an error in the status line. Gives the value if there was none.
    pub(crate) fn mention<T>(&mut self, result: Result<T, Message>) -> Option<T> {
        result.map_err(|cause| self.news = Some(cause)).ok()
    }

    /// `original` is where the file's earlier text was kept, if it had to be.
    pub(crate) fn tell_of_save(&mut self, path: &Path, original: Option<PathBuf>) {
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
}
