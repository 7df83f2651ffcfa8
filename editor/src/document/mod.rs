//! What every kind of document has: a history, a file and a recovery copy. Nothing here knows of egui.

mod campaign;
mod content;
mod file;
mod history;
mod level;
mod open;
mod snapshot;

pub use content::Content;
pub use file::FileMark;
pub(crate) use file::overwrite;
pub use history::History;
pub use open::{Document, DocumentId};
pub use snapshot::{Leftovers, Recovery, Snapshot};
