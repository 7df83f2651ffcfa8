//! Clicking the cells that an object names.

use tanchiki_shared::{
    Cell,
    internal::games::objects::{Duty, MOST_PATROL_CELLS, Object, PlacedTank, Thing},
    message,
};

use super::{
    Chosen, Effect, Sheet,
    gesture::{Gesture, Scene},
};

/// Gives the teleport in a cell its exit, or the patrol there one more cell. Mirror images follow suit.
pub(super) struct Lead {
    pub(super) at: Cell,
    /// It only ends the leading.
    pub(super) ends: bool,
}

impl Gesture for Lead {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let (size, mut sheet, mut footprint) =
            (scene.map.size(), Sheet::of(scene.design), scene.empty_area());
        let mut is_leading = false;
        for mirror in scene.tool_settings.symmetry.mirrors(self.at, size).filter(|_| !self.ends) {
            let (at, cell) = (mirror.of_cell(self.at, size), mirror.of_cell(size.clamp(end), size));
            let is_it = |object: &&mut Object| object.at == at && scene.chosen.cells.contains(&at);
            if let Some(object) = sheet.objects.iter_mut().find(is_it) {
                is_leading |= lead(&mut object.thing, cell);
                footprint[cell] = true;
            }
        }
        sheet.drop_unfinished(&scene.chosen.cells);
        let chosen = Chosen { cells: scene.chosen.cells.clone(), is_leading };
        Effect::Paint { label: message!("step-lead"), sheet, footprint, chosen }
    }
}

/// Returns whether it takes more cells. A click on either end of a patrol closes its round.
fn lead(thing: &mut Thing, cell: Cell) -> bool {
    match thing {
        Thing::Teleport { to } => *to = cell,
        Thing::Tank(PlacedTank { duty: Duty::Patrol(cells), .. })
            if ![cells.first(), cells.last()].contains(&Some(&cell))
                && cells.len() < MOST_PATROL_CELLS =>
        {
            cells.push(cell);
            return cells.len() < MOST_PATROL_CELLS;
        }
        _ => {}
    }
    false
}
