use egui::Key;
use tanchiki_shared::internal::map::Tile;

use super::{Role, Tool, ToolOption, brush::stroke};
use crate::icons::icon;

impl Tool {
    pub const ERASER: Self = Self {
        id: "eraser",
        icon: icon!("eraser"),
        key: Key::E,
        role: Role::Erases,
        options: &[ToolOption::Size],
        start: |press, scene| stroke(Self::ERASER, Tile::Ground, press, scene),
    };
}
