//! What all tools have in common.

use tanchiki_shared::{
    Cell, Message,
    internal::{
        games::TileDesign,
        map::{Map, Tile},
    },
    message,
};

use super::{Area, ToolSettings, area::path, float::Float};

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
        map: Map,
        footprint: Area,
    },
    /// Selected cells go elsewhere, and the selection with them.
    Move {
        map: Map,
        selection: Area,
        float: Float,
    },
    Select(Area),
    Pick(Option<Tile>),
}

impl Effect {
    pub fn map(&self) -> Option<&Map> {
        match self {
            Self::Paint { map, .. } | Self::Move { map, .. } => Some(map),
            Self::Select(_) | Self::Pick(_) => None,
        }
    }

    pub fn selection(&self) -> Option<&Area> {
        match self {
            Self::Move { selection, .. } | Self::Select(selection) => Some(selection),
            Self::Paint { .. } | Self::Pick(_) => None,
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
        let mut map = self.map.clone();
        map.merge(&footprint, |old, touched| if touched { tile } else { old });
        Effect::Paint { label: step_label(tool, tile), map, footprint }
    }
}

pub(super) fn step_label(tool: Message, tile: Tile) -> Message {
    if tile == Tile::Ground {
        tool
    } else {
        message!("step-paint", tool = tool, tile = tile.label())
    }
}
