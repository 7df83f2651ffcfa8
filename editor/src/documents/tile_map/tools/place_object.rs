//! Putting down the object in hand.

use tanchiki_shared::{
    Cell, Direction,
    internal::games::objects::{Duty, Object, PlacedTank, Thing},
    message,
};

use super::{
    Chosen, Effect, Item, Sheet,
    area::path,
    gesture::{Gesture, Scene},
};

/// A drag aims a guard, a patrol or a teleport. Of anything else it leaves one in each cell.
pub(super) struct PlaceObject {
    thing: Thing,
    /// From the one that was pressed.
    passed: Vec<Cell>,
}

impl PlaceObject {
    pub(super) fn new(thing: Thing, start: Cell) -> Self {
        Self { thing, passed: vec![start] }
    }

    fn is_aimed(&self) -> bool {
        matches!(self.thing, Thing::Tank(_) | Thing::Teleport { .. } | Thing::Sign { .. })
    }

    fn aimed_at(&self, end: Cell) -> Object {
        let mut object = Object { at: self.passed[0], thing: self.thing.clone() };
        match &mut object.thing {
            Thing::Teleport { to } => *to = end,
            Thing::Tank(PlacedTank { duty: Duty::Patrol(cells), .. }) => {
                *cells = vec![object.at, end];
                cells.dedup();
            }
            Thing::Tank(tank) => tank.facing = main_direction(end - object.at).or(tank.facing),
            _ => {}
        }
        object
    }
}

impl Gesture for PlaceObject {
    fn pass(&mut self, cell: Cell, _: &Scene<'_>) {
        self.passed.extend(path(self.passed[self.passed.len() - 1], cell).skip(1));
    }

    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let (size, start) = (scene.map.size(), self.passed[0]);
        let objects = if self.is_aimed() {
            vec![self.aimed_at(size.clamp(end))]
        } else {
            self.passed.iter().map(|&at| Object { at, thing: self.thing.clone() }).collect()
        };
        let mut sheet = Sheet::of(scene.design);
        let footprint = sheet.put_objects(scene.with_images(objects.iter()), scene.design.game());
        let mut cells: Vec<Cell> = footprint.cells_where(|is_covered| is_covered).collect();
        cells.sort_by_key(|&cell| cell != start);
        let item = Item::of(&self.thing);
        let is_leading = cells.first() == Some(&start)
            && (item == Item::Patrol || (item == Item::Teleport && end == start));
        let label = message!("step-paint", tool = message!("step-place"), tile = item.label());
        Effect::Paint { label, sheet, footprint, chosen: Chosen { cells, is_leading } }
    }
}

fn main_direction(offset: Cell) -> Option<Direction> {
    let is_across = offset.column.abs() >= offset.row.abs();
    Cell::default().way_to(if is_across {
        Cell { row: 0, ..offset }
    } else {
        Cell { column: 0, ..offset }
    })
}
