//! What the tools change of a level.

use tanchiki_shared::{
    Cell,
    internal::{
        games::{
            TileDesign, TileGame,
            objects::{MOST_OBJECTS, Object, Thing},
        },
        map::{Map, Tile},
    },
};

use super::Area;

/// A map and the objects on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub map: Map,
    pub objects: Vec<Object>,
}

impl Sheet {
    pub(super) fn of(design: &TileDesign) -> Self {
        Self { map: design.map().clone(), objects: design.objects().to_vec() }
    }

    /// `design` with these tiles and objects. `moved` is as for [`TileDesign::rearranged`].
    pub(super) fn into_design(
        self,
        design: &TileDesign,
        moved: impl FnMut(Cell) -> Cell,
    ) -> TileDesign {
        let mut design = design.rearranged(self.map, moved);
        if let Some(objects) = design.objects_mut() {
            *objects = self.objects;
        }
        design
    }

    pub(super) fn remove_objects(&mut self, area: &Area) {
        self.objects.retain(|object| area.get(object.at) != Some(true));
    }

    /// Takes back the teleports in `cells` that were never given an exit.
    pub(super) fn drop_unfinished(&mut self, cells: &[Cell]) {
        self.objects
            .retain(|it| it.thing != Thing::Teleport { to: it.at } || !cells.contains(&it.at));
    }

    /// With bare ground and nothing else in `area`.
    pub(super) fn cleared(mut self, area: &Area) -> Self {
        self.map.merge(area, |tile, is_inside| if is_inside { Tile::Ground } else { tile });
        self.remove_objects(area);
        self
    }

    /// Puts down as many of `objects` as there is room for, in place of any walls and objects. Those that are
    /// off the map or on a landmark are left out, and so are those that `game` does not have. Gives where they are.
    pub(super) fn put_objects(
        &mut self,
        objects: impl IntoIterator<Item = Object>,
        game: TileGame,
    ) -> Area {
        let mut covered = Area::filled(self.map.size(), false);
        let mut is_replaced = covered.clone();
        is_replaced.fill_cells(self.objects.iter().map(|object| object.at), true);
        let (mut new, mut count) = (Vec::new(), self.objects.len());
        for object in objects.into_iter().filter(|object| game.takes(&object.thing)) {
            let gives_way =
                |tile: Tile| tile.bears_objects() || tile.stops_tanks() || tile.is_tank();
            let at = object.at;
            if !self.map.get(at).is_some_and(gives_way)
                || covered[at]
                || (count >= MOST_OBJECTS && !is_replaced[at])
            {
                continue;
            }
            if !self.map[at].bears_objects() {
                self.map[at] = Tile::Ground;
            }
            (covered[at], count) = (true, count + usize::from(!is_replaced[at]));
            new.push(within_reach(object));
        }
        self.remove_objects(&covered);
        self.objects.extend(new);
        covered
    }
}

/// A cell that it names may be off the map, but no further than a file can hold.
pub(super) fn within_reach(mut object: Object) -> Object {
    let corner = Cell::new(Object::FURTHEST, Object::FURTHEST);
    object.cells_mut().for_each(|cell| *cell = cell.least(corner).most(Cell::default() - corner));
    object
}
