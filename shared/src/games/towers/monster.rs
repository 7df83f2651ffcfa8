use super::{
    geometry::Spot,
    kinds::{MonsterKind, TowerKind},
    road::Road,
    rules::Rules,
    waves::Group,
};
use crate::{
    chance::Chance,
    grid::{Cell, Direction},
    units::{Health, Percent, Span, Ticks},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Monster {
    pub kind: MonsterKind,
    /// Counts from 1.
    pub wave: u32,
    pub spot: Spot,
    /// Where it was a step ago, for drawing between steps.
    pub last_spot: Spot,
    pub heading: Direction,
    /// Before its last bend.
    pub last_heading: Direction,
    pub health: Health,
    pub full_health: Health,
    /// Until it has turned at a bend.
    pub turns_for: Ticks,
    /// When the effect of each kind of tower wears off.
    afflicted_until: [Ticks; 3],
    /// The cell whose centre it last passed, and how far it has come since.
    from: Cell,
    progress: Span,
    /// How far it still has to go.
    pub(super) way_left: Span,
}

impl Monster {
    pub(super) fn new(group: &Group, wave: u32, entry: Cell, ways: &mut Ways<'_>) -> Self {
        let (health, spot) = (group.health_of_each(ways.rules), Spot::centre_of(entry));
        let heading = ways.road.way_from(entry, ways.chance).unwrap_or(Direction::Up);
        Self {
            kind: group.kind,
            wave,
            spot,
            last_spot: spot,
            heading,
            last_heading: heading,
            health,
            full_health: health,
            turns_for: Ticks(0),
            afflicted_until: [Ticks(0); 3],
            from: entry,
            progress: Span(0),
            way_left: Span(Span::CELL.0 * i64::from(ways.road.steps_from(entry).unwrap_or(0))),
        }
    }

    /// Whether it burns, is slowed or is shadowed, by the kind of tower that does that.
    pub fn suffers(&self, from: TowerKind, now: Ticks) -> bool {
        now <= self.afflicted_until[from as usize] && now > Ticks(0)
    }

    pub(super) fn is_alive(&self) -> bool {
        self.health > Health(0)
    }

    pub(super) fn has_escaped(&self) -> bool {
        self.way_left <= Span(0)
    }

    /// A hit renews its effect, and does not add to it.
    pub(super) fn take_hit(&mut self, kind: TowerKind, damage: Health, now: Ticks, rules: &Rules) {
        self.hurt(damage, now, rules);
        let time = match kind {
            TowerKind::Fire => rules.burn_time,
            TowerKind::Ice => rules.slow_time,
            TowerKind::Dark => rules.shadow_time,
        };
        self.afflicted_until[kind as usize] = now + time;
    }

    /// Burns and walks for one step. One that burns to death goes no further.
    pub(super) fn live(&mut self, now: Ticks, ways: &mut Ways<'_>) {
        let rules = ways.rules;
        self.last_spot = self.spot;
        if self.suffers(TowerKind::Fire, now) {
            self.hurt(Health::from_points(rules.burn_damage).per_tick(), now, rules);
        }
        if self.turns_for > Ticks(0) {
            self.turns_for = self.turns_for - Ticks(1);
        } else if self.is_alive() {
            let usual = rules.stats(self.kind).speed.per_tick();
            let is_slowed = self.suffers(TowerKind::Ice, now);
            self.walk(
                if is_slowed { usual.share(rules.slow_speed).max(Span(1)) } else { usual },
                ways,
            );
        }
    }

    fn walk(&mut self, distance: Span, ways: &mut Ways<'_>) {
        self.progress.0 += distance.0;
        self.way_left.0 -= distance.0;
        if self.progress >= Span::CELL {
            (self.from, self.progress) =
                (self.from.step(self.heading), Span(self.progress.0 - Span::CELL.0));
            let way = ways.road.way_from(self.from, ways.chance).unwrap_or(self.heading);
            if way != self.heading {
                self.way_left.0 += self.progress.0;
                self.last_heading = self.heading;
                (self.heading, self.progress, self.turns_for) =
                    (way, Span(0), ways.rules.bend_time);
            }
        }
        self.spot = Spot::centre_of(self.from).moved(self.heading, self.progress);
    }

    fn hurt(&mut self, damage: Health, now: Ticks, rules: &Rules) {
        let extra = if self.suffers(TowerKind::Dark, now) { rules.shadow_damage_gain.0 } else { 0 };
        self.health.0 -= damage.share(Percent(100 + extra)).0;
    }
}

/// What a monster walks by.
pub(super) struct Ways<'a> {
    pub(super) road: &'a Road,
    pub(super) rules: &'a Rules,
    pub(super) chance: &'a mut Chance,
}
