use std::path::PathBuf;

use egui::{Context, Id};
use tanchiki_shared::internal::level::Level;

/// What a screen wants that is beyond its own program. A page holds both programs, and a desktop starts the editor.
#[derive(Clone)]
pub enum Handover {
    Edit {
        level: Box<Level>,
        /// Its own, if it has one.
        file: Option<PathBuf>,
    },
    /// From the game to the editor in a page, or back.
    OtherProgram,
    /// Those of what a page is made of.
    Licences,
}

impl Handover {
    pub fn request(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(self)));
        ctx.request_repaint();
    }

    pub fn take(ctx: &Context) -> Option<Self> {
        ctx.data_mut(|data| data.remove_temp::<Option<Self>>(Id::NULL)).flatten()
    }
}
