//! The objects that the inspector shows.

use tanchiki_shared::{
    Cell,
    internal::{
        games::{
            TileDesign,
            objects::{Colour, MOST_OBJECTS, Object, PlacedTank, Thing},
        },
        map::Tile,
    },
};

use super::{Area, Sheet};

/// Objects and painted tanks, by their cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chosen {
    pub cells: Vec<Cell>,
    /// The next clicks say where the first of them leads or patrols.
    pub is_leading: bool,
}

impl Chosen {
    pub(super) fn of(cells: Vec<Cell>) -> Self {
        Self { cells, is_leading: false }
    }
}

/// The objects in `area`, and each painted tank there as the object that it would be.
pub(super) fn objects_in(design: &TileDesign, area: &Area) -> Vec<Object> {
    let (map, objects) = (design.map(), design.objects());
    let painted = area.cells_where(|is_inside| is_inside).filter_map(|at| {
        Some(Object { at, thing: Thing::Tank(PlacedTank::new(Colour::of_tile(map[at])?)) })
    });
    objects.iter().filter(|it| area.get(it.at) == Some(true)).cloned().chain(painted).collect()
}

impl Sheet {
    /// Puts each of `edited` in the place of the one of `before` that it was made from. A painted tank that
    /// has changed becomes an object, while there is room for more.
    pub(super) fn replace(&mut self, before: &[Object], edited: Vec<Object>) {
        for (old, new) in before.iter().zip(edited).filter(|(old, new)| *old != new) {
            if let Some(place) = self.objects.iter_mut().find(|object| *object == old) {
                *place = new;
            } else if self.objects.len() < MOST_OBJECTS {
                self.map[old.at] = Tile::Ground;
                self.objects.push(new);
            }
        }
    }
}
