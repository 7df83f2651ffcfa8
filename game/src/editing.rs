//! Opening the level that is being played in the editor, which on a desktop is another program.

use egui::Context;
use tanchiki_exchange::Parcel;
use tanchiki_platform::{folders::Folders, programs::start_editor};
use tanchiki_shared::Message;
use tanchiki_ui::{storage::keep_in_my_levels, window::Handover};

pub(crate) fn follow_request(ctx: &Context, folders: &Folders) -> Result<(), Message> {
    let Some(Handover::Edit { level, file }) = Handover::take(ctx) else { return Ok(()) };
    start_editor(&file.map_or_else(|| keep_in_my_levels(&Parcel::Level(*level), folders), Ok)?)
}
