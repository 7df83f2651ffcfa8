//! Asking what another program's map becomes.

mod form;
mod preview;
mod rows;

pub(crate) use form::ImportForm;
pub(crate) use preview::Importing;
