//! Pieces that the shell and every kind of document draw with.

mod form;
mod panel;
mod plot;

pub(crate) use form::{form, or_cancel, size_fields};
pub(crate) use panel::{MARGIN, fixed_panel, status_panel};
pub(crate) use plot::still_plot;
