//! Levels in other programs' formats. It serves Tanchiki's programs, and is not a stable API.

pub mod battle_city;
mod format;
pub mod png;
pub mod tmx;

pub use format::Format;
use tanchiki_shared::internal::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
