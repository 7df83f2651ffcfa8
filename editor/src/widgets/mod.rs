//! Pieces that the shell and every kind of document draw with.

mod panel;
mod plot;
mod size;

pub(crate) use panel::{MARGIN, fixed_panel, status_panel};
pub(crate) use plot::still_plot;
pub(crate) use size::size_fields;
