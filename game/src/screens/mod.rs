//! The screens around a game.

pub(crate) mod campaign;
pub(crate) mod games;
pub(crate) mod menu;
pub(crate) mod ring;

use std::path::PathBuf;

use egui::Context;
use tanchiki_shared::message;
use tanchiki_ui::{
    dialogs::{FilePicker, FileRequest, Purpose},
    storage::{PLAYABLE_EXTENSIONS, Settings},
};

/// Asks for a level or a campaign, in any form that the game plays.
pub(crate) fn pick_playable(ctx: &Context, folder: PathBuf, settings: &Settings) -> FilePicker {
    let (title, extensions) = (message!("open-level"), PLAYABLE_EXTENSIONS);
    FilePicker::open(
        ctx,
        FileRequest { title, purpose: Purpose::Open, folder, extensions },
        settings,
    )
}
