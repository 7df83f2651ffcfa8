//! The changes that are worth trying, from where the bots drive and what harms them.

mod dial;
mod flag;
mod ring;
mod tanchiki;
mod towers;

use std::cmp::Reverse;

use dial::Turn;

use super::{
    candidate::{Candidate, Way},
    change::{Change, ChangeKind, Edit},
    search::Scope,
};
use crate::{
    games::{Design, TileDesign, objects::Object},
    grid::{Cell, Direction, Grid},
    map::Tile,
    message,
    playtest::{Cause, Report},
    text::Message,
};

/// Changes of one sort, the most promising first.
type Family = Vec<Candidate>;

/// A family has no use for more.
const MOST_OF_A_FAMILY: usize = 16;

pub(super) struct Workbench<'a> {
    design: &'a Design,
    report: &'a Report,
    way: Way,
    scope: &'a Scope,
}

impl<'a> Workbench<'a> {
    pub(super) fn new(design: &'a Design, report: &'a Report, way: Way, scope: &'a Scope) -> Self {
        Self { design, report, way, scope }
    }

    /// The families take turns.
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let families = match self.design {
            Design::Tiles(TileDesign::Tanchiki(setup)) => self.for_tanchiki(setup),
            Design::Tiles(TileDesign::Flag(setup)) => self.for_flag(setup),
            Design::Tiles(TileDesign::Towers(setup)) => self.for_towers(setup),
            Design::Arena(setup) => self.for_ring(setup),
        };
        let mut ranked: Vec<(usize, Candidate)> =
            families.into_iter().flat_map(|it| it.into_iter().enumerate()).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        ranked
            .into_iter()
            .map(|(_, it)| it)
            .filter(|it| self.scope.kinds.contains(&it.kind))
            .collect()
    }

    fn causes(&self) -> impl Iterator<Item = Cause> {
        self.report.causes(self.design).into_iter().map(|(cause, _)| cause)
    }

    /// A cell and its mirror images, if they are alike and may all be changed.
    fn images(&self, cell: Cell) -> Option<Vec<Cell>> {
        let Design::Tiles(design) = self.design else { return None };
        let (map, area) = (design.map(), self.scope.area.as_ref());
        let tile = map.get(cell)?;
        let images: Vec<Cell> = self.scope.symmetry.images(cell, map.size()).collect();
        let may_change =
            |&it: &Cell| map[it] == tile && area.is_none_or(|area| area.get(it) == Some(true));
        images.iter().all(may_change).then_some(images)
    }

    /// Paints each of `cells` that has a tile that it `replaces`, and that no object stands on or names.
    fn paint(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        replaces: impl Fn(Tile) -> bool,
        to: Tile,
    ) -> Family {
        let Design::Tiles(design) = self.design else { return Vec::new() };
        let mut is_taken = Grid::filled(design.map().size(), false);
        is_taken.fill_cells(design.objects().iter().flat_map(Object::cells), true);
        let candidate = |cell| {
            let images =
                self.images(cell).filter(|images| images.iter().all(|&it| !is_taken[it]))?;
            let from = Some(design.map()[cell]).filter(|&tile| replaces(tile))?;
            is_taken.fill_cells(images.iter().copied(), true);
            let kind = if from.is_tank() || to.is_tank() {
                ChangeKind::Enemies
            } else {
                ChangeKind::Tiles
            };
            let label = |tile: Tile| Some(tile.label()).filter(|_| tile != Tile::Ground);
            let description = mirrored(swap(label(from), label(to), cell.to_string()), &images);
            Candidate::new(kind, vec![Change { description, edit: Edit::Tiles(images, to) }])
        };
        cells.into_iter().filter_map(candidate).take(MOST_OF_A_FAMILY).collect()
    }

    /// Each of `rules` comes with the way that makes a game harder. Those that `count` enemies are of both kinds.
    fn rules(&self, rules: &[(&str, Turn)], counts: bool) -> Family {
        let is_of_enemies = counts && self.scope.kinds.contains(&ChangeKind::Enemies);
        let kind = if is_of_enemies { ChangeKind::Enemies } else { ChangeKind::Rules };
        let lines = self.design.rules().lines();
        let candidate = |&(name, harder): &(&str, Turn)| {
            let line = lines.iter().find(|line| line.name == name)?;
            let from = line.own.unwrap_or(line.default);
            let change = |to| Change {
                description: dial::description(line.label.clone(), (from, to), line.unit),
                edit: Edit::Rule(name.to_owned(), to),
            };
            let numbers = dial::numbers(from, harder.towards(self.way), &line.range, line.unit);
            Candidate::new(kind, numbers.into_iter().map(change).collect())
        };
        rules.iter().filter_map(candidate).collect()
    }

    /// Takes away mines that are driven onto.
    fn clear_mines(&self) -> Family {
        let candidate = |cause| {
            let Cause::Mine(cell) = cause else { return None };
            self.remove_object(cell)
        };
        self.causes().filter_map(candidate).take(MOST_OF_A_FAMILY).collect()
    }

    /// Unless the level needs it for a signal.
    fn remove_object(&self, cell: Cell) -> Option<Candidate> {
        let images = self.images(cell)?;
        let objects: Vec<_> =
            self.design.objects().iter().filter(|it| images.contains(&it.at)).collect();
        let own = objects.iter().find(|it| it.at == cell)?;
        let is_alike = objects
            .iter()
            .all(|it| it.thing.gives().is_none() && it.thing.name() == own.thing.name());
        let description = mirrored(swap(Some(own.thing.label()), None, cell.to_string()), &images);
        let edit = Edit::Objects(images.into_iter().map(|cell| (cell, None)).collect());
        Candidate::new(ChangeKind::Enemies, vec![Change { description, edit }]).filter(|_| is_alike)
    }
}

fn swap(from: Option<Message>, to: Option<Message>, place: String) -> Message {
    match (from, to) {
        (Some(from), Some(to)) => message!("change-replace", from = from, to = to, place = place),
        (Some(what), None) => message!("change-remove", what = what, place = place),
        (None, what) => message!(
            "change-add",
            what = what.unwrap_or_else(|| Tile::Ground.label()),
            place = place
        ),
    }
}

fn mirrored(change: Message, images: &[Cell]) -> Message {
    if images.len() > 1 { message!("change-mirrored", change = change) } else { change }
}

/// The cells with any count, the highest first. Those next to a higher one come last, so that the first are spread out.
fn hottest(counts: &Grid<u32>) -> Vec<Cell> {
    const MOST_CELLS: usize = 256;
    let mut cells: Vec<Cell> = counts.cells_where(|count| count > 0).collect();
    cells.sort_by_key(|&cell| Reverse(counts[cell]));
    cells.truncate(MOST_CELLS);
    let (mut spread, mut rest) = (Vec::<Cell>::new(), Vec::new());
    for cell in cells {
        if spread.iter().any(|other| other.rings_to(cell) <= 1) { &mut rest } else { &mut spread }
            .push(cell);
    }
    [spread, rest].concat()
}

/// The cells that are so many `steps` from each of `cells`, in a straight line. Some may be off the map.
fn around(cells: &[Cell], steps: i32) -> impl Iterator<Item = Cell> {
    let away = move |cell: Cell, way: Direction| (0..steps).fold(cell, |cell, _| cell.step(way));
    cells.iter().flat_map(move |&cell| Direction::ALL.map(|way| away(cell, way)))
}

fn is_ground(tile: Tile) -> bool {
    tile == Tile::Ground
}

fn is_wall(tile: Tile) -> bool {
    tile.stops_shells() || tile == Tile::Hedgehog
}
