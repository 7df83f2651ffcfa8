//! Moving and turning the selected cells.

use tanchiki_shared::{
    Cell,
    internal::{
        games::{TileDesign, objects::Object},
        map::Map,
    },
};

use super::{Area, Sheet, Stamp, Turn, choose::follow, sheet::within_reach};

/// Selected cells that have been lifted off the map. It is kept from one move or turn to the next,
/// so that whatever they covered on the way comes back.
#[derive(Clone)]
pub struct Float {
    under: Map,
    /// All of the level's, in their order.
    objects: Vec<Carried>,
    stamp: Stamp,
    /// The stamp's top left corner, before that is kept on the map.
    corner: Cell,
    /// The cells that the level names.
    named: Vec<Named>,
}

#[derive(Clone, Copy)]
enum Named {
    OnMap(Cell),
    InStamp(Cell),
}

/// An object, some or all of whose cells may count from the stamp's corner.
#[derive(Clone)]
struct Carried {
    object: Object,
    /// For each of its cells.
    is_in_stamp: Vec<bool>,
}

impl Carried {
    fn moved(&self, moved: impl Fn(Cell) -> Cell) -> Self {
        let mut object =
            if self.is_in_stamp[0] { self.object.moved(&moved) } else { self.object.clone() };
        for ((new, old), &is_in_stamp) in
            object.cells_mut().zip(self.object.cells()).zip(&self.is_in_stamp)
        {
            *new = if is_in_stamp { moved(old) } else { old };
        }
        Self { object, is_in_stamp: self.is_in_stamp.clone() }
    }
}

impl Float {
    pub(super) fn lift(design: &TileDesign, selection: &Area) -> Option<Self> {
        let map = design.map();
        let (stamp, corner) = Stamp::lift(map, &[], selection)?;
        let named = design.named_cells().into_iter().map(|cell| match selection.get(cell) {
            Some(true) => Named::InStamp(cell - corner),
            _ => Named::OnMap(cell),
        });
        let carried = |object: &Object| {
            Carried { object: object.clone(), is_in_stamp: follow(object, selection) }
                .moved(|cell| cell - corner)
        };
        let (under, objects) = (
            Sheet::of(design).cleared(selection).map,
            design.objects().iter().map(carried).collect(),
        );
        Some(Self { under, objects, stamp, corner, named: named.collect() })
    }

    /// Turned about its middle, if it fits on the map that way.
    pub(super) fn turned(&self, turn: Turn) -> Option<Self> {
        let stamp = self.stamp.turned(turn);
        let shrinkage = self.stamp.size().last_cell() - stamp.size().last_cell();
        let corner = self.corner + Cell::new(shrinkage.column / 2, shrinkage.row / 2);
        let named = self.named.iter().map(|&named| match named {
            Named::InStamp(cell) => Named::InStamp(turn.of_cell(cell, self.stamp.size())),
            Named::OnMap(_) => named,
        });
        self.under.size().contains(stamp.size().last_cell()).then(|| Self {
            under: self.under.clone(),
            objects: self
                .objects
                .iter()
                .map(|it| it.moved(|cell| turn.of_cell(cell, self.stamp.size())))
                .collect(),
            stamp,
            corner,
            named: named.collect(),
        })
    }

    /// The map with the cells put down, and where they are.
    pub(super) fn landed(&self) -> (Sheet, Area) {
        let (mut map, mut covered) = (self.under.clone(), Area::filled(self.under.size(), false));
        for (cell, tile) in self.stamp.tiles_from(self.corner_on_map()) {
            (map[cell], covered[cell]) = (tile, true);
        }
        let shown = self
            .objects
            .iter()
            .filter(|it| it.is_in_stamp[0] || covered.get(it.object.at) != Some(true));
        let objects = shown
            .map(|it| within_reach(it.moved(|cell| self.corner_on_map() + cell).object))
            .collect();
        (Sheet { map, objects }, covered)
    }

    /// `design` as it is once the cells are put down as in `sheet`, with the cells that it names where their tiles are.
    pub(super) fn landed_in(&self, design: &TileDesign, sheet: Sheet) -> TileDesign {
        let mut places = self.named.iter().map(|&named| match named {
            Named::OnMap(cell) => cell,
            Named::InStamp(cell) => self.corner_on_map() + cell,
        });
        sheet.into_design(design, |cell| places.next().unwrap_or(cell))
    }

    /// It stops at the map's edges.
    pub(super) fn moved_by(&self, offset: Cell) -> Self {
        let moved = Self { corner: self.corner_on_map() + offset, ..self.clone() };
        Self { corner: moved.corner_on_map(), ..moved }
    }

    fn corner_on_map(&self) -> Cell {
        let furthest = self.under.size().last_cell() - self.stamp.size().last_cell();
        self.corner.least(furthest).most(Cell::default())
    }
}
