use super::{kinds::MonsterKind, rules::Rules};
use crate::{
    chance::Chance,
    grid::Cell,
    units::{Health, Percent, Ticks},
};

/// Monsters of one kind that come in one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn health_of_each(&self, rules: &Rules) -> Health {
        let usual = Health::from_points(rules.breed(self.kind).health);
        usual.share(self.health).share(rules.monster_health).max(Health(1))
    }
}

/// Its groups come in one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wave(pub Vec<Group>);

impl Wave {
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

    /// Ten waves, each with about 30 % more health than the last. Most of that comes as
    /// tougher monsters rather than more, so that the player's points fall behind.
    pub(super) fn growing(chance: &mut Chance) -> Vec<Self> {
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
        let rules = Rules::default();
        let (mut health, mut toughness) = (3500, 130);
        let wave = |choices: &[MonsterKind]| {
            let kinds = [Some(Walker), chance.pick(choices)].into_iter().flatten();
            let mut kinds: Vec<_> = kinds.collect();
            kinds.dedup();
            chance.shuffle(&mut kinds);
            let share = health / kinds.len() as u32;
            let group = |&kind: &MonsterKind| {
                let usual = rules.breed(kind).health;
                let count = (share * 100 + usual * toughness / 2) / (usual * toughness);
                let spacing = Ticks::from_seconds([1.2, 0.8, 2.0, 4.0][kind as usize]);
                let health = Percent(share * 20 / (usual * count.max(1)) * 5);
                Group { kind, count: count.max(1), spacing, health, entry: None }
            };
            let wave = Self(kinds.iter().map(group).collect());
            (health, toughness) = (health * 130 / 100, toughness * 125 / 100);
            wave
        };
        MAKE_UP.map(wave).into()
    }
}
