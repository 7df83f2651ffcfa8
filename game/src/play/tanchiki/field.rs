//! Drawing the battlefield.

use egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use tanchiki_shared::{
    Direction, Game, games::battlefield::Tank, grid::Edges, map::Tile, tanchiki::World,
};

use super::effects::{Effects, heading};
use crate::{
    look::{
        Board, Sprite, SpriteBatch, add_ground, add_tiles, add_wall_shadows,
        theme::{AMBER, EMBER, INK, LEAF, SKY},
    },
    play::view::Moment,
};

/// A field whose cells would be smaller than this, in points, scrolls instead of shrinking.
const SMALLEST_CELL: f32 = 20.0;
const SCROLLING_CELL: f32 = 36.0;
const LARGEST_CELL: f32 = 72.0;
const MARGIN: f32 = 14.0;
const BORDER: f32 = 5.0;

pub(super) fn draw(ui: &Ui, rect: Rect, world: &World, effects: &Effects, moment: Moment) {
    let shake = if moment.shake_and_flashes { effects.shake() } else { Vec2::ZERO };
    let board = camera(
        world,
        rect.shrink(MARGIN),
        place_of(world.player(), moment),
        shake,
        ui.pixels_per_point(),
    );
    let painter = ui.painter_at(rect.intersect(board.rect()));
    let mut scene =
        Scene { batch: SpriteBatch::new(ui, board.cell), painter, board, world, effects, moment };
    scene.terrain();
    scene.tanks_and_shells();
    scene.bushes_and_star();
    scene.player_signs();
    effects.paint_particles(&scene.painter, &mut scene.batch, &board, moment.shake_and_flashes);

    let around = ui.painter_at(rect);
    border(&around, &board, world.field().edges(), effects.clock);
    point_to_finish(&around, &board, world);
    if moment.shake_and_flashes {
        scene.painter.rect_filled(
            board.rect(),
            0,
            EMBER.gamma_multiply(0.35 * effects.pain().powi(2)),
        );
    }
    let frame = Stroke::new(10.0, EMBER.gamma_multiply(effects.pain()));
    around.rect_stroke(board.rect().intersect(rect), 0, frame, StrokeKind::Inside);
}

/// Shows the whole field if it can be read so, and otherwise follows `player`.
fn camera(world: &World, rect: Rect, player: Vec2, shake: Vec2, pixels_per_point: f32) -> Board {
    let size = world.field().map().size();
    let fitting = Board::cell_to_fit(size, rect);
    let cell = if fitting < SMALLEST_CELL { SCROLLING_CELL } else { fitting.min(LARGEST_CELL) };
    let extent = Board::extent(size);
    let half_view = (rect.size() / cell / 2.0).min(extent / 2.0);
    Board::new(
        size,
        cell,
        player.clamp(half_view, extent - half_view) + shake,
        rect.center(),
        pixels_per_point,
    )
}

/// A tank's centre between two steps, measured in cells.
fn place_of(tank: &Tank, moment: Moment) -> Vec2 {
    Board::place_of(tank.centre()) - Board::place_of(tank.last_move) * (1.0 - moment.blend)
}

struct Scene<'a> {
    painter: Painter,
    batch: SpriteBatch,
    board: Board,
    world: &'a World,
    effects: &'a Effects,
    moment: Moment,
}

impl Scene<'_> {
    /// Swings between 0 and 1 this many times a second.
    fn pulse(&self, per_second: f32) -> f32 {
        0.5 + 0.5 * (self.effects.clock * per_second * std::f32::consts::TAU).sin()
    }

    /// Where something at `place` shows: twice while it crosses an edge.
    fn squares(&self, place: Vec2) -> impl Iterator<Item = Rect> + use<> {
        let (board, visible) = (self.board, self.painter.clip_rect().shrink(0.5));
        let shifts =
            [0.0, -1.0, 1.0].into_iter().flat_map(|x| [0.0, -1.0, 1.0].map(|y| vec2(x, y)));
        shifts
            .map(move |shift| board.square(place + shift * Board::extent(board.size)))
            .filter(move |square| square.intersects(visible))
    }

    fn terrain(&mut self) {
        let (map, visible) = (self.world.field().map(), self.painter.clip_rect());
        add_ground(&mut self.batch, &self.board, visible);
        self.effects.add_marks(&mut self.batch, &self.board);
        add_wall_shadows(&mut self.batch, &self.board, visible, map);
        add_tiles(&mut self.batch, &self.board, visible, map, |tile| !tile.is_bush());
        self.batch.paint(&self.painter);
        for finish in self.board.cells_in(visible).filter(|&cell| map[cell] == Tile::Finish) {
            let spread = self.effects.clock * 0.7 % 1.0;
            let ripple = self.board.cell_rect(finish).expand(spread * self.board.cell * 0.5);
            self.painter.rect_stroke(
                ripple,
                self.board.cell * 0.2,
                (2.5, AMBER.gamma_multiply(1.0 - spread)),
                StrokeKind::Outside,
            );
        }
    }

    fn tanks_and_shells(&mut self) {
        for tank in self.world.field().tanks() {
            let frame =
                (tank.odometer.pixels() as f32 / Sprite::TRACK_STEP) as u8 % Sprite::TRACK_FRAMES;
            let sprite = Sprite::Tank(tank.kind, frame);
            for square in self.squares(place_of(tank, self.moment)) {
                let shadow = square.translate(Vec2::splat(self.board.cell * 0.05));
                self.batch.add_turned(sprite, shadow, tank.facing, Color32::from_black_alpha(90));
                self.batch.add_turned(sprite, square, tank.facing, Color32::WHITE);
            }
        }
        let behind = self.world.rules().shell_speed.per_tick().cells() * (1.0 - self.moment.blend);
        for shell in self.world.field().shells() {
            let square = self
                .board
                .square(Board::place_of(shell.centre) - heading(shell.direction) * behind);
            let tint = if shell.fired_by.is_enemy() {
                Color32::from_rgb(255, 170, 140)
            } else {
                Color32::WHITE
            };
            self.batch.add_turned(Sprite::Shell, square, shell.direction, tint);
        }
    }

    fn bushes_and_star(&mut self) {
        let (map, visible) = (self.world.field().map(), self.painter.clip_rect());
        add_tiles(&mut self.batch, &self.board, visible, map, |tile| tile == Tile::GreyBush);
        let flicker = self.pulse(if self.moment.shake_and_flashes { 3.0 } else { 1.0 });
        let green = if self.world.green_flickers() { flicker } else { 1.0 };
        for cell in self.board.cells_in(visible).filter(|&cell| map[cell] == Tile::GreenBush) {
            for (tile, opacity) in [(Tile::GreyBush, 1.0 - green), (Tile::GreenBush, green)] {
                self.batch.add_turned(
                    Sprite::Tile(tile),
                    self.board.cell_rect(cell),
                    Direction::Up,
                    Color32::WHITE.gamma_multiply(opacity),
                );
            }
        }
        self.batch.paint(&self.painter);
        if let Some(star) = self.world.star() {
            let (square, beat) = (self.board.cell_rect(star), self.pulse(1.0));
            self.painter.circle_filled(
                square.center(),
                self.board.cell * (0.45 + 0.15 * beat),
                AMBER.gamma_multiply(0.16),
            );
            self.batch.add(Sprite::Star, square.scale_from_center(0.8 + 0.15 * beat));
            self.batch.paint(&self.painter);
        }
    }

    /// The shield, the cover of a green bush, and at the start a ring to find the tank by.
    fn player_signs(&mut self) {
        let (player, cell) = (self.world.player(), self.board.cell);
        for square in self.squares(place_of(player, self.moment)).filter(|_| player.is_alive()) {
            if self.world.is_hidden() {
                self.batch.add_turned(
                    Sprite::Tank(player.kind, 0),
                    square,
                    player.facing,
                    Color32::WHITE.gamma_multiply(0.35),
                );
                self.painter.circle_stroke(square.center(), cell * 0.72, (2.0, LEAF));
            }
            if player.shielded_until > self.world.time() {
                let glow = SKY.gamma_multiply(0.12 + 0.15 * self.pulse(2.5));
                self.painter.circle(square.center(), cell * 0.72, glow, (2.0, SKY));
            }
            if self.moment.waits_for_player {
                self.painter.circle_stroke(
                    square.center(),
                    cell * (0.8 + 0.2 * self.pulse(1.0)),
                    (2.5, SKY),
                );
            }
        }
        self.batch.paint(&self.painter);
    }
}

/// A solid wall while the edges are closed, and running dashes once they are open.
fn border(painter: &Painter, board: &Board, edges: Edges, clock: f32) {
    match edges {
        Edges::Closed => {
            _ = painter.rect_stroke(
                board.rect(),
                1,
                (BORDER, Color32::from_rgb(98, 117, 139)),
                StrokeKind::Outside,
            );
        }
        Edges::Open => {
            let rect = board.rect().expand(BORDER / 2.0);
            let outline = [
                rect.left_top(),
                rect.right_top(),
                rect.right_bottom(),
                rect.left_bottom(),
                rect.left_top(),
            ];
            let dash = [board.cell / 2.0];
            painter.extend(Shape::dashed_line_with_offset(
                &outline,
                (BORDER - 1.0, LEAF),
                &dash,
                &dash,
                clock % 1.0 * board.cell,
            ));
        }
    }
}

/// On a field that scrolls, shows at the rim which way the finish is.
fn point_to_finish(painter: &Painter, board: &Board, world: &World) {
    let view = painter.clip_rect();
    let target = board.cell_rect(world.finish()).center();
    if view.contains(target) {
        return;
    }
    let centre = view.shrink(30.0).clamp(target);
    let ahead = (target - centre).normalized();
    painter.circle(centre, 16.0, INK, (2.0, AMBER));
    let arrow =
        [ahead * 11.0, ahead.rot90() * 7.0 - ahead * 6.0, ahead.rot90() * -7.0 - ahead * 6.0];
    painter.add(Shape::convex_polygon(
        arrow.map(|corner| centre + corner).to_vec(),
        AMBER,
        Stroke::NONE,
    ));
}
