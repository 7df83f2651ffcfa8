//! Points, lines and areas that are drawn over a grid.

use serde::{Deserialize, Serialize};
use tanchiki_shared::{
    Cell,
    internal::{
        grid::{Direction, Size},
        map::{Map, Tile},
    },
};

use super::{drawing::Drawing, legend::Meaning};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mark {
    /// Of its symbol, among the drawing's usages.
    pub(crate) place: usize,
    pub(crate) shape: Shape,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Shape {
    /// With the number in its name, which orders waypoints.
    Point(Cell, Option<u32>),
    /// It has at least one point.
    Line(Vec<Cell>),
    /// The top left and the bottom right.
    Area(Cell, Cell),
}

impl Mark {
    /// Monsters are often set to come from just beyond the edge.
    pub(super) fn within(mut self, size: Size) -> Self {
        let cells = match &mut self.shape {
            Shape::Point(cell, _) => vec![cell],
            Shape::Line(cells) => cells.iter_mut().collect(),
            Shape::Area(first, last) => vec![first, last],
        };
        for cell in cells {
            *cell = size.clamp(*cell);
        }
        self
    }

    pub(super) fn most_cells(&self, size: Size) -> usize {
        let longest_leg = (size.width + size.height) as usize;
        match &self.shape {
            Shape::Point(..) => longest_leg,
            Shape::Line(cells) => cells.len() * longest_leg,
            Shape::Area(first, last) => {
                Size::new(last.column - first.column + 1, last.row - first.row + 1).area()
            }
        }
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        match &self.shape {
            Shape::Point(cell, _) => vec![*cell],
            Shape::Line(points) => joined(points),
            Shape::Area(first, last) => first.through(*last).collect(),
        }
    }
}

impl Drawing {
    /// Roads go first, so that what stands on them stays. Gives the first and the last cell of each line of road.
    pub(super) fn paint_marks(&self, map: &mut Map, meanings: &[Meaning]) -> Vec<(Cell, Cell)> {
        let is_road = |mark: &&Mark| meanings[mark.place] == Some(Tile::Road);
        let (mut lines, mut waypoints) = (Vec::new(), Vec::new());
        for mark in self.marks.iter().filter(is_road) {
            match &mark.shape {
                Shape::Point(cell, number) => waypoints.push((mark.place, *number, *cell)),
                Shape::Line(points) => lines.push(points.clone()),
                Shape::Area(..) => pave(map, mark.cells()),
            }
        }
        waypoints.sort_by_key(|&(place, number, _)| (place, number));
        let series = waypoints.chunk_by(|one, other| one.0 == other.0);
        lines.extend(series.map(|points| points.iter().map(|point| point.2).collect()));
        for line in &lines {
            pave(map, joined(line));
        }
        for mark in self.marks.iter().filter(|mark| !is_road(mark)) {
            let Some(tile) = meanings[mark.place] else { continue };
            let mut cells = mark.cells();
            if is_placed(tile) {
                cells = vec![middle_of(&cells)];
            }
            // A building site that overlaps the road must not cut it.
            cells.retain(|&cell| is_placed(tile) || map[cell] != Tile::Road);
            map.fill_cells(cells, tile);
        }
        lines
            .iter()
            .filter(|line| line.len() > 1)
            .map(|line| (line[0], line[line.len() - 1]))
            .collect()
    }
}

/// Whether a level has it one by one, and not as terrain.
pub(super) fn is_placed(tile: Tile) -> bool {
    tile.is_tank() || matches!(tile, Tile::Base | Tile::Finish | Tile::Flag | Tile::Entry)
}

pub(super) fn pave(map: &mut Map, mut cells: Vec<Cell>) {
    cells.retain(|&cell| !is_placed(map[cell]));
    map.fill_cells(cells, Tile::Road);
}

fn middle_of(cells: &[Cell]) -> Cell {
    let (first, last) = Cell::bounds(cells.iter().copied()).unwrap_or_default();
    Cell::new(first.column.midpoint(last.column), first.row.midpoint(last.row))
}

/// The cells from each point to the next, with no diagonal step.
fn joined(points: &[Cell]) -> Vec<Cell> {
    let mut cells = Vec::from_iter(points.first().copied());
    for &[from, to] in points.array_windows() {
        let (whole, mut cell) = (to - from, from);
        let aside =
            |it: Cell| ((it - from).column * whole.row - (it - from).row * whole.column).abs();
        while let Some(next) = Direction::ALL
            .map(|way| cell.step(way))
            .into_iter()
            .filter(|next| next.steps_to(to) < cell.steps_to(to))
            .min_by_key(|&next| aside(next))
        {
            cell = next;
            cells.push(next);
        }
    }
    cells
}
