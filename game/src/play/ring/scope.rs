//! The radar scope. Ahead is up, and it shows what can be heard.

use std::f32::consts::TAU;

use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    Direction,
    internal::{
        game::Game,
        games::{
            battlefield::TankKind,
            ring::{Degrees, Metres, Noise, Point, Source, Way, World},
            towers::TowerKind,
        },
    },
};
use tanchiki_ui::{
    look::{
        SpriteBatch,
        theme::{AMBER, EMBER, FIRE, GLASS, LEAF, ORCHID, PHOSPHOR, SKY},
    },
    tr,
};

use super::soundscape::beam;
use crate::play::{effects::GHOST_TINT, view::FrameInfo};

/// Around the glass, for the compass.
const BEZEL: f32 = 24.0;
/// How far the beam's glow trails behind it.
const AFTERGLOW: f32 = 0.22 * TAU;
const ICON: f32 = 22.0;
const FLARE_SECONDS: f32 = 1.2;

/// A burst that still glows.
pub(super) struct Flare {
    pub(super) at: Point,
    pub(super) size: Metres,
    pub(super) colour: Color32,
    pub(super) age: f32,
}

impl Flare {
    /// Returns whether it still shows.
    pub(super) fn fade(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age < FLARE_SECONDS
    }
}

pub(super) struct Scope<'a> {
    ui: &'a Ui,
    painter: Painter,
    world: &'a World,
    centre: Pos2,
    radius: f32,
    /// In steps.
    time: f64,
}

/// On the screen, where ahead is up.
fn direction(bearing: Degrees) -> Vec2 {
    Vec2::angled((bearing.0 as f32 - 90.0).to_radians())
}

impl<'a> Scope<'a> {
    pub(super) fn new(ui: &'a Ui, rect: Rect, world: &'a World, frame: FrameInfo) -> Self {
        let (radius, time) = (
            rect.size().min_elem() / 2.0 - BEZEL - 6.0,
            f64::from(world.time().0) + f64::from(frame.blend),
        );
        Self {
            ui,
            painter: ui.painter_at(rect),
            world,
            centre: rect.center(),
            radius: radius.max(10.0),
            time,
        }
    }

    /// `pain` is from 0 to 1.
    pub(super) fn draw(&self, flares: &[Flare], pain: f32, ghost: Option<&World>) {
        self.painter.circle(
            self.centre,
            self.radius + BEZEL,
            Color32::from_rgb(36, 41, 48),
            (2.0, Color32::from_rgb(66, 74, 86)),
        );
        self.painter.circle_filled(self.centre, self.radius, GLASS);
        self.graticule();
        self.compass();
        self.landmarks();
        self.gun();
        self.beam();
        ghost.inspect(|ghost| self.ghost(ghost));
        self.contacts();
        self.shells(flares);
        self.painter.circle_stroke(
            self.centre,
            self.radius,
            (2.0 + 8.0 * pain, PHOSPHOR.gamma_multiply(0.5).lerp_to_gamma(EMBER, pain)),
        );
    }

    fn reach(&self) -> Metres {
        self.world.rules().engine_earshot
    }

    fn scaled(&self, distance: Metres) -> f32 {
        (distance.0 / self.reach().0) as f32 * self.radius
    }

    fn place(&self, way: Way) -> Pos2 {
        self.centre + direction(way.bearing) * self.scaled(way.distance)
    }

    fn place_of(&self, point: Point) -> Option<Pos2> {
        let way = self.world.way_to(point);
        (way.distance < self.reach()).then(|| self.place(way))
    }

    fn graticule(&self) {
        let line = Stroke::new(1.0, PHOSPHOR.gamma_multiply(0.13));
        for metres in (200..self.reach().0 as u32).step_by(200) {
            let radius = self.scaled(Metres(metres.into()));
            self.painter.circle_stroke(self.centre, radius, line);
            let (font, colour) = (FontId::monospace(10.0), PHOSPHOR.gamma_multiply(0.45));
            self.painter.text(
                self.centre + vec2(4.0, radius),
                Align2::LEFT_BOTTOM,
                metres,
                font,
                colour,
            );
        }
        for spoke in 0..12 {
            let way = direction(Degrees(f64::from(spoke) * 30.0));
            self.painter
                .line_segment([self.centre + way * 14.0, self.centre + way * self.radius], line);
        }
    }

    fn compass(&self) {
        let ui = self.ui;
        let names = tr!(ui, "compass-letters");
        for step in 0..72 {
            let way = direction(Degrees(f64::from(step) * 5.0) - self.world.player().heading);
            let rim = self.centre + way * self.radius;
            if let Some(name) = names.split(' ').nth(step as usize / 18).filter(|_| step % 18 == 0)
            {
                let colour = if step == 0 { AMBER } else { Color32::from_gray(220) };
                self.painter.text(
                    rim + way * BEZEL / 2.0,
                    Align2::CENTER_CENTER,
                    name,
                    FontId::proportional(15.0),
                    colour,
                );
            } else {
                let length = if step % 3 == 0 { 11.0 } else { 6.0 };
                self.painter.line_segment(
                    [rim + way * 3.0, rim + way * length],
                    (1.0, Color32::from_gray(140)),
                );
            }
        }
    }

    /// The safe zone and the wall.
    fn landmarks(&self) {
        let rules = self.world.rules();
        for (radius, stroke) in [
            (rules.zone_radius(), Stroke::new(2.0, SKY)),
            (rules.ring_diameter * 0.5, Stroke::new(3.0, Color32::from_gray(190))),
        ] {
            let corner = |step: u32| {
                self.place_of(
                    Point::CENTRE + Point::towards(Degrees(f64::from(step) / 2.0), radius),
                )
            };
            let corners: Vec<_> = (0..=720).map(corner).collect();
            for stretch in corners.split(Option::is_none).filter(|stretch| stretch.len() > 1) {
                self.painter.add(Shape::line(stretch.iter().flatten().copied().collect(), stroke));
            }
        }
        let station = self.world.way_to(Point::CENTRE);
        let shown =
            Way { distance: Metres(station.distance.0.min(self.reach().0 * 0.97)), ..station };
        self.painter.circle(self.place(shown), 3.5, SKY, (1.0, GLASS));
    }

    /// The band that the circular radar looks in, and where a shell would burst.
    fn gun(&self) {
        let (player, rules) = (self.world.player(), self.world.rules());
        let range = self.scaled(player.range);
        if self.world.radars_work() {
            let width = self.scaled(rules.circular_band * 2.0);
            self.painter.circle_stroke(
                self.centre,
                range - width / 2.0,
                (width, PHOSPHOR.gamma_multiply(0.1)),
            );
        }
        self.painter.circle_stroke(self.centre, range, (1.0, PHOSPHOR.gamma_multiply(0.6)));
        let (aim, is_loaded) =
            (self.centre - vec2(0.0, range), player.loaded_at <= self.world.time());
        let colour = if is_loaded { AMBER } else { AMBER.gamma_multiply(0.35) };
        self.painter.extend(Shape::dashed_line(&[self.centre, aim], (1.0, colour), 5.0, 5.0));
        self.painter.circle_stroke(aim, 6.0, (1.5, colour));
    }

    fn beam(&self) {
        const SLICES: u32 = 24;
        if !self.world.radars_work() {
            return;
        }
        let (angle, mut fan) = (direction(beam(self.time)).angle(), Mesh::default());
        for slice in 0..=SLICES {
            let behind = slice as f32 / SLICES as f32;
            let colour = PHOSPHOR.gamma_multiply(0.16 * (1.0 - behind).powi(2));
            fan.colored_vertex(self.centre, colour);
            fan.colored_vertex(
                self.centre + Vec2::angled(angle - behind * AFTERGLOW) * self.radius,
                colour,
            );
            if slice > 0 {
                fan.add_triangle(2 * slice, 2 * slice - 1, 2 * slice + 1);
            }
        }
        self.painter.add(fan);
        self.painter.line_segment(
            [self.centre, self.centre + Vec2::angled(angle) * self.radius],
            (1.5, PHOSPHOR.gamma_multiply(0.5)),
        );
    }

    /// What is only heard is a haze. What the radar marks is sharp, and glows as the beam passes.
    fn ghost(&self, ghost: &World) {
        let Some(place) = self.place_of(ghost.player().at) else { return };
        let (mut icon, rect) =
            (SpriteBatch::new(self.ui, ICON), Rect::from_center_size(place, Vec2::splat(ICON)));
        icon.add_turned(Sprite::Tank(TankKind::Player, 0), rect, Direction::Up, GHOST_TINT);
        icon.paint(&self.painter);
    }

    fn contacts(&self) {
        let mut icons = SpriteBatch::new(self.ui, ICON);
        for Noise { source, way, .. } in self.world.noises() {
            let Some((sprite, colour)) = look_of(source) else { continue };
            let place = self.place(way);
            for ring in 1..=5 {
                self.painter.circle_filled(place, 4.0 * ring as f32, colour.gamma_multiply(0.07));
            }
            if let Some(sprite) = sprite {
                let (rect, tint) = (
                    Rect::from_center_size(place, Vec2::splat(ICON)),
                    Color32::WHITE.gamma_multiply(0.8),
                );
                icons.add_turned(sprite, rect, Direction::Up, tint);
            }
        }
        icons.add(
            Sprite::Tank(TankKind::Player, 0),
            Rect::from_center_size(self.centre, Vec2::splat(ICON)),
        );
        icons.paint(&self.painter);
        for mark in self.world.marks() {
            let place = self.place(Way {
                bearing: mark.bearing,
                distance: self.world.player().range + mark.beyond,
            });
            let glow = 1.0 - (beam(self.time) - mark.bearing).as_heading().0 as f32 / 360.0;
            let colour = if mark.is_enemy { EMBER } else { AMBER };
            self.painter.circle_stroke(
                place,
                14.0 + 8.0 * (1.0 - glow),
                (2.5, colour.gamma_multiply(glow)),
            );
            self.painter.circle(place, 3.0, Color32::WHITE, (1.0, colour));
        }
    }

    fn shells(&self, flares: &[Flare]) {
        for shell in self.world.shells() {
            let flown = (self.time - f64::from(shell.fired_at.0))
                / f64::from((shell.lands_at - shell.fired_at).0);
            let along = |share: f64| {
                self.place_of(shell.from + (shell.to - shell.from) * share.clamp(0.0, 1.0))
            };
            if let Some((tail, head)) = along(flown - 0.12).zip(along(flown)) {
                self.painter.line_segment(
                    [tail, head],
                    (2.0, if shell.enemy.is_some() { EMBER } else { AMBER }),
                );
            }
        }
        for flare in flares {
            let Some(place) = self.place_of(flare.at) else { continue };
            let spent = flare.age / FLARE_SECONDS;
            let (radius, colour) =
                (self.scaled(flare.size) * spent.sqrt(), flare.colour.gamma_multiply(1.0 - spent));
            self.painter.circle(place, radius, colour.gamma_multiply(0.35), (2.0, colour));
        }
    }
}

/// Its icon if it has one, and its haze. The wall and the transformer are drawn as landmarks.
fn look_of(source: Source) -> Option<(Option<Sprite>, Color32)> {
    Some(match source {
        Source::Tank(driver) => (Some(Sprite::of_driver(driver)), EMBER),
        Source::Healer => (Some(Sprite::Tank(TankKind::Partner, 0)), LEAF),
        Source::Fortress => (Some(Sprite::Fortress), EMBER),
        Source::Pack => (Some(Sprite::Crate), AMBER),
        Source::Fire => (Some(Sprite::Effect(TowerKind::Fire)), FIRE),
        Source::Bonus => (Some(Sprite::Star), AMBER),
        Source::HiddenBonus => (None, ORCHID),
        Source::Gunner | Source::Beacon => (None, SKY),
        Source::Wall | Source::Transformer => return None,
    })
}
