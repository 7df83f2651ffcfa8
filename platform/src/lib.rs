//! All that differs between one kind of machine and another: files, background jobs, the clock, the
//! sound device, the voice, gamepads and file dialogs. It serves Tanchiki's programs, and is not a stable API.

pub mod gamepad;
mod native;

pub use native::*;
use tanchiki_shared::internal::text::Catalog;

static CATALOG: Catalog =
    Catalog::new(include_str!("../text/en.ftl"), include_str!("../text/ru.ftl"));
