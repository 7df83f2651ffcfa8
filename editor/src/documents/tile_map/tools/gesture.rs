//! What all tools have in common.

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::{
            TileDesign,
            objects::{Object, Thing},
        },
        map::{Map, Tile},
    },
    message,
};

use super::{Area, Chosen, Sheet, ToolSettings, area::path, float::Float};

/// How a gesture begins.
#[derive(Clone, Copy, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent keys")]
pub struct Press {
    pub cell: Cell,
    pub is_right_button: bool,
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
}

/// What a gesture does if it ends now. The canvas previews this very value.
pub enum Effect {
    Paint {
        label: Message,
        sheet: Sheet,
        footprint: Area,
        /// Afterwards.
        chosen: Chosen,
    },
    /// Selected cells go elsewhere, and the selection with them.
    Move {
        sheet: Sheet,
        selection: Area,
        float: Float,
    },
    Select(Area),
    Choose {
        frame: Area,
        chosen: Chosen,
    },
    Pick(Option<Tile>),
    PickObject(Thing),
}

impl Effect {
    pub fn sheet(&self) -> Option<&Sheet> {
        match self {
            Self::Paint { sheet, .. } | Self::Move { sheet, .. } => Some(sheet),
            _ => None,
        }
    }

    pub fn selection(&self) -> Option<&Area> {
        match self {
            Self::Move { selection, .. } | Self::Select(selection) => Some(selection),
            _ => None,
        }
    }

    pub fn chosen(&self) -> Option<&Chosen> {
        match self {
            Self::Paint { chosen, .. } | Self::Choose { chosen, .. } => Some(chosen),
            _ => None,
        }
    }
}

/// One use of a tool, from the press to the release.
pub(super) trait Gesture {
    /// Hears of each cell that the pointer comes to, starting with the pressed one.
    fn pass(&mut self, _cell: Cell, _scene: &Scene<'_>) {}

    /// The effect of ending at `end`.
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect;

    /// Whether it runs between two cells, so that the keyboard takes one Enter for each.
    fn has_two_ends(&self) -> bool {
        false
    }
}

/// What earlier gestures leave for the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Past {
    pub(super) strokes: u64,
    pub(super) last_end: Option<Cell>,
}

/// What a tool works on and with.
pub(super) struct Scene<'a> {
    pub(super) map: &'a Map,
    pub(super) design: &'a TileDesign,
    pub(super) selection: Option<&'a Area>,
    pub(super) chosen: &'a Chosen,
    /// Where the gesture began.
    pub(super) start: Cell,
    pub(super) float: Option<&'a Float>,
    pub(super) tool_settings: &'a ToolSettings,
    pub(super) past: Past,
}

impl Scene<'_> {
    pub(super) fn empty_area(&self) -> Area {
        Area::filled(self.map.size(), false)
    }

    /// Adds cells of the map to `area`, with their mirror images.
    pub(super) fn cover(&self, area: &mut Area, cells: impl Iterator<Item = Cell>) {
        for image in
            cells.flat_map(|cell| self.tool_settings.symmetry.images(cell, self.map.size()))
        {
            area[image] = true;
        }
    }

    /// The map's cells that a square brush touches on its way, some of them more than once.
    pub(super) fn swept(&self, from: Cell, to: Cell, size: i32) -> impl Iterator<Item = Cell> {
        let (before, after) = ((size - 1) / 2, size / 2);
        path(from, to).flat_map(move |cell| {
            self.map
                .size()
                .cells_between(cell - Cell::new(before, before), cell + Cell::new(after, after))
        })
    }

    /// Paints one tile on `cells` and their mirror images.
    pub(super) fn paint_cells(
        &self,
        tool: Message,
        cells: impl Iterator<Item = Cell>,
        tile: Tile,
    ) -> Effect {
        let mut footprint = self.empty_area();
        self.cover(&mut footprint, cells);
        self.paint(tool, footprint, tile)
    }

    /// Paints one tile on as much of `footprint` as the selection allows.
    pub(super) fn paint(&self, tool: Message, mut footprint: Area, tile: Tile) -> Effect {
        if let Some(selection) = self.selection {
            footprint.merge(selection, |touched, selected| touched & selected);
        }
        let mut sheet = Sheet::of(self.design);
        sheet.map.merge(&footprint, |old, touched| if touched { tile } else { old });
        if tile.arrow().is_some() {
            footprint
                .cells_where(|touched| touched)
                .for_each(|cell| sheet.map[cell] = self.mirrored(tile, cell));
        }
        if !tile.bears_objects() {
            sheet.remove_objects(&footprint);
        }
        Effect::Paint { label: step_label(tool, tile), sheet, footprint, chosen: Chosen::default() }
    }

    /// An arrow as it is painted in `cell`, which may be on the other side of a mirror from where the gesture began.
    fn mirrored(&self, arrow: Tile, cell: Cell) -> Tile {
        let (size, start) = (self.map.size(), self.start);
        let mirrors = self.tool_settings.symmetry.mirrors(start, size);
        let nearest = mirrors.min_by_key(|mirror| mirror.of_cell(start, size).steps_to(cell));
        arrow.turned(|way| nearest.map_or(way, |mirror| mirror.of_direction(way)))
    }

    pub(super) fn object_in(&self, cell: Cell) -> Option<&Object> {
        self.design.objects().iter().find(|object| object.at == cell)
    }

    /// Or a painted tank.
    pub(super) fn has_an_object_in(&self, cell: Cell) -> bool {
        self.map.get(cell).is_some_and(|tile| tile.is_tank() || self.object_in(cell).is_some())
    }

    /// Each of `objects` and its mirror images, as far as the selection allows.
    pub(super) fn with_images<'o>(
        &self,
        objects: impl Iterator<Item = &'o Object>,
    ) -> impl Iterator<Item = Object> {
        let (size, symmetry) = (self.map.size(), self.tool_settings.symmetry);
        let images = objects.flat_map(move |object| {
            symmetry
                .mirrors(object.at, size)
                .map(move |it| object.moved(|cell| it.of_cell(cell, size)))
        });
        images.filter(|object| self.selection.is_none_or(|area| area.get(object.at) == Some(true)))
    }
}

pub(super) fn step_label(tool: Message, tile: Tile) -> Message {
    if tile == Tile::Ground {
        tool
    } else {
        message!("step-paint", tool = tool, tile = tile.label())
    }
}
