use egui::Key;
use tanchiki_shared::{
    Cell,
    internal::{
        games::objects::{Duty, Object, PlacedTank, Thing},
        map::Tile,
    },
    message,
};

use super::{
    Area, Chosen, Effect, Press, Role, Sheet, Tool,
    chosen::objects_in,
    gesture::{Gesture, Scene},
    sheet::within_reach,
};
use crate::icons::icon;

impl Tool {
    pub const CHOOSE: Self = Self {
        id: "choose-objects",
        icon: icon!("choose"),
        key: Key::V,
        role: Role::Chooses,
        options: &[],
        start: |press, scene| {
            if let Some(handle) = Handle::under(press, scene) {
                Box::new(handle)
            } else if scene.has_an_object_in(press.cell) && !press.shift {
                let is_chosen = scene.chosen.cells.contains(&press.cell);
                let cells = if is_chosen { scene.chosen.cells.clone() } else { vec![press.cell] };
                Box::new(Carry { cells, start: press.cell })
            } else {
                Box::new(Frame(press))
            }
        },
    };
}

/// Chooses all in a rectangle. With Shift, it adds those that were not chosen and drops those that were.
struct Frame(Press);

impl Gesture for Frame {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let mut frame = scene.empty_area();
        frame.fill_cells(scene.map.size().cells_between(self.0.cell, end), true);
        let mut area = frame.clone();
        for &cell in
            scene.chosen.cells.iter().filter(|&&cell| self.0.shift && frame.get(cell).is_some())
        {
            area[cell] = !frame[cell];
        }
        let cells = objects_in(scene.design, &area).iter().map(|object| object.at).collect();
        Effect::Choose { frame, chosen: Chosen::of(cells) }
    }
}

/// Moves objects and leaves the tiles, if there is room for them all. Doors and switches change places with a wall.
struct Carry {
    cells: Vec<Cell>,
    start: Cell,
}

impl Gesture for Carry {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let are_solid = self
            .cells
            .iter()
            .all(|&cell| scene.object_in(cell).is_some_and(|it| it.thing.is_solid()));
        let gives_way = |tile: Tile| tile.bears_objects() || (are_solid && tile.stops_tanks());
        let (mut lifted, mut is_free) = (scene.empty_area(), scene.map.map(gives_way));
        lifted.fill_cells(self.cells.iter().copied(), true);
        is_free.fill_cells(scene.design.objects().iter().map(|object| object.at), false);
        is_free.merge(&lifted, |is_free, is_lifted| is_free || is_lifted);
        let fits =
            self.cells.iter().all(|&cell| is_free.get(cell + end - self.start) == Some(true));
        let offset = if fits { end - self.start } else { Cell::default() };

        let mut sheet = Sheet::of(scene.design);
        for object in &mut sheet.objects {
            let mut flags = follow(object, &lifted).into_iter();
            object
                .cells_mut()
                .filter(|_| flags.next() == Some(true))
                .for_each(|cell| *cell = *cell + offset);
            *object = within_reach(object.clone());
        }
        let painted = || lifted.cells_where(|it| it).filter(|&cell| scene.map[cell].is_tank());
        sheet.map.fill_cells(painted(), Tile::Ground);
        painted().for_each(|cell| sheet.map[cell + offset] = scene.map[cell]);

        let cells: Vec<Cell> = self.cells.iter().map(|&cell| cell + offset).collect();
        let mut footprint = scene.empty_area();
        footprint.fill_cells(cells.iter().copied(), true);
        let walls = cells.iter().filter(|&&cell| scene.map[cell].stops_tanks());
        for (&wall, &left) in
            walls.zip(self.cells.iter().filter(|&&cell| footprint.get(cell) == Some(false)))
        {
            (sheet.map[wall], sheet.map[left]) = (Tile::Ground, scene.map[wall]);
        }
        Effect::Paint { label: message!("step-move"), sheet, footprint, chosen: Chosen::of(cells) }
    }
}

/// For an object's own cell and each that it names, whether it goes along when `lifted` is moved. A patrol goes
/// with its tank, while a teleport's exit belongs to the place that it leads to.
pub(super) fn follow(object: &Object, lifted: &Area) -> Vec<bool> {
    let is_lifted = |cell| lifted.get(cell) == Some(true);
    let takes_all = object.thing.tank().is_some() && is_lifted(object.at);
    object.cells().map(|cell| takes_all || is_lifted(cell)).collect()
}

/// One of the cells that a chosen object names. It can be dragged, and the right button takes it out of a patrol.
pub(super) struct Handle {
    object: usize,
    nth: usize,
    removes: bool,
}

impl Handle {
    pub(super) fn under(press: Press, scene: &Scene<'_>) -> Option<Self> {
        let objects = scene.design.objects().iter().enumerate();
        let mut chosen = objects.filter(|(_, object)| scene.chosen.cells.contains(&object.at));
        let handle = chosen.find_map(|(object, named)| {
            let nth = named.thing.cells().iter().position(|&cell| cell == press.cell)?;
            Some(Self { object, nth, removes: press.is_right_button })
        });
        handle.filter(|_| !scene.chosen.cells.contains(&press.cell))
    }
}

impl Gesture for Handle {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let (mut sheet, mut footprint, end) =
            (Sheet::of(scene.design), scene.empty_area(), scene.map.size().clamp(end));
        match &mut sheet.objects[self.object].thing {
            Thing::Tank(PlacedTank { duty: Duty::Patrol(cells), .. }) if self.removes => {
                _ = cells.remove(self.nth);
            }
            thing => thing.cells_mut()[self.nth] = end,
        }
        footprint[end] = true;
        Effect::Paint {
            label: message!("step-lead"),
            sheet,
            footprint,
            chosen: Chosen::of(scene.chosen.cells.clone()),
        }
    }
}
