//! Points, lines and areas that are drawn over a grid.

use std::collections::BTreeMap;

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
    /// Each layer's waypoints make a road of their own.
    layer: usize,
    /// Whether all of it lay outside the drawing.
    is_beyond: bool,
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
    pub(crate) fn new(place: usize, layer: usize, shape: Shape) -> Self {
        Self { place, shape, layer, is_beyond: false }
    }

    /// Games often fence their maps in from outside.
    pub(super) fn is_left_out(&self, meanings: &[Meaning]) -> bool {
        self.is_beyond
            && meanings[self.place].is_some_and(|tile| tile != Tile::Road && !is_placed(tile))
    }

    /// Monsters are often set to come from just beyond the edge.
    pub(super) fn within(mut self, size: Size) -> Self {
        let cells = match &mut self.shape {
            Shape::Point(cell, _) => vec![cell],
            Shape::Line(cells) => cells.iter_mut().collect(),
            Shape::Area(first, last) => vec![first, last],
        };
        let (first, last) = Cell::bounds(cells.iter().map(|cell| **cell)).unwrap_or_default();
        self.is_beyond = last.column < 0
            || last.row < 0
            || first.column >= size.width
            || first.row >= size.height;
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
    /// Roads go first and single things last, so that those stay. Gives the first and the last cell of each line of road.
    pub(super) fn paint_marks(&self, map: &mut Map, meanings: &[Meaning]) -> Vec<(Cell, Cell)> {
        let is_road = |mark: &&Mark| meanings[mark.place] == Some(Tile::Road);
        let (mut lines, mut waypoints) = (Vec::new(), Vec::new());
        for mark in self.marks.iter().filter(is_road) {
            match &mark.shape {
                Shape::Point(cell, number) => {
                    waypoints.push(((mark.layer, mark.place), *number, *cell));
                }
                Shape::Line(points) => lines.push(points.clone()),
                Shape::Area(..) => pave(map, mark.cells()),
            }
        }
        waypoints.sort_by_key(|&(series, number, _)| (series, number));
        let series = waypoints.chunk_by(|one, other| one.0 == other.0);
        let (entries, exits) =
            (self.lone_points(meanings, Tile::Entry), self.lone_points(meanings, Tile::Finish));
        lines.extend(series.map(|points| {
            let end =
                |ends: &BTreeMap<usize, Option<Cell>>| ends.get(&points[0].0.0).copied().flatten();
            end(&entries)
                .into_iter()
                .chain(points.iter().map(|point| point.2))
                .chain(end(&exits))
                .collect()
        }));
        for line in &lines {
            pave(map, joined(line));
        }
        let mut others: Vec<_> =
            self.marks.iter().filter(|it| !is_road(it) && !it.is_left_out(meanings)).collect();
        others.sort_by_key(|mark| meanings[mark.place].is_some_and(is_placed));
        for mark in others {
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

    /// By layer, the mark that means `tile`, unless there are several.
    fn lone_points(&self, meanings: &[Meaning], tile: Tile) -> BTreeMap<usize, Option<Cell>> {
        let mut points = BTreeMap::new();
        for mark in self.marks.iter().filter(|mark| meanings[mark.place] == Some(tile)) {
            points
                .entry(mark.layer)
                .and_modify(|it| *it = None)
                .or_insert(Some(middle_of(&mark.cells())));
        }
        points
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
