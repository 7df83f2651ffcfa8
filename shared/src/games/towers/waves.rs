use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{kinds::MonsterKind, rules::Rules};
use crate::{
    chance::Chance,
    games::survey::MOST_ENEMIES,
    grid::Cell,
    units::{Health, Percent, Ticks},
};

/// Monsters of one kind that come in one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub kind: MonsterKind,
    pub count: u32,
    /// After each of them, until the wave's next monster.
    pub spacing: Ticks,
    /// Of the kind's usual health.
    pub health: Percent,
    /// With none, the entries take turns.
    pub entry: Option<Cell>,
}

impl Group {
    pub const COUNTS: RangeInclusive<f64> = 1.0..=MOST_ENEMIES as f64;
    /// In seconds.
    pub const SPACINGS: RangeInclusive<f64> = 0.0..=600.0;
    /// As factors.
    pub const HEALTHS: RangeInclusive<f64> = 0.01..=1000.0;

    /// Of the usual health, a second apart, and by all entries in turn.
    pub fn new(kind: MonsterKind, count: u32) -> Self {
        Self { kind, count, spacing: Ticks::from_seconds(1.0), health: Percent(100), entry: None }
    }

    /// Multiplies its count and its health, as far as their limits allow.
    pub fn scale(&mut self, count: Percent, health: Percent) {
        let within =
            |number: f64, range: RangeInclusive<f64>| number.clamp(*range.start(), *range.end());
        self.count = within(f64::from(self.count) * count.factor(), Self::COUNTS).round() as u32;
        self.health =
            Percent::from_factor(within(self.health.factor() * health.factor(), Self::HEALTHS));
    }

    pub fn health_of_each(&self, rules: &Rules) -> Health {
        let usual = Health::from_points(rules.stats(self.kind).health);
        usual.share(self.health).share(rules.monster_health).max(Health(1))
    }
}

/// Its groups come in one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wave(pub Vec<Group>);

impl Wave {
    /// In a level.
    pub const MOST: usize = 200;
    pub const MOST_GROUPS: usize = 20;

    pub fn monsters(&self) -> u64 {
        self.0.iter().map(|group| u64::from(group.count)).sum()
    }

    /// Of all its monsters together.
    pub fn health(&self, rules: &Rules) -> f64 {
        self.0
            .iter()
            .map(|group| group.health_of_each(rules).points() * f64::from(group.count))
            .sum()
    }

    /// The points for killing all its monsters.
    pub fn reward(&self, rules: &Rules) -> u64 {
        let of = |group: &Group| u64::from(rules.stats(group.kind).points) * u64::from(group.count);
        self.0.iter().map(of).sum()
    }

    /// Ten waves, each with about 35 % more health than the last. Most of that comes as
    /// tougher monsters rather than more, so that the player's points fall behind.
    pub(crate) fn growing(seed: u64) -> Vec<Self> {
        use MonsterKind::{Brute, Giant, Runner, Walker};
        const MAKE_UP: [&[MonsterKind]; 10] = [
            &[Walker],
            &[Walker],
            &[Runner],
            &[Walker, Runner],
            &[Brute],
            &[Walker, Runner, Brute],
            &[Walker, Runner, Brute],
            &[Walker, Runner, Brute],
            &[Runner, Brute, Giant],
            &[Giant],
        ];
        const FIRST_HEALTH: u32 = 2900;
        const HEALTH_GROWTH: Percent = Percent(135);
        const FIRST_TOUGHNESS: Percent = Percent(110);
        const TOUGHNESS_GROWTH: Percent = Percent(128);
        let (rules, mut chance) = (Rules::default(), Chance::new(seed));
        // Of the whole wave, in points, and of each monster, in percent of its usual health.
        let (mut health, mut toughness) = (FIRST_HEALTH, FIRST_TOUGHNESS.0);
        let wave = |choices: &[MonsterKind]| {
            let kinds = [Some(Walker), chance.pick(choices)].into_iter().flatten();
            let mut kinds: Vec<_> = kinds.collect();
            kinds.dedup();
            chance.shuffle(&mut kinds);
            let share = health / kinds.len() as u32;
            let group = |&kind: &MonsterKind| {
                let usual = rules.stats(kind).health;
                let each = usual * toughness / 100;
                let count = ((share + each / 2) / each).max(1);
                let spacing = Ticks::from_seconds(match kind {
                    Walker => 1.2,
                    Runner => 0.8,
                    Brute => 2.0,
                    Giant => 4.0,
                });
                let health = Percent((share * 100 / (usual * count)).next_multiple_of(5));
                Group { kind, count, spacing, health, entry: None }
            };
            let wave = Self(kinds.iter().map(group).collect());
            (health, toughness) = (HEALTH_GROWTH.of(health), TOUGHNESS_GROWTH.of(toughness));
            wave
        };
        MAKE_UP.map(wave).into()
    }
}
