//! Putting down tiles that differ from cell to cell, or of which a level has only so many.

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::objects::{MOST_OBJECTS, Object},
        map::Tile,
    },
    message,
};

use super::{
    Chosen, Effect, Sheet, Stamp,
    area::path,
    gesture::{Gesture, Scene, step_label},
};

/// Carries a tile such as the finish to where the pointer ends.
pub(super) struct PlaceTile {
    pub(super) tile: Tile,
    /// Leaves the old one too, if the level has a use for both.
    pub(super) adds: bool,
}

impl Gesture for PlaceTile {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let label = step_label(message!("step-place"), self.tile);
        let most = |tile| {
            let there = scene.map.find(tile).count();
            scene
                .design
                .game()
                .most_of(tile)
                .map(|most| if self.adds { most } else { most.min(there) })
        };
        put(scene, label, [(end, self.tile)].into_iter(), &[], most)
    }
}

/// Prints a stamp. Dragged, it prints copies side by side rather than smearing.
pub(super) struct Print {
    stamp: Stamp,
    start: Cell,
    last: Cell,
    /// Where the copies are, counted in stamps from the first.
    copies: Vec<Cell>,
}

impl Print {
    pub(super) fn new(stamp: Stamp, start: Cell) -> Self {
        Self { stamp, start, last: start, copies: Vec::new() }
    }
}

impl Gesture for Print {
    fn pass(&mut self, cell: Cell, _: &Scene<'_>) {
        let size = self.stamp.size();
        for passed in path(self.last, cell) {
            let within = passed - self.stamp.corner_around(self.start);
            let copy =
                Cell::new(within.column.div_euclid(size.width), within.row.div_euclid(size.height));
            if !self.copies.contains(&copy) {
                self.copies.push(copy);
            }
        }
        self.last = cell;
    }

    fn effect(&self, _: Cell, scene: &Scene<'_>) -> Effect {
        let (size, first) = (self.stamp.size(), self.stamp.corner_around(self.start));
        let corners = self
            .copies
            .iter()
            .map(|copy| first + Cell::new(copy.column * size.width, copy.row * size.height));
        let objects: Vec<_> = corners
            .clone()
            .flat_map(|corner| self.stamp.objects_from(corner))
            .take(MOST_OBJECTS)
            .collect();
        let tiles = corners.flat_map(|corner| self.stamp.tiles_from(corner));
        put(scene, message!("paste"), tiles, &objects, |tile| scene.design.game().most_of(tile))
    }
}

/// `most` is how many of a tile there may be afterwards, unless more than that are put down.
fn put(
    scene: &Scene<'_>,
    label: Message,
    tiles: impl Iterator<Item = (Cell, Tile)>,
    objects: &[Object],
    most: impl Fn(Tile) -> Option<usize>,
) -> Effect {
    let (size, mut map, mut footprint) = (scene.map.size(), scene.map.clone(), scene.empty_area());
    let is_allowed = |&cell: &Cell| scene.selection.is_none_or(|selection| selection[cell]);
    for (cell, tile) in tiles.filter(|&(cell, _)| size.contains(cell)) {
        let mirrors = scene.tool_settings.symmetry.mirrors(cell, size);
        for mirror in mirrors.take(scene.design.game().most_of(tile).unwrap_or(usize::MAX)) {
            let image = mirror.of_cell(cell, size);
            if is_allowed(&image) {
                (map[image], footprint[image]) =
                    (tile.turned(|way| mirror.of_direction(way)), true);
            }
        }
    }
    // Where that makes too many of a tile, the nearest old ones are taken to have moved.
    for (tile, limit) in
        Tile::ALL.into_iter().filter_map(|tile| Some((tile, scene.design.game().most_of(tile)?)))
    {
        let (new, mut old): (Vec<Cell>, Vec<Cell>) =
            map.find(tile).partition(|&cell| footprint[cell]);
        let Some(&first) = new.first() else { continue };
        old.sort_by_key(|cell| cell.steps_to(first));
        let kept = most(tile).unwrap_or(limit).max(new.len()).min(limit);
        let surplus = (new.len() + old.len()).saturating_sub(kept);
        for cell in old.into_iter().chain(new.into_iter().rev()).take(surplus) {
            map[cell] = Tile::Ground;
        }
    }
    let mut sheet = Sheet { map, objects: scene.design.objects().to_vec() };
    sheet.remove_objects(&footprint);
    let covered = sheet.put_objects(scene.with_images(objects.iter()), scene.design.game());
    footprint.merge(&covered, |by_a_tile, by_an_object| by_a_tile || by_an_object);
    Effect::Paint { label, sheet, footprint, chosen: Chosen::default() }
}
