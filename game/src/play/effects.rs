//! Sparks, smoke and marks. They follow from the world's events and never feed back into it.

use std::{collections::VecDeque, f32::consts::TAU, ops::Range};

use egui::{Align2, Color32, FontId, Painter, Rect, StrokeKind, Vec2, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{Direction, internal::chance::Chance};
use tanchiki_ui::look::{
    Board, SpriteBatch,
    theme::{AMBER, EMBER, INK, LEAF, SKY},
};

/// For what belongs to the player's best game, and not to this one.
pub(super) const GHOST_TINT: Color32 = Color32::from_rgba_premultiplied(115, 125, 135, 110);

const MOST_PARTICLES: usize = 3000;
const MOST_MARKS: usize = 2000;
const HURT_SECONDS: f32 = 0.6;
const SHAKE_SECONDS: f32 = 0.35;

pub(super) const DUST: Color32 = Color32::from_rgb(185, 171, 141);

#[derive(Clone, Copy)]
pub(super) enum Form {
    Chip(Color32),
    Puff(Color32),
    Ring(Color32),
    Flash,
    /// A number that rises.
    Points(u32),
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

    /// Reddens the field and its rim for a moment after the player is hit.
    pub(super) fn paint_pain(&self, painter: &Painter, board: &Board, with_flashes: bool) {
        let (shown, pain) =
            (board.rect().intersect(painter.clip_rect()), self.hurt_for / HURT_SECONDS);
        if with_flashes {
            painter.rect_filled(shown, 0, EMBER.gamma_multiply(0.35 * pain.powi(2)));
        }
        painter.rect_stroke(shown, 0, (10.0, EMBER.gamma_multiply(pain)), StrokeKind::Inside);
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
        // One that is made in a pause would stand there, unspread, until the game goes on.
        for particle in self.particles.iter().filter(|particle| particle.age > 0.0) {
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
                Form::Points(points) => {
                    let (above, font) = (
                        centre - vec2(0.0, size * (1.0 + 1.5 * spent)),
                        FontId::proportional(15.0),
                    );
                    for (shift, colour) in [
                        (Vec2::splat(1.2), INK),
                        (Vec2::splat(-1.0), INK),
                        (Vec2::ZERO, Color32::WHITE),
                    ] {
                        painter.text(
                            above + shift,
                            Align2::CENTER_CENTER,
                            format!("+{points}"),
                            font.clone(),
                            faded(colour),
                        );
                    }
                }
            }
        }
        batch.paint(painter);
    }

    pub(super) fn jolt(&mut self) {
        self.shake_for = SHAKE_SECONDS / 2.0;
    }

    pub(super) fn celebrate(&mut self, place: Vec2) {
        for colour in [AMBER, SKY, LEAF, Color32::WHITE] {
            self.burst(Form::Chip(colour), place, 18, 8.0, 0.08..0.16, 1.2);
        }
    }

    pub(super) fn hurt(&mut self, place: Vec2) {
        (self.hurt_for, self.shake_for) = (HURT_SECONDS, SHAKE_SECONDS);
        self.still(Form::Ring(EMBER), place, 2.2, HURT_SECONDS);
    }

    pub(super) fn mark(&mut self, sprite: Sprite, place: Vec2) {
        if self.marks.len() == MOST_MARKS {
            self.marks.pop_front();
        }
        self.marks.push_back((sprite, place, Direction::Up.turned(self.chance.below(4) as usize)));
    }

    pub(super) fn still(&mut self, form: Form, place: Vec2, size: f32, lifetime: f32) {
        self.burst(form, place, 1, 0.0, size..size, lifetime);
    }

    pub(super) fn burst(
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
