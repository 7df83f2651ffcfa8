//! What a bot builds, and where.

use super::{
    economy::Economy,
    event::Event,
    geometry::Spot,
    kinds::TowerKind,
    order::{Order, Orders},
    prospects::Walks,
    tower::{Figures, Tower},
    world::World,
};
use crate::{
    chance::Chance,
    game::Game,
    grid::{Cell, Size},
    playtest::{Bot, Cause, Hit, Playtestable, Position, Skill},
    units::{Health, Percent, Span, Ticks},
};

/// An upgrade's damage is worth less than a new tower's: it brings no more effects, and more of it
/// is wasted on monsters that are nearly dead.
const UPGRADE_WORTH: Percent = Percent(70);

/// A bot may underrate a site by up to one part in so many.
const MISJUDGED_PART: u32 = 6;

/// What a bot has learnt of the game.
#[derive(Clone, Copy, Debug)]
struct Habits {
    /// The time between two orders.
    pace: Ticks,
    /// Whether it knows that shots miss, or goes by how much road a tower covers.
    knows_misses: bool,
    /// The share of the sites that it weighs up. It comes to the rest only when those are taken.
    thoroughness: Percent,
    /// The kinds that it builds, in turn.
    kinds: &'static [TowerKind],
    /// Whether it thinks of upgrading before it has run out of sites.
    upgrades: bool,
    /// Whether it calls a wave as soon as the road is empty.
    calls_early: bool,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        use TowerKind::{Dark, Fire, Ice};
        match skill {
            Skill::Novice => Self {
                pace: Ticks::from_seconds(3.0),
                knows_misses: false,
                thoroughness: Percent(25),
                kinds: &[Fire, Ice, Dark],
                upgrades: false,
                calls_early: false,
            },
            Skill::Regular => Self {
                pace: Ticks::from_seconds(1.5),
                knows_misses: true,
                thoroughness: Percent(30),
                kinds: &[Fire, Ice, Dark],
                upgrades: false,
                calls_early: false,
            },
            Skill::Expert => Self {
                pace: Ticks::from_seconds(0.5),
                knows_misses: true,
                thoroughness: Percent(100),
                kinds: &[Fire, Ice, Dark],
                upgrades: true,
                calls_early: true,
            },
        }
    }
}

/// Spends its points on the best sites that it can tell.
#[derive(Clone)]
pub struct Builder {
    habits: Habits,
    /// For each kind of tower, the sites and what it thinks of them, the best last.
    sites: [Vec<(u32, Cell)>; 3],
    /// What it thought of each of its towers' sites.
    worths: Vec<u32>,
    purchases: usize,
    acts_at: Ticks,
}

impl Bot<World> for Builder {
    fn new(world: &World, _seat: usize, skill: Skill, mut chance: Chance) -> Self {
        Self::with_habits(world, Habits::of(skill), &mut chance)
    }

    fn input(&mut self, world: &World) -> Orders {
        if world.time() < self.acts_at {
            return Orders::default();
        }
        self.acts_at = world.time() + self.habits.pace;
        let is_ready =
            world.waves_begun() == 0 || (self.habits.calls_early && world.monsters().is_empty());
        let call = (is_ready && world.countdown().is_some()).then_some(Order::CallWave);
        self.purchase(world).or(call).into_iter().collect()
    }
}

impl Builder {
    /// The expert, but with towers of only these kinds.
    #[cfg(test)]
    pub(super) fn of_only(kinds: &'static [TowerKind], world: &World) -> Self {
        Self::with_habits(world, Habits { kinds, ..Habits::of(Skill::Expert) }, &mut Chance::new(0))
    }

    fn with_habits(world: &World, habits: Habits, chance: &mut Chance) -> Self {
        let walks = Walks::along(&world.road, world.waves(), world.rules());
        let sites = TowerKind::ALL.map(|kind| {
            let prospects = walks.prospects(kind);
            let judge = |cell: Cell| {
                let time = if habits.knows_misses {
                    prospects[cell].hitting
                } else {
                    prospects[cell].in_range
                };
                let guess = time.0 - chance.below(time.0 / MISJUDGED_PART + 1);
                (if chance.happens(habits.thoroughness) { guess } else { 0 }, cell)
            };
            let mut sites: Vec<_> =
                prospects.cells_where(|site| site.in_range > Ticks(0)).map(judge).collect();
            sites.sort_by_key(|&(worth, _)| worth);
            sites
        });
        Self { habits, sites, worths: Vec::new(), purchases: 0, acts_at: habits.pace }
    }

    /// What it wants next, once it has the points. It saves up rather than buy something worse.
    fn purchase(&mut self, world: &World) -> Option<Order> {
        let economy = world.economy();
        let turns =
            self.habits.kinds.iter().cycle().skip(self.purchases).take(self.habits.kinds.len());
        // With no tower there is no income to save up from.
        let mut offers = turns.filter_map(|&kind| self.best_offer(kind, world));
        let Offer { order, price, .. } =
            offers.find(|offer| economy.affords(offer.price) || !economy.towers().is_empty())?;
        if !economy.affords(price) {
            return None;
        }
        if let Order::Build(kind, cell) = order {
            self.worths.extend(self.sites[kind as usize].last().map(|&(worth, _)| worth));
            for sites in &mut self.sites {
                sites.retain(|&(_, site)| site != cell);
            }
        }
        self.purchases += usize::from(!matches!(order, Order::Research(_)));
        Some(order)
    }

    /// The best way to get more of one kind: a new tower, or a better one.
    fn best_offer(&self, kind: TowerKind, world: &World) -> Option<Offer> {
        let (economy, rules) = (world.economy(), world.rules());
        let site = self.sites[kind as usize]
            .last()
            .filter(|_| economy.towers().len() < Economy::MOST_TOWERS);
        let building = site.map(|&(worth, cell)| {
            let Figures { damage, price, .. } = Figures::of(kind, 1, rules);
            Offer { order: Order::Build(kind, cell), price, value: value(worth, damage, price) }
        });
        let own = economy.towers().iter().zip(&self.worths).filter(|(tower, _)| tower.kind == kind);
        let sharers = own.clone().count() as u32;
        let upgrades = own.filter(|(tower, _)| {
            (self.habits.upgrades || building.is_none()) && tower.level < Tower::TOP_LEVEL
        });
        let upgrades = upgrades.map(|(tower, &worth)| {
            let next = Figures::of(kind, tower.level + 1, rules);
            let research = economy
                .research_price(kind, rules)
                .filter(|_| economy.researched(kind) == tower.level);
            let gain = Health(next.damage.0 - tower.figures.damage.0).share(UPGRADE_WORTH);
            let value = value(worth, gain, next.price + research.unwrap_or(0) / sharers);
            match research {
                Some(price) => Offer { order: Order::Research(kind), price, value },
                None => Offer { order: Order::Upgrade(tower.cell), price: next.price, value },
            }
        });
        upgrades.chain(building).max_by_key(|offer| offer.value)
    }
}

#[derive(Clone, Copy)]
struct Offer {
    order: Order,
    price: u32,
    value: i64,
}

/// In proportion to the damage that a passing monster takes, for each point spent.
fn value(worth: u32, damage: Health, price: u32) -> i64 {
    i64::from(worth) * damage.0 / i64::from(price.max(1))
}

impl Playtestable for World {
    type Bot = Builder;

    /// No monster ever stops, so this is the time for every wave, and for the slowest walk.
    fn time_limit(&self) -> Ticks {
        let (rules, groups) = (self.rules(), || self.waves().iter().flat_map(|wave| &wave.0));
        let coming = groups().fold(Ticks(0), |time, group| time + group.spacing * group.count);
        let slowest = groups().map(|group| rules.stats(group.kind).speed.per_tick()).min();
        let stride = slowest.unwrap_or(Span::CELL).share(rules.slow_speed).0.max(1);
        let cell = Ticks((Span::CELL.0 / stride + 1) as u32) + rules.bend_time;
        let steps = self.road.entries.iter().filter_map(|&entry| self.road.steps_from(entry)).max();
        let waves = self.waves().len() as u32;
        rules.first_wave_delay + coming + (rules.wave_pause + cell * steps.unwrap_or(0)) * waves
    }

    fn load(&self) -> usize {
        self.economy().towers().len() + self.monsters().len() + self.shots().count()
    }

    fn extent(&self) -> Size {
        self.map().size()
    }

    /// Where they last built.
    #[inline]
    fn player_place(&self) -> Option<Position> {
        self.economy().towers().last().map(|tower| Spot::centre_of(tower.cell).into())
    }

    fn causes(&self) -> impl Iterator<Item = Cause> {
        self.events.iter().filter_map(|event| match *event {
            Event::Escaped { kind, wave, .. } => Some(Cause::Leak { wave, kind }),
            _ => None,
        })
    }

    #[inline]
    fn hit(event: &Event) -> Option<Hit> {
        match *event {
            Event::Escaped { exit, wave, .. } => {
                Some(Hit { place: Spot::centre_of(exit).into(), is_fatal: false, wave: Some(wave) })
            }
            _ => None,
        }
    }
}
