//! An arena as it is seen from above.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Ui, Vec2, vec2};
use tanchiki_art::Sprite;
use tanchiki_shared::{
    internal::{
        games::ring::{Metres, Point, Setup, Thing},
        playtest::Position,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{
        Board, SpriteBatch,
        theme::{AMBER, EMBER, INK, SKY},
    },
};

/// In points, at any zoom.
pub(super) const ICON: f32 = 24.0;

const GROUND: Color32 = Color32::from_rgb(57, 64, 47);

/// With more objects than this in view, only the chosen ones are labelled.
const MOST_LABELS: usize = 24;

pub(super) fn on_screen(board: &Board, point: Point) -> Pos2 {
    let Position { x, y } = point.into();
    board.at(vec2(x, y))
}

pub(super) fn in_arena(board: &Board, point: Pos2) -> Point {
    let place = (point - board.origin) / board.cell;
    Position { x: place.x, y: place.y }.into()
}

fn in_points(board: &Board, distance: Metres) -> f32 {
    (distance.0 / Point::CELL.0) as f32 * board.cell
}

pub(super) struct Plan<'a> {
    pub(super) ui: &'a Ui,
    pub(super) painter: &'a Painter,
    pub(super) board: Board,
    pub(super) setup: &'a Setup,
}

impl Plan<'_> {
    pub(super) fn ground(&self, shows_grid: bool) {
        const FIGURE_WIDTH: f32 = 34.0;
        let is_roomy = in_points(&self.board, Metres(500.0)) >= FIGURE_WIDTH;
        let step = if is_roomy { 500 } else { 1000 };
        let (rules, centre) = (self.setup.rules(), on_screen(&self.board, Point::CENTRE));
        let (radius, faint) =
            (in_points(&self.board, rules.ring_diameter * 0.5), Color32::from_white_alpha(110));
        self.painter.circle(centre, radius, GROUND, (4.0, Color32::from_rgb(98, 117, 139)));
        for metres in
            (step..*Setup::COORDINATES.end() as usize).step_by(step).filter(|_| shows_grid)
        {
            let (whole, line) = (self.board.rect(), (1.0, Color32::from_black_alpha(70)));
            let corner = on_screen(&self.board, Point { x: metres as f64, y: metres as f64 });
            self.painter.vline(corner.x, whole.y_range(), line);
            self.painter.hline(whole.x_range(), corner.y, line);
            let (shown, font, colour) = (
                whole.intersect(self.painter.clip_rect()),
                FontId::proportional(11.0),
                self.ui.visuals().weak_text_color(),
            );
            self.painter.text(
                Pos2::new(corner.x, shown.bottom()),
                Align2::CENTER_BOTTOM,
                metres,
                font.clone(),
                colour,
            );
            self.painter.text(
                Pos2::new(shown.left() + 2.0, corner.y),
                Align2::LEFT_CENTER,
                metres,
                font,
                colour,
            );
        }
        self.painter.circle(
            centre,
            in_points(&self.board, rules.zone_radius()),
            SKY.gamma_multiply(0.25),
            (2.0, SKY),
        );
        let earshot = in_points(&self.board, rules.engine_earshot);
        let ring: Vec<Pos2> = (0..=90)
            .map(|step| centre + Vec2::angled((step as f32 * 4.0).to_radians()) * earshot)
            .collect();
        self.painter.extend(Shape::dashed_line(&ring, (1.0, faint), 6.0, 6.0));
        self.painter.text(
            centre - vec2(0.0, earshot + 4.0),
            Align2::CENTER_BOTTOM,
            self.ui.translate(&message!("earshot")),
            FontId::proportional(11.0),
            faint,
        );
    }

    pub(super) fn objects(&self, chosen: &[usize]) {
        let places = self
            .setup
            .objects
            .iter()
            .enumerate()
            .map(|(nth, object)| (nth, object, on_screen(&self.board, object.at)));
        let shown: Vec<_> = places
            .filter(|&(.., centre)| self.painter.clip_rect().expand(ICON).contains(centre))
            .collect();
        let mut icons = SpriteBatch::new(self.ui, ICON);
        for &(_, object, centre) in &shown {
            icons.add(
                Sprite::of_thing(&object.thing),
                Rect::from_center_size(centre, Vec2::splat(ICON)),
            );
        }
        icons.paint(self.painter);
        for &(nth, object, centre) in
            shown.iter().filter(|&&(nth, ..)| shown.len() <= MOST_LABELS || chosen.contains(&nth))
        {
            self.label(&object.thing, centre);
            if chosen.contains(&nth) {
                self.painter.circle_stroke(centre, ICON * 0.7, (2.0, AMBER));
                if !matches!(object.thing, Thing::Bonus(_)) {
                    let range = in_points(&self.board, self.setup.rules().most_range);
                    self.painter.circle(centre, range, EMBER.gamma_multiply(0.08), (1.0, EMBER));
                }
            }
        }
    }

    /// What its icon does not show.
    fn label(&self, thing: &Thing, centre: Pos2) {
        let words: Vec<String> = match thing {
            Thing::Tank(crew) => {
                crew.traits.iter().map(|known| self.ui.translate(&known.label())).collect()
            }
            Thing::Bonus(kind) => vec![self.ui.translate(&kind.label())],
            Thing::Fortress => Vec::new(),
        };
        for (shift, colour) in [(Vec2::splat(1.0), INK), (Vec2::ZERO, Color32::WHITE)] {
            let under = centre + vec2(0.0, ICON * 0.8) + shift;
            self.painter.text(
                under,
                Align2::CENTER_TOP,
                words.join("\n"),
                FontId::proportional(11.0),
                colour,
            );
        }
    }
}
