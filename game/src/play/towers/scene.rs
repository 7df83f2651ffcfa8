//! Drawing the field of Tower Defence.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Painter, Rect, StrokeKind, Ui, Vec2, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Direction,
    internal::{
        game::Game,
        games::{
            GameKind,
            towers::{Monster, Rules, Tower, TowerKind, World},
        },
    },
};
use tanchiki_ui::look::{
    Board, SpriteBatch, add_terrain,
    theme::{AMBER, EMBER, INK, LEAF},
};

use crate::play::{
    effects::{Effects, GHOST_TINT, heading},
    view::FrameInfo,
};

const STEPS_PER_CELL: f32 = 3.0;
/// How far a gun kicks back, in cells, and for how long.
const RECOIL: f32 = 0.12;
const RECOIL_SECONDS: f32 = 0.25;

pub(super) struct Scene<'a> {
    painter: Painter,
    batch: SpriteBatch,
    board: Board,
    world: &'a World,
    effects: &'a Effects,
    frame: FrameInfo,
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        ui: &Ui,
        rect: Rect,
        board: Board,
        world: &'a World,
        effects: &'a Effects,
        frame: FrameInfo,
    ) -> Self {
        let (painter, batch) =
            (ui.painter_at(rect), SpriteBatch::in_theme(ui, frame.theme, board.cell));
        Self { painter, batch, board, world, effects, frame }
    }

    pub(super) fn draw(mut self, ghost: Option<&World>) {
        let (world, visible) = (self.world, self.painter.clip_rect());
        add_terrain(&mut self.batch, &self.board, visible, GameKind::Towers, world.map());
        self.effects.add_marks(&mut self.batch, &self.board);
        for tower in ghost.iter().flat_map(|ghost| ghost.economy().towers()) {
            let square = self.board.cell_rect(tower.cell);
            for sprite in [Sprite::Tower(tower.kind), Sprite::Gun(tower.kind)] {
                self.batch.add_turned(sprite, square, Direction::Up, GHOST_TINT);
            }
        }
        for tower in world.economy().towers() {
            self.tower(tower);
        }
        // The one that is furthest on is drawn last, and so is never covered.
        for monster in world.monsters().iter().rev() {
            self.monster(monster);
        }
        for shot in world.shots() {
            let velocity = Board::place_of_spot(shot.velocity);
            let place = Board::place_of_spot(shot.spot) - velocity * (1.0 - self.frame.blend);
            self.batch.add_pointing(Sprite::Shot(shot.kind), self.square(place, 1.0), velocity);
        }
        self.batch.paint(&self.painter);
        for tower in world.economy().towers() {
            self.rank(tower);
        }
        for monster in world.monsters().iter().rev() {
            self.health_bar(monster);
        }
        let flashes = self.frame.shake_and_flashes;
        self.effects.paint_particles(&self.painter, &mut self.batch, &self.board, flashes);
        self.effects.paint_pain(&self.painter, &self.board, flashes);
        self.painter.rect_stroke(
            self.board.rect(),
            1,
            (3.0, Color32::from_rgb(72, 81, 59)),
            StrokeKind::Outside,
        );
    }

    /// A square around `place` whose side is this many cells.
    fn square(&self, place: Vec2, side: f32) -> Rect {
        Rect::from_center_size(self.board.at(place), Vec2::splat(side * self.board.cell))
    }

    fn tower(&mut self, tower: &Tower) {
        let centre = Board::middle_of(tower.cell);
        let aim = (Board::place_of_spot(tower.aim) - centre).normalized();
        let kick = tower
            .since_firing(self.world.time())
            .map_or(0.0, |time| RECOIL * (1.0 - time.seconds() as f32 / RECOIL_SECONDS).max(0.0));
        self.batch.add(Sprite::Tower(tower.kind), self.board.cell_rect(tower.cell));
        let size = 0.88 + 0.12 * tower.level as f32;
        self.batch.add_pointing(
            Sprite::Gun(tower.kind),
            self.square(centre - aim * kick, size),
            aim,
        );
    }

    /// A pip for each level of a tower that has been upgraded.
    fn rank(&self, tower: &Tower) {
        for pip in (0..tower.level).filter(|_| tower.level > 1) {
            let offset = vec2((pip as f32 - (tower.level - 1) as f32 / 2.0) * 0.24, 0.38);
            let centre = self.board.at(Board::middle_of(tower.cell) + offset);
            self.painter.circle(centre, self.board.cell * 0.085, AMBER, (1.0, INK));
        }
    }

    fn place_of(&self, monster: &Monster) -> Vec2 {
        let [last, now] = [monster.last_spot, monster.spot].map(Board::place_of_spot);
        last + (now - last) * self.frame.blend
    }

    /// In cells.
    fn radius_of(&self, monster: &Monster) -> f32 {
        self.world.rules().stats(monster.kind).radius.cells()
    }

    fn monster(&mut self, monster: &Monster) {
        let (place, radius, clock) =
            (self.place_of(monster), self.radius_of(monster), self.effects.clock);
        let suffers = |kind| monster.suffers(kind, self.world.time());
        let [shadowed, slowed, burning] =
            [TowerKind::Dark, TowerKind::Ice, TowerKind::Fire].map(suffers);
        if shadowed {
            let square = self.square(place, 2.0 * radius + 0.42);
            self.batch.add_pointing(
                Sprite::Effect(TowerKind::Dark),
                square,
                Vec2::angled(clock * 2.0),
            );
        }
        // The art shows each kind at its usual radius.
        let size = radius / Rules::default().stats(monster.kind).radius.cells();
        let gait = (place.x + place.y) * STEPS_PER_CELL / 2.0;
        let turn_left = monster.turns_for.0 as f32 / self.world.rules().bend_time.0.max(1) as f32;
        let turn = heading(monster.last_heading).dot(heading(monster.heading).rot90()) * FRAC_PI_2;
        let angle = heading(monster.heading).angle() - turn * turn_left + 0.12 * (gait * TAU).sin();
        let sprite = Sprite::Monster(monster.kind, gait.fract() < 0.5);
        self.batch.add_pointing(sprite, self.square(place, size), Vec2::angled(angle));
        if slowed {
            self.batch.add(Sprite::Effect(TowerKind::Ice), self.square(place, 2.0 * radius + 0.25));
        }
        if burning {
            let flicker = 0.42 + 0.05 * (clock * 17.0 + gait).sin();
            let flame = self.square(place + vec2(radius, -0.5 * radius), flicker);
            self.batch.add(Sprite::Effect(TowerKind::Fire), flame);
        }
    }

    fn health_bar(&self, monster: &Monster) {
        if monster.health == monster.full_health {
            return;
        }
        let (radius, share) = (
            self.radius_of(monster),
            (monster.health.points() / monster.full_health.points()) as f32,
        );
        let centre = self.board.at(self.place_of(monster) - vec2(0.0, radius + 0.22));
        let bar =
            Rect::from_center_size(centre, vec2((2.0 * radius + 0.25) * self.board.cell, 3.0));
        self.painter.rect_filled(bar.expand(1.0), 1, INK);
        let colour = if share > 0.5 {
            LEAF
        } else if share > 0.25 {
            AMBER
        } else {
            EMBER
        };
        self.painter.rect_filled(bar.with_max_x(bar.left() + bar.width() * share), 0, colour);
    }
}

#[cfg(test)]
mod tests {
    use egui::{Context, Pos2, RawInput, Shape};
    use tanchiki_shared::internal::{level::Level, script::Script};

    use super::*;

    /// How many sprites the field has a moment after a Walker is hit by a tower of this kind.
    fn sprites(kind: &str, rules: &str) -> usize {
        let level: Level = format!(
            r#"Level(version: 1, name: "", game: Towers(map: ["E++F", "....", "....", "...."],
                waves: [[(kind: Walker, count: 1)]], rules: ({rules})))"#
        )
        .parse()
        .unwrap();
        let mut world = World::start(level.towers().unwrap(), 0).unwrap();
        format!("{kind}@0x1+call:0.5").parse::<Script<World>>().unwrap().play(&mut world);
        let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(200.0));
        let board = Board::fitted(world.map().size(), rect, 1.0);
        let mut output = Context::default().run_ui(RawInput::default(), |ui| {
            Scene::new(ui, rect, board, &world, &Effects::default(), FrameInfo::default())
                .draw(None);
        });
        output.textures_delta.clear();
        let quads =
            |shape: &Shape| if let Shape::Mesh(mesh) = shape { mesh.vertices.len() / 4 } else { 0 };
        output.shapes.iter().map(|clipped| quads(&clipped.shape)).sum()
    }

    #[test]
    fn each_effect_shows_on_its_monster() {
        for (kind, rule) in
            [("fire", "burn_time: 0"), ("ice", "slow_time: 0"), ("dark", "shadow_time: 0")]
        {
            assert_eq!(sprites(kind, ""), sprites(kind, rule) + 1, "{kind}");
        }
    }
}
