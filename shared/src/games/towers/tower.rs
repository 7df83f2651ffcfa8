use super::{
    crowd::Crowd,
    geometry::Spot,
    kinds::{Targeting, TowerKind},
    monster::Monster,
    road::is_road,
    rules::Rules,
    shot::Shot,
};
use crate::{
    grid::Cell,
    map::Map,
    units::{Health, Percent, Span, Stride, Ticks},
};

/// What a kind of tower does at one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub damage: Health,
    pub reload: Ticks,
    pub shot_speed: Stride,
    pub range: Span,
    /// Of building it, or of upgrading it to this level.
    pub price: u32,
}

impl Figures {
    /// Levels count from 1.
    pub fn of(kind: TowerKind, level: u32, rules: &Rules) -> Self {
        let r = rules;
        let (damage, reload, shot_speed, range, price) = match kind {
            TowerKind::Fire => {
                (r.fire_damage, r.fire_reload, r.fire_shot_speed, r.fire_range, r.fire_price)
            }
            TowerKind::Ice => {
                (r.ice_damage, r.ice_reload, r.ice_shot_speed, r.ice_range, r.ice_price)
            }
            TowerKind::Dark => {
                (r.dark_damage, r.dark_reload, r.dark_shot_speed, r.dark_range, r.dark_price)
            }
        };
        let built = Self { damage: Health::from_points(damage), reload, shot_speed, range, price };
        (1..level).fold(built, |below, _| Self {
            damage: below.damage.share(Percent(100 + rules.upgrade_damage_gain.0)),
            range: below.range.share(Percent(100 + rules.upgrade_range_gain.0)),
            price: rules.upgrade_share.of(price),
            ..below
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tower {
    pub kind: TowerKind,
    pub cell: Cell,
    /// From 1 to [`Self::TOP_LEVEL`].
    pub level: u32,
    pub figures: Figures,
    pub targeting: Targeting,
    /// Building and upgrades together.
    pub cost: u32,
    /// Of its shots, those that have ended.
    pub hits: u32,
    pub misses: u32,
    /// Where it last fired at.
    pub aim: Spot,
    /// Tells it from a tower that stood in its cell before.
    pub(super) serial: u32,
    pub(super) loaded_at: Ticks,
    fired_at: Option<Ticks>,
    shots_fired: u32,
    /// The road that reaches into its range.
    beat: Vec<Cell>,
}

impl Tower {
    pub const TOP_LEVEL: u32 = 3;
    /// Slow shots from quick towers would otherwise pile up by the hundred thousand.
    const MOST_SHOTS_IN_FLIGHT: u32 = 8;

    pub(super) fn new(kind: TowerKind, cell: Cell, serial: u32, map: &Map, rules: &Rules) -> Self {
        let figures = Figures::of(kind, 1, rules);
        Self {
            kind,
            cell,
            level: 1,
            figures,
            targeting: Targeting::default(),
            cost: figures.price,
            hits: 0,
            misses: 0,
            aim: Spot::centre_of(cell - Cell::new(0, 1)),
            serial,
            loaded_at: Ticks(0),
            fired_at: None,
            shots_fired: 0,
            beat: beat(cell, figures.range, map),
        }
    }

    /// What an upgrade would make of it.
    pub fn next_figures(&self, rules: &Rules) -> Option<Figures> {
        (self.level < Self::TOP_LEVEL).then(|| Figures::of(self.kind, self.level + 1, rules))
    }

    pub fn sale_price(&self, rules: &Rules) -> u32 {
        rules.sale_share.of(self.cost)
    }

    /// Once any of its shots has ended.
    pub fn hit_rate(&self) -> Option<Percent> {
        Percent::between(self.hits, self.hits + self.misses)
    }

    pub fn since_firing(&self, now: Ticks) -> Option<Ticks> {
        self.fired_at.map(|then| now - then)
    }

    pub(super) fn can_fire(&self, now: Ticks) -> bool {
        self.loaded_at <= now
            && self.shots_fired - self.hits - self.misses < Self::MOST_SHOTS_IN_FLIGHT
    }

    pub(super) fn fire(&mut self, at: Spot, now: Ticks, rules: &Rules) -> Shot {
        self.shots_fired += 1;
        (self.aim, self.fired_at, self.loaded_at) = (at, Some(now), now + self.figures.reload);
        Shot::new(self.kind, &self.figures, self.cell, at, rules)
    }

    pub(super) fn upgrade(&mut self, map: &Map, rules: &Rules) {
        self.level += 1;
        self.figures = Figures::of(self.kind, self.level, rules);
        self.cost += self.figures.price;
        self.beat = beat(self.cell, self.figures.range, map);
    }

    /// Of equal ones, the one that came in first.
    pub(super) fn target<'a>(&self, crowd: &'a Crowd) -> Option<&'a Monster> {
        let centre = Spot::centre_of(self.cell);
        let rank = |monster: &Monster| match self.targeting {
            Targeting::First => monster.way_left.0,
            Targeting::Last => -monster.way_left.0,
            Targeting::Nearest => (monster.spot - centre).dot(monster.spot - centre),
            Targeting::Strongest => -monster.health.0,
            Targeting::Weakest => monster.health.0,
        };
        (self.beat.iter().flat_map(|&cell| crowd.living_in(cell)))
            .filter(|(_, monster)| (monster.spot - centre).is_within(self.figures.range))
            .min_by_key(|&(number, monster)| (rank(monster), number))
            .map(|(_, monster)| monster)
    }
}

/// The cells of which any part of the middle lines, where monsters walk, may be within `range`.
pub(super) fn cells_in_reach(centre: Cell, range: Span, map: &Map) -> impl Iterator<Item = Cell> {
    let reach = Span(range.0 + Span::CELL.0 / 2);
    let cells = (reach.0 / Span::CELL.0) as i32;
    let around = map
        .size()
        .cells_between(centre - Cell::new(cells, cells), centre + Cell::new(cells, cells));
    around.filter(move |&cell| (Spot::centre_of(cell) - Spot::centre_of(centre)).is_within(reach))
}

fn beat(centre: Cell, range: Span, map: &Map) -> Vec<Cell> {
    cells_in_reach(centre, range, map).filter(|&cell| is_road(map[cell])).collect()
}
