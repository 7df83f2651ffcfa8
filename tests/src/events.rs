//! Made-up input, for the tests and the benchmark of stalls.

use std::{
    fs,
    path::{Path, PathBuf},
};

use egui::{Event, Key, Modifiers};

pub(crate) fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

pub(crate) fn button_event(pos: egui::Pos2, pressed: bool) -> Event {
    let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
    Event::PointerButton { pos, button, pressed, modifiers }
}

#[derive(Debug)]
pub(crate) struct Dropped(pub(crate) PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}
