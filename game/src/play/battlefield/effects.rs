//! Sparks, smoke and marks. They follow from the world's events and never feed back into it.

use std::{collections::VecDeque, f32::consts::TAU, ops::Range};

use egui::{Color32, Painter, Rect, Vec2};
use tanchiki_shared::{
    Direction, Outcome,
    chance::Chance,
    games::battlefield::{Battlefield, Event, Tank, TankKind},
};

use crate::look::{
    Board, Sprite, SpriteBatch,
    theme::{AMBER, EMBER, LEAF, SKY, colour_of},
};

const MOST_PARTICLES: usize = 3000;
const MOST_MARKS: usize = 2000;
const HURT_SECONDS: f32 = 0.6;
const SHAKE_SECONDS: f32 = 0.35;
const TICKS_PER_PUFF: u32 = 6;

const DUST: Color32 = Color32::from_rgb(185, 171, 141);
const SMOKE: Color32 = Color32::from_rgba_premultiplied(20, 20, 20, 170);
const FIRE: Color32 = Color32::from_rgb(245, 138, 42);

#[derive(Clone, Copy)]
enum Form {
    Chip(Color32),
    Puff(Color32),
    Ring(Color32),
    Flash,
}

/// Places and sizes are in cells, and times in seconds.
struct Particle {
    form: Form,
    place: Vec2,
    velocity: Vec2,
    size: f32,
    age: f32,
    lifetime: f32,
}

pub(super) struct Effects {
    chance: Chance,
    particles: Vec<Particle>,
    marks: VecDeque<(Sprite, Vec2, Direction)>,
    /// Seconds since the round began, for whatever pulses.
    pub(super) clock: f32,
    hurt_for: f32,
    shake_for: f32,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            chance: Chance::new(0),
            particles: Vec::new(),
            marks: VecDeque::new(),
            clock: 0.0,
            hurt_for: 0.0,
            shake_for: 0.0,
        }
    }
}

impl Effects {
    pub(super) fn react(&mut self, event: &Event) {
        match *event {
            Event::Fired { at, direction, .. } => {
                self.still(Form::Flash, Board::place_of(at) + heading(direction) * 0.2, 0.5, 0.1);
            }
            Event::ShellStopped { at, .. } => {
                self.burst(Form::Chip(AMBER), Board::place_of(at), 6, 2.5, 0.05..0.08, 0.25);
            }
            Event::ShellsCancelled { at, .. } => {
                self.still(Form::Flash, Board::place_of(at), 0.7, 0.18);
                self.burst(
                    Form::Chip(Color32::WHITE),
                    Board::place_of(at),
                    10,
                    3.5,
                    0.05..0.08,
                    0.3,
                );
            }
            Event::WallDestroyed { cell, .. } => {
                let place = Board::middle_of(cell);
                self.mark(Sprite::Rubble, place);
                self.burst(Form::Puff(DUST.gamma_multiply(0.5)), place, 6, 1.2, 0.25..0.4, 0.7);
                self.burst(Form::Chip(DUST), place, 14, 3.0, 0.08..0.22, 0.55);
            }
            Event::TankHit { kind, at, .. } => {
                self.still(Form::Flash, Board::place_of(at), 1.0, 0.2);
                self.burst(Form::Chip(FIRE), Board::place_of(at), 12, 4.0, 0.05..0.11, 0.4);
                self.hurt_if_player(kind, Board::place_of(at));
            }
            Event::TankDestroyed { kind, at, .. } => {
                let place = Board::place_of(at);
                self.mark(Sprite::Scorch, place);
                self.burst(Form::Puff(SMOKE), place, 9, 1.3, 0.3..0.5, 1.4);
                self.burst(Form::Puff(FIRE), place, 8, 2.0, 0.15..0.35, 0.5);
                self.burst(Form::Chip(AMBER), place, 18, 5.5, 0.05..0.13, 0.6);
                self.still(Form::Flash, place, 1.8, 0.3);
                self.shake_for = SHAKE_SECONDS / 2.0;
                self.hurt_if_player(kind, place);
            }
            Event::TankArrived { kind, cell, .. } => {
                self.still(Form::Ring(colour_of(kind)), Board::middle_of(cell), 1.4, 0.5);
            }
            Event::CrateAppeared { cell, .. } => {
                self.still(Form::Ring(LEAF), Board::middle_of(cell), 3.0, 1.0);
            }
            Event::WallChanged { cell, .. } => {
                self.burst(Form::Puff(DUST), Board::middle_of(cell), 6, 1.2, 0.2..0.35, 0.5);
            }
            Event::FlagTaken { cell, .. } => self.hurt(Board::middle_of(cell)),
            Event::StarTaken { cell, .. } | Event::CrateTaken { cell, .. } => {
                self.still(Form::Ring(AMBER), Board::middle_of(cell), 1.6, 0.6);
                self.burst(Form::Chip(AMBER), Board::middle_of(cell), 20, 4.0, 0.06..0.12, 0.7);
            }
            _ => {}
        }
    }

    pub(super) fn exhaust(&mut self, tank: &Tank) {
        let behind = Board::place_of(tank.centre()) - heading(tank.facing) * 0.5;
        self.burst(Form::Puff(FIRE.gamma_multiply(0.7)), behind, 1, 0.8, 0.05..0.12, 0.25);
    }

    /// Adds what comes from the state after a step: smoke and confetti.
    pub(super) fn follow(&mut self, field: &Battlefield, outcome: Outcome) {
        for winner in
            field.players().iter().filter(|tank| outcome == Outcome::Won && tank.is_alive())
        {
            for colour in [AMBER, SKY, LEAF, Color32::WHITE] {
                self.burst(
                    Form::Chip(colour),
                    Board::place_of(winner.centre()),
                    18,
                    8.0,
                    0.08..0.16,
                    1.2,
                );
            }
        }
        if field.time().0.is_multiple_of(TICKS_PER_PUFF) {
            for tank in field.enemies().filter(|tank| tank.hits_taken > 0) {
                self.burst(
                    Form::Puff(SMOKE),
                    Board::place_of(tank.centre()),
                    1,
                    1.2,
                    0.12..0.24,
                    1.0,
                );
            }
        }
    }

    pub(super) fn age(&mut self, seconds: f32) {
        const DRAG_PER_SECOND: f32 = 3.5;
        self.clock += seconds;
        self.hurt_for = (self.hurt_for - seconds).max(0.0);
        self.shake_for = (self.shake_for - seconds).max(0.0);
        self.particles.retain_mut(|particle| {
            particle.place += particle.velocity * seconds;
            particle.velocity *= (-DRAG_PER_SECOND * seconds).exp();
            particle.age += seconds;
            particle.age < particle.lifetime
        });
    }

    /// How far the field is thrown off its place, in cells.
    pub(super) fn shake(&self) -> Vec2 {
        Vec2::angled(self.clock * 97.0) * 0.18 * self.shake_for / SHAKE_SECONDS
    }

    /// From 1 as the player is hit down to 0.
    pub(super) fn pain(&self) -> f32 {
        self.hurt_for / HURT_SECONDS
    }

    pub(super) fn add_marks(&self, batch: &mut SpriteBatch, board: &Board) {
        for &(sprite, place, facing) in &self.marks {
            batch.add_turned(sprite, board.square(place), facing, Color32::WHITE);
        }
    }

    pub(super) fn paint_particles(
        &self,
        painter: &Painter,
        batch: &mut SpriteBatch,
        board: &Board,
        with_flashes: bool,
    ) {
        for particle in &self.particles {
            let (centre, size, spent) = (
                board.at(particle.place),
                particle.size * board.cell,
                particle.age / particle.lifetime,
            );
            let square = |scale: f32| Rect::from_center_size(centre, Vec2::splat(size * scale));
            let faded = |colour: Color32| colour.gamma_multiply(1.0 - spent * spent);
            match particle.form {
                Form::Chip(colour) => {
                    _ = painter.rect_filled(square(1.0 - spent / 2.0), 0, faded(colour));
                }
                Form::Puff(colour) => {
                    _ = painter.circle_filled(centre, size * (0.6 + spent), faded(colour));
                }
                Form::Ring(colour) => {
                    _ = painter.circle_stroke(centre, size * spent.sqrt(), (3.0, faded(colour)));
                }
                Form::Flash if with_flashes => batch.add_turned(
                    Sprite::Flash,
                    square(0.7 + spent / 2.0),
                    Direction::Up,
                    faded(Color32::WHITE),
                ),
                Form::Flash => {}
            }
        }
        batch.paint(painter);
    }

    fn hurt_if_player(&mut self, kind: TankKind, place: Vec2) {
        if !kind.is_enemy() {
            self.hurt(place);
        }
    }

    fn hurt(&mut self, place: Vec2) {
        (self.hurt_for, self.shake_for) = (HURT_SECONDS, SHAKE_SECONDS);
        self.still(Form::Ring(EMBER), place, 2.2, HURT_SECONDS);
    }

    fn mark(&mut self, sprite: Sprite, place: Vec2) {
        if self.marks.len() == MOST_MARKS {
            self.marks.pop_front();
        }
        self.marks.push_back((sprite, place, Direction::Up.turned(self.chance.below(4) as usize)));
    }

    fn still(&mut self, form: Form, place: Vec2, size: f32, lifetime: f32) {
        self.burst(form, place, 1, 0.0, size..size, lifetime);
    }

    fn burst(
        &mut self,
        form: Form,
        place: Vec2,
        count: usize,
        speed: f32,
        sizes: Range<f32>,
        lifetime: f32,
    ) {
        for _ in 0..count.min(MOST_PARTICLES - self.particles.len()) {
            let mut share = || self.chance.below(1000) as f32 / 1000.0;
            let velocity = Vec2::angled(share() * TAU) * speed * (0.3 + 0.7 * share());
            let size = egui::lerp(sizes.start..=sizes.end, share());
            self.particles.push(Particle { form, place, velocity, size, age: 0.0, lifetime });
        }
    }
}

pub(super) fn heading(direction: Direction) -> Vec2 {
    Vec2::new(direction.offset().column as f32, direction.offset().row as f32)
}
