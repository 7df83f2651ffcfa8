use egui::Key;
use tanchiki_shared::{Cell, Direction, Message, internal::map::Tile, message};

use super::{
    Effect, Role, Tool, ToolOption,
    gesture::{Gesture, Scene},
};
use crate::icons::{Icon, icon};

impl Tool {
    pub const SHAPE: Self = Self {
        id: "shape",
        icon: icon!("shape"),
        key: Key::P,
        role: Role::Paints,
        options: &[ToolOption::Figure],
        start: |press, scene| Box::new(Shape { tile: scene.tool_settings.tile, start: press.cell }),
    };
}

/// What the shape tool draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Rectangle,
    FilledRectangle,
    Ellipse,
    FilledEllipse,
}

impl Figure {
    pub const ALL: [Self; 4] =
        [Self::Rectangle, Self::FilledRectangle, Self::Ellipse, Self::FilledEllipse];

    pub fn label(self) -> Message {
        match self {
            Self::Rectangle => message!("figure-rectangle"),
            Self::FilledRectangle => message!("figure-filled-rectangle"),
            Self::Ellipse => message!("figure-ellipse"),
            Self::FilledEllipse => message!("figure-filled-ellipse"),
        }
    }

    pub(crate) fn icon(self) -> Icon {
        match self {
            Self::Rectangle => icon!("rectangle"),
            Self::FilledRectangle => icon!("filled_rectangle"),
            Self::Ellipse => icon!("ellipse"),
            Self::FilledEllipse => icon!("filled_ellipse"),
        }
    }
}

/// A rectangle or an ellipse between two corners.
struct Shape {
    tile: Tile,
    start: Cell,
}

impl Gesture for Shape {
    fn effect(&self, end: Cell, scene: &Scene<'_>) -> Effect {
        let figure = scene.tool_settings.figure;
        let (first, last) = (self.start.least(end), self.start.most(end));
        let is_inside = |cell: Cell| match figure {
            Figure::Rectangle | Figure::FilledRectangle => cell.is_within(first, last),
            Figure::Ellipse | Figure::FilledEllipse => is_in_ellipse(cell, first, last),
        };
        let is_filled = matches!(figure, Figure::FilledRectangle | Figure::FilledEllipse);
        let is_on_rim = |cell: Cell| Direction::ALL.iter().any(|&way| !is_inside(cell.step(way)));
        let cells = scene
            .map
            .size()
            .cells_between(first, last)
            .filter(|&cell| is_inside(cell) && (is_filled || is_on_rim(cell)));
        scene.paint_cells(figure.label(), cells, self.tile)
    }

    fn has_two_ends(&self) -> bool {
        true
    }
}

fn is_in_ellipse(cell: Cell, first: Cell, last: Cell) -> bool {
    // The middle one or two cells count as the centre, so that even a thin ellipse spans its corners.
    let off_centre = |at: i32, first: i32, last: i32| {
        let half_cells = (2 * at - first - last).abs();
        if half_cells <= 1 { 0.0 } else { f64::from(half_cells) / (f64::from(last - first) + 0.7) }
    };
    cell.is_within(first, last)
        && off_centre(cell.column, first.column, last.column)
            .hypot(off_centre(cell.row, first.row, last.row))
            <= 1.0
}
