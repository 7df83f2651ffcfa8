use super::{crowd::Crowd, geometry::Spot, kinds::TowerKind, rules::Rules, tower::Figures};
use crate::{
    grid::Cell,
    units::{Health, Percent, Span},
};

/// It flies straight at where its monster was, with no lead and no homing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub kind: TowerKind,
    pub spot: Spot,
    /// How it moves in a step.
    pub velocity: Spot,
    pub(super) damage: Health,
    stride: Span,
    flight_left: Span,
}

impl Shot {
    pub(super) fn new(
        kind: TowerKind,
        figures: &Figures,
        from: Cell,
        at: Spot,
        rules: &Rules,
    ) -> Self {
        let (spot, stride) = (Spot::centre_of(from), figures.shot_speed.per_tick());
        Self {
            kind,
            spot,
            velocity: (at - spot).scaled(stride.0, (at - spot).length().0),
            damage: figures.damage,
            stride,
            flight_left: figures.range.share(Percent(100 + rules.overshoot.0)),
        }
    }

    pub(super) fn has_faded(&self) -> bool {
        self.flight_left <= Span(0)
    }

    /// Flies for one step. Gives the place in the crowd of the first monster that it comes to.
    pub(super) fn fly(&mut self, crowd: &Crowd, rules: &Rules) -> Option<usize> {
        let (start, path) = self.advance();
        let margin = rules.small_radius.max(rules.large_radius);
        let (margin, end) = (Spot { x: margin, y: margin }, start + path);
        let [one, other] = [start, end].map(|end| ((end - margin).cell(), (end + margin).cell()));
        let near = one.0.least(other.0).through(one.1.most(other.1));
        let struck = near.flat_map(|cell| crowd.living_in(cell)).filter_map(|(number, monster)| {
            let way = monster.spot - start;
            passes_within(path, way, rules.stats(monster.kind).radius)
                .then(|| (way.dot(path), number))
        });
        struck.min().map(|(_, number)| number)
    }

    /// Moves on by a step, and gives where from and which way.
    pub(super) fn advance(&mut self) -> (Spot, Spot) {
        let is_last = self.flight_left < self.stride;
        let path = if is_last {
            self.velocity.scaled(self.flight_left.0, self.stride.0)
        } else {
            self.velocity
        };
        let start = self.spot;
        self.spot = start + path;
        self.flight_left.0 -= self.stride.0;
        (start, path)
    }
}

/// Whether a move along `path` comes within `radius` of a point that lies `way` from its start.
pub(super) fn passes_within(path: Spot, way: Spot, radius: Span) -> bool {
    // Most are far off, which shows with no division.
    let is_near = |way: Span, path: Span| way.0.abs() <= path.0.abs() + radius.0;
    let whole = path.dot(path);
    is_near(way.x, path.x)
        && is_near(way.y, path.y)
        && (way - path.scaled(way.dot(path).clamp(0, whole), whole)).is_within(radius)
}
