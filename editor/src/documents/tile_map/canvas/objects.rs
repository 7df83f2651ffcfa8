//! The objects on the canvas, with what they see, where they lead and what joins them.

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2};
use tanchiki_art::{Sprite, colour_of_signal};
use tanchiki_shared::{
    Cell, Direction,
    internal::{
        games::{
            TileDesign,
            battlefield::{Errand, Step},
            objects::{Duty, Object, Overview, Round, Signal, Thing},
        },
        grid::Grid,
        map::Tile,
    },
};
use tanchiki_ui::look::{
    Board, SpriteBatch, add_badges,
    theme::{AMBER, EMBER, INK, LEAF, ORCHID},
};

use super::picture::HOVER_OPACITY;
use crate::documents::{
    level::CellTexture,
    tile_map::tools::{EditSession, Effect},
};

/// With more lines than this between the things that give a signal and those that wait for it, only those of a
/// chosen object are drawn.
const MOST_LINKS: usize = 24;
const MOST_NUMBERS: usize = 300;

/// What is worked out from the objects, and kept for as long as the level stays the same.
#[derive(Default)]
pub(super) struct Plan {
    revision: Option<u64>,
    watched: Option<Grid<bool>>,
    texture: CellTexture<bool>,
    /// For each patrol, its round, or the two cells that it cannot drive between.
    rounds: Vec<Result<Round, (Cell, Cell)>>,
    /// The cells in which patrols start, and where they look.
    facings: Vec<(Cell, Direction)>,
}

impl Plan {
    /// With what a click would add, faintly. `aimed` is the cell that it would be on.
    pub(super) fn paint(
        &mut self,
        painter: &Painter,
        board: &Board,
        session: &EditSession,
        hover: Option<&Effect>,
        aimed: Option<Cell>,
    ) {
        let design = session.shown_design();
        self.follow(session.level.shown_revision(), design);
        self.paint_watch(painter, board);
        let (objects, cells) = (design.objects(), &session.chosen().cells);
        let in_focus: Vec<Cell> =
            aimed.into_iter().chain(cells.iter().copied()).take(MOST_LINKS).collect();
        links(painter, board, objects, &in_focus);
        self.paint_objects(painter, board, objects.iter(), 1.0);
        if let Some(Effect::Paint { sheet, footprint, .. }) = hover {
            let added =
                sheet.objects.iter().filter(|object| footprint.get(object.at) == Some(true));
            self.paint_objects(painter, board, added, HOVER_OPACITY);
        }
        chosen(painter, board, objects, cells);
    }

    fn follow(&mut self, revision: u64, design: &TileDesign) {
        if self.revision.replace(revision) == Some(revision) {
            return;
        }
        let keeps_watch =
            |object: &&Object| object.thing.tank().is_some_and(|tank| tank.duty.keeps_watch());
        let watchers: Vec<&Object> = design.objects().iter().filter(keeps_watch).collect();
        (self.watched, self.rounds, self.facings) = Default::default();
        if watchers.is_empty() {
            return;
        }
        let (map, overview) = (design.map(), Overview::new(design.map(), design.objects()));
        let watched = self.watched.insert(Grid::filled(map.size(), false));
        for watcher in watchers {
            watched.fill_cells(
                overview.sight_of(watcher).filter(|&cell| map[cell] != Tile::GreenBush),
                true,
            );
            self.facings.extend(overview.facing_of(watcher).map(|facing| (watcher.at, facing)));
            self.rounds.extend(overview.round_of(watcher));
        }
    }

    /// What lies under the objects.
    fn paint_watch(&mut self, painter: &Painter, board: &Board) {
        if let Some(watched) = &self.watched {
            self.texture.paint(painter, watched, board.rect(), AMBER.gamma_multiply(0.26));
        }
        let middle = |cell| board.cell_rect(cell).center();
        for round in self.rounds.iter().filter(|_| board.shows_sprites()) {
            match round {
                Ok(round) => {
                    for ends in round.corners().windows(2) {
                        dashed_arrow(
                            painter,
                            board,
                            [middle(ends[0]), middle(ends[1])],
                            Color32::WHITE.gamma_multiply(0.75),
                        );
                    }
                }
                Err((from, to)) => {
                    dashed_arrow(painter, board, [middle(*from), middle(*to)], EMBER);
                }
            }
        }
    }

    /// `opacity` is below 1 for what a click would put down.
    fn paint_objects<'a>(
        &self,
        painter: &Painter,
        board: &Board,
        objects: impl Iterator<Item = &'a Object>,
        opacity: f32,
    ) {
        let mut batch = SpriteBatch::new(painter.ctx(), board.cell);
        let tint = Color32::WHITE.gamma_multiply(opacity);
        for Object { at, thing } in objects.filter(|object| board.size.contains(object.at)) {
            let (square, (sprite, facing)) = (board.cell_rect(*at), Sprite::of_object(thing));
            if let Thing::Teleport { to } = thing {
                batch.add_turned(Sprite::TeleportExit, board.cell_rect(*to), facing, tint);
            }
            if !square.intersects(painter.clip_rect()) {
                continue;
            }
            let patrol = thing.tank().filter(|tank| matches!(tank.duty, Duty::Patrol(_)));
            let own = patrol.and_then(|_| self.facings.iter().find(|(cell, _)| cell == at));
            batch.add_turned(sprite, square, own.map_or(facing, |&(_, facing)| facing), tint);
            if let Some(tank) = thing.tank() {
                add_badges(&mut batch, square, tank.gives, tank.wakes_on);
            }
        }
        batch.paint(painter);
    }
}

/// From each teleport to its exit, and from what gives a signal to what waits for it. `in_focus` are the cells of
/// the objects that are chosen or pointed at.
fn links(painter: &Painter, board: &Board, objects: &[Object], in_focus: &[Cell]) {
    let middle = |cell| board.cell_rect(cell).center();
    let strength = |is_in_focus: bool| if is_in_focus { 0.95 } else { 0.4 };
    let teleports = objects.iter().filter_map(|it| {
        if let Thing::Teleport { to } = it.thing { Some((it.at, to)) } else { None }
    });
    let are_few = teleports.clone().count() <= MOST_LINKS;
    for (at, to) in
        teleports.filter(|(at, to)| at != to && (are_few || in_focus.contains(at))).take(MOST_LINKS)
    {
        dashed_arrow(
            painter,
            board,
            [middle(at), middle(to)],
            ORCHID.gamma_multiply(strength(in_focus.contains(&at))),
        );
    }
    for signal in Signal::ALL {
        let cells = |of: fn(&Thing) -> Option<Signal>| -> Vec<Cell> {
            objects.iter().filter(|it| of(&it.thing) == Some(signal)).map(|it| it.at).collect()
        };
        let (givers, waiters) = (cells(Thing::gives), cells(Thing::waits_for));
        let are_few = givers.len() * waiters.len() <= MOST_LINKS;
        let is_in_focus = |cell: &Cell| in_focus.contains(cell);
        let pairs = |from: &[Cell], to: &[Cell], all: bool| -> Vec<(Cell, Cell)> {
            let from = from.iter().filter(|cell| all || is_in_focus(cell));
            from.flat_map(|&from| to.iter().map(move |&to| (from, to)))
                .take(10 * MOST_LINKS)
                .collect()
        };
        let others = if are_few { Vec::new() } else { pairs(&waiters, &givers, false) };
        for (one, other) in pairs(&givers, &waiters, are_few).into_iter().chain(others) {
            let colour = colour_of_signal(signal)
                .gamma_multiply(strength(is_in_focus(&one) || is_in_focus(&other)));
            let along = (middle(other) - middle(one)).normalized() * 0.45 * board.cell;
            painter.line_segment([middle(one) + along, middle(other) - along], (1.5, colour));
        }
    }
}

/// A frame round each chosen object, and a grip on each cell that it names.
fn chosen(painter: &Painter, board: &Board, objects: &[Object], cells: &[Cell]) {
    for &cell in cells {
        painter.rect_stroke(board.cell_rect(cell), 3, (2.0, AMBER), StrokeKind::Outside);
    }
    let few = &cells[..cells.len().min(MOST_LINKS)];
    for object in objects.iter().filter(|object| few.contains(&object.at)) {
        for &cell in object.thing.cells().iter().filter(|&&cell| cell != object.at) {
            painter.circle(
                board.cell_rect(cell).center(),
                (0.16 * board.cell).max(3.0),
                AMBER,
                (1.5, INK),
            );
        }
    }
}

/// The numbers of the solution's steps, unless it is only the drive to the finish.
pub(super) fn steps(painter: &Painter, board: &Board, steps: &[Step]) {
    let shown = steps.iter().filter(|step| step.errand != Errand::Wait);
    if shown.clone().count() < 2 || !board.shows_sprites() {
        return;
    }
    let radius = (0.26 * board.cell).clamp(7.0, 11.0);
    for (number, step) in (1..).zip(shown).take(MOST_NUMBERS) {
        let centre = board.cell_rect(step.cell).left_bottom() + radius * Vec2::new(0.5, -0.5);
        let size = radius * if number < 100 { 1.3 } else { 0.95 };
        painter.circle(
            centre,
            radius,
            INK,
            (1.5, step.errand.gives().map_or(LEAF, colour_of_signal)),
        );
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            number,
            FontId::proportional(size.round()),
            Color32::WHITE,
        );
    }
}

fn dashed_arrow(painter: &Painter, board: &Board, [from, to]: [Pos2; 2], colour: Color32) {
    let (ahead, head) = ((to - from).normalized(), (0.18 * board.cell).clamp(3.0, 8.0));
    // Far off the screen, a long line would be thousands of dashes.
    let shown = painter.clip_rect().expand(2.0 * head);
    if !shown.intersects(egui::Rect::from_two_pos(from, to)) {
        return;
    }
    if from.distance(to) < 2.0 * shown.size().length() {
        painter.extend(Shape::dashed_line(&[from, to], (1.5, colour), 1.2 * head, 0.8 * head));
    } else {
        painter.line_segment([from, to], (1.5, colour));
    }
    let tip = to - ahead * 0.3 * board.cell;
    let corners = [
        Vec2::ZERO,
        head * (ahead.rot90() * 0.7 - ahead * 1.4),
        head * (ahead.rot90() * -0.7 - ahead * 1.4),
    ];
    painter.add(Shape::convex_polygon(
        corners.map(|corner| tip + corner).to_vec(),
        colour,
        Stroke::NONE,
    ));
}
