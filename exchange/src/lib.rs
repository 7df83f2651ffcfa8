//! Levels on their way to other people and other programs. It serves Tanchiki's programs, and is not a stable API.

pub mod code;
mod format;
pub mod import;
pub mod pack;
pub mod page;
mod parcel;
pub mod png;
mod source;
pub mod tmx;

pub use format::Format;
pub use parcel::{File, Parcel};
pub use source::Source;
use tanchiki_shared::internal::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
