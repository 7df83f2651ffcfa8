//! Drawing the battlefield.

use egui::{Align2, Color32, FontId, Painter, Rect, StrokeKind, Ui, Vec2, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Cell, Direction, Outcome,
    internal::{
        games::{
            GameKind,
            battlefield::{Battlefield, Stance, Tank, TankGame},
            objects::Thing,
        },
        map::Tile,
        units::Speed,
    },
};
use tanchiki_ui::look::{
    Board, SpriteBatch, add_badges, add_ground, add_tiles, add_wall_shadows,
    theme::{AMBER, EMBER, INK, LEAF, SKY, colour_of},
};

use super::camera::place_of;
use crate::play::{
    effects::{Effects, GHOST_TINT, heading},
    view::FrameInfo,
};

/// Tiles look the same in both tank games.
const GAME: GameKind = GameKind::Tanchiki;
const LIVES_WITH_A_BAR: u32 = 3;

/// What a game puts on the battlefield besides tanks and terrain.
#[derive(Clone, Copy)]
pub(in crate::play) struct Props<'a> {
    /// The finish or the flag.
    pub(in crate::play) goal: Cell,
    pub(in crate::play) is_goal_shut: bool,
    /// The cells that guards and patrols see, each with whether that one is alarmed.
    pub(in crate::play) watched: &'a [(Cell, bool)],
    pub(in crate::play) pickup: Option<(Sprite, Cell)>,
    pub(in crate::play) green_flickers: bool,
    pub(in crate::play) shell_speed: Speed,
}

pub(super) struct Scene<'a> {
    painter: Painter,
    batch: SpriteBatch,
    board: Board,
    field: &'a Battlefield,
    props: Props<'a>,
    effects: &'a Effects,
    frame: FrameInfo,
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        ui: &Ui,
        rect: Rect,
        board: Board,
        field: &'a Battlefield,
        props: Props<'a>,
        effects: &'a Effects,
        frame: FrameInfo,
    ) -> Self {
        let painter = ui.painter_at(rect.intersect(board.rect()));
        Self {
            painter,
            batch: SpriteBatch::in_theme(ui, frame.theme, board.cell),
            board,
            field,
            props,
            effects,
            frame,
        }
    }

    pub(super) fn draw(mut self, ghost: Option<&impl TankGame>) {
        self.terrain();
        self.objects();
        if let Some(ghost) = ghost {
            self.ghost(ghost);
        }
        self.tanks_and_shells();
        self.bushes_and_pickup();
        for tank in self.field.tanks() {
            self.signs(tank);
        }
        for tank in self.field.enemies() {
            self.marks_of_enemy(tank);
        }
        self.effects.paint_particles(
            &self.painter,
            &mut self.batch,
            &self.board,
            self.frame.shake_and_flashes,
        );
    }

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
        let (map, visible) = (self.field.map(), self.painter.clip_rect());
        add_ground(&mut self.batch, &self.board, visible, GAME, map);
        self.effects.add_marks(&mut self.batch, &self.board);
        add_wall_shadows(&mut self.batch, &self.board, visible, map);
        add_tiles(&mut self.batch, &self.board, visible, (GAME, map), |tile| !tile.is_bush());
        self.batch.paint(&self.painter);
        if self.props.is_goal_shut {
            return self.batch.add(Sprite::Bars, self.board.cell_rect(self.props.goal));
        }
        let layout = self.effects.clock * 0.7 % 1.0;
        let ripple = self.board.cell_rect(self.props.goal).expand(layout * self.board.cell * 0.5);
        let stroke = (2.5, AMBER.gamma_multiply(1.0 - layout));
        self.painter.rect_stroke(ripple, self.board.cell * 0.2, stroke, StrokeKind::Outside);
    }

    /// Lines of sight, and the objects that are not under a bush.
    fn objects(&mut self) {
        self.batch.paint(&self.painter);
        for &(cell, is_alarmed) in self.props.watched {
            let colour =
                if is_alarmed { EMBER.gamma_multiply(0.38) } else { AMBER.gamma_multiply(0.26) };
            self.painter.rect_filled(self.board.cell_rect(cell), 0, colour);
        }
        self.fixtures(|tile| !tile.is_bush());
    }

    fn fixtures(&mut self, is_on: impl Fn(Tile) -> bool) {
        let (board, visible, beat) = (self.board, self.painter.clip_rect(), self.pulse(1.0));
        for fixture in self.field.fixtures().all().iter().filter(|fixture| is_on(fixture.floor)) {
            let (square, (sprite, _)) =
                (board.cell_rect(fixture.at), Sprite::of_object(&fixture.thing));
            let (sprite, square) = match fixture.thing {
                Thing::Switch { gives } if fixture.is_done => (Sprite::HitSwitch(gives), square),
                _ if fixture.is_done => continue,
                Thing::Key { .. } | Thing::Star | Thing::Pickup { .. } => {
                    (sprite, square.scale_from_center(0.88 + 0.12 * beat))
                }
                Thing::Teleport { to } if self.field.fixtures().at(to).is_none() => {
                    self.batch.add(Sprite::TeleportExit, board.cell_rect(to));
                    (sprite, square)
                }
                _ => (sprite, square),
            };
            if square.intersects(visible) {
                self.batch.add(sprite, square);
            }
        }
    }

    fn ghost(&mut self, ghost: &impl TankGame) {
        let blend = if ghost.outcome() == Outcome::Playing { self.frame.blend } else { 1.0 };
        for tank in ghost.field().players().iter().filter(|tank| tank.is_alive()) {
            for square in self.squares(place_of(tank, FrameInfo { blend, ..self.frame })) {
                self.batch.add_turned(Sprite::Tank(tank.kind, 0), square, tank.facing, GHOST_TINT);
            }
        }
    }

    fn tanks_and_shells(&mut self) {
        for tank in self.field.tanks() {
            let frame =
                (tank.odometer.pixels() as f32 / Sprite::TRACK_STEP) as u8 % Sprite::TRACK_FRAMES;
            let sprite = Sprite::Tank(tank.kind, frame);
            for square in self.squares(place_of(tank, self.frame)) {
                let shadow = square.translate(Vec2::splat(self.board.cell * 0.05));
                self.batch.add_turned(sprite, shadow, tank.facing, Color32::from_black_alpha(90));
                self.batch.add_turned(sprite, square, tank.facing, self.tint_of(tank));
            }
        }
        for shell in self.field.shells() {
            let speed = self.field.shell_speed(shell.is_quick, self.props.shell_speed);
            let behind = speed.per_tick().cells() * (1.0 - self.frame.blend);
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

    fn tint_of(&self, tank: &Tank) -> Color32 {
        let flash = self.pulse(if self.frame.shake_and_flashes { 3.0 } else { 1.0 });
        match tank.stance {
            _ if tank.kind.is_enemy() && self.field.are_enemies_frozen() => SKY,
            _ if tank.carries.is_some() => Color32::WHITE.lerp_to_gamma(EMBER, flash),
            Stance::Asleep(_) => Color32::from_gray(140),
            _ => Color32::WHITE,
        }
    }

    fn bushes_and_pickup(&mut self) {
        let (map, visible) = (self.field.map(), self.painter.clip_rect());
        add_tiles(&mut self.batch, &self.board, visible, (GAME, map), |tile| {
            tile == Tile::GreyBush
        });
        let flicker = self.pulse(if self.frame.shake_and_flashes { 3.0 } else { 1.0 });
        let green = if self.props.green_flickers { flicker } else { 1.0 };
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
        self.fixtures(Tile::is_bush);
        self.batch.paint(&self.painter);
        if let Some((sprite, cell)) = self.props.pickup {
            let (square, beat) = (self.board.cell_rect(cell), self.pulse(1.0));
            self.painter.circle_filled(
                square.center(),
                self.board.cell * (0.45 + 0.15 * beat),
                AMBER.gamma_multiply(0.16),
            );
            self.batch.add(sprite, square.scale_from_center(0.8 + 0.15 * beat));
            self.batch.paint(&self.painter);
        }
    }

    /// Its signals, its alarm, and how much is left of a tough one.
    fn marks_of_enemy(&mut self, tank: &Tank) {
        let (wakes_on, whole) = (tank.stance.waits_for(), tank.lives + tank.hits_taken);
        let is_alarmed = tank.stance == Stance::Alarmed;
        if tank.gives.or(wakes_on).is_none() && whole < LIVES_WITH_A_BAR && !is_alarmed {
            return;
        }
        for square in self.squares(place_of(tank, self.frame)) {
            add_badges(&mut self.batch, square, tank.gives, wakes_on);
            if whole >= LIVES_WITH_A_BAR {
                let bar = square.with_min_y(square.bottom() - (0.1 * square.height()).max(2.0));
                self.painter.rect_filled(bar.expand(1.0), 1, INK);
                let left =
                    bar.with_max_x(bar.left() + bar.width() * tank.lives as f32 / whole as f32);
                self.painter.rect_filled(left, 0, EMBER);
            }
            if is_alarmed {
                let (centre, radius) = (square.center_top(), 0.28 * square.width());
                self.painter.circle(centre, radius, EMBER, (1.5, INK));
                let font = FontId::proportional((1.7 * radius).round());
                self.painter.text(centre, Align2::CENTER_CENTER, "!", font, Color32::WHITE);
            }
        }
    }

    /// The shield, the cover of a green bush, and at the start a ring to find a player's tank by.
    fn signs(&mut self, tank: &Tank) {
        let (is_player, is_shielded) = (!tank.kind.is_enemy(), tank.is_shielded(self.field.time()));
        if !(is_player || is_shielded) {
            return;
        }
        let (cell, colour) = (self.board.cell, colour_of(tank.kind));
        for square in self.squares(place_of(tank, self.frame)) {
            if is_player && !self.field.is_exposed(tank) {
                let faint = Color32::WHITE.gamma_multiply(0.35);
                self.batch.add_turned(Sprite::Tank(tank.kind, 0), square, tank.facing, faint);
                self.painter.circle_stroke(square.center(), cell * 0.72, (2.0, LEAF));
            }
            if is_shielded {
                let glow = colour.gamma_multiply(0.12 + 0.15 * self.pulse(2.5));
                self.painter.circle(square.center(), cell * 0.72, glow, (2.0, colour));
            }
            if self.frame.waits_for_player {
                let radius = cell * (0.8 + 0.2 * self.pulse(1.0));
                self.painter.circle_stroke(square.center(), radius, (2.5, colour));
            }
        }
    }
}
