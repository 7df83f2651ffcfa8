use tanchiki_shared::{
    Cell,
    map::{Map, Tile},
};

use super::{
    area::Area,
    gesture::{Effect, Gesture, Scene},
    stamp::Stamp,
};

/// Drags the selected cells.
pub(super) struct Shift {
    pub(super) selection: Area,
    pub(super) lifted: Stamp,
    /// From the pointer to the top left corner of what it holds.
    pub(super) grip: Cell,
}

impl Gesture for Shift {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let (map, selection) = relocate(scene.map, &self.selection, &self.lifted, end + self.grip);
        Effect::Move { map, selection }
    }

    fn has_two_ends(&self) -> bool {
        true
    }
}

pub(super) fn cleared(map: &Map, selection: &Area) -> Map {
    let mut map = map.clone();
    map.merge(selection, |tile, selected| if selected { Tile::Ground } else { tile });
    map
}

/// Clears the selection, and puts `stamp` down as near to `corner` as keeps it on the map.
/// Gives the new map and the cells that the stamp covers.
pub(super) fn relocate(map: &Map, selection: &Area, stamp: &Stamp, corner: Cell) -> (Map, Area) {
    let size = map.size();
    let corner = corner.least(size.last_cell() - stamp.size().last_cell()).most(Cell::default());
    let (mut map, mut covered) = (cleared(map, selection), Area::filled(size, false));
    for (cell, tile) in stamp.tiles_from(corner).filter(|&(cell, _)| size.contains(cell)) {
        (map[cell], covered[cell]) = (tile, true);
    }
    (map, covered)
}
