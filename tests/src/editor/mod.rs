//! The editor, driven as a person drives it.

mod arena;
mod bots;
mod campaign;
mod designing;
mod files;
mod flag;
mod importing;
mod objects;
mod recorded;
mod recovery;
mod sharing;
mod touch;
mod towers;
mod tuning;
mod typing;

use std::path::PathBuf;

use egui::{Key, Modifiers, Pos2};
use tanchiki_editor::{
    EditorApp,
    documents::{Tab, level::OpenLevel, tile_map::TileMapTab},
};
use tanchiki_shared::{Cell, internal::level::Level};
use tanchiki_ui::look::Board;

use crate::user::{Home, User};

const FIELD: [&str; 4] = ["F.....", "......", "......", "B....."];
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

pub(crate) fn opens_editor(home: &Home, files: &[PathBuf]) -> User<EditorApp> {
    User::starts(home, |ctx| EditorApp::new(ctx, home.profile(), home.speaker.clone(), files, 7))
}

/// The editor on `a.ron`, which holds [`FIELD`].
fn edits_field(home: &Home) -> User<EditorApp> {
    opens_editor(home, &[home.level("a.ron", &FIELD)])
}

impl User<EditorApp> {
    fn open_level(&self) -> &OpenLevel {
        self.app().tab().level().unwrap()
    }

    fn tile_map(&self) -> &TileMapTab {
        let Tab::TileMap(tab) = self.app().tab() else { panic!("no tile map is shown") };
        tab
    }

    fn level(&self) -> &Level {
        self.open_level().current()
    }

    fn rows(&self) -> Vec<String> {
        self.level().map().unwrap().to_rows()
    }

    fn board(&self) -> Board {
        self.app().board(&self.window.ctx).unwrap()
    }

    fn point_of(&self, (column, row): (i32, i32)) -> Pos2 {
        self.board().cell_rect(Cell::new(column, row)).center()
    }

    fn paints(&mut self, places: &[(i32, i32)]) -> &mut Self {
        let points: Vec<Pos2> = places.iter().map(|&place| self.point_of(place)).collect();
        self.drags(&points)
    }

    /// Answers the file dialog.
    fn names_file(&mut self, name: &str) -> &mut Self {
        self.types(name).taps(Key::Enter)
    }
}
