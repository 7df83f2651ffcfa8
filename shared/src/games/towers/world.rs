use std::sync::Arc;

use serde::Serialize;

use super::{
    check::playable,
    crowd::Crowd,
    economy::{Economy, Refusal},
    event::Event,
    kinds::{MonsterKind, Targeting, TowerKind},
    level::Setup,
    monster::{Monster, Ways},
    order::{Order, Orders},
    road::Road,
    rules::Rules,
    schedule::Schedule,
    shot::Shot,
    waves::Wave,
};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::Replay,
    map::Map,
    playtest::{Recordable, Recording},
    text::Message,
    units::Ticks,
};

/// One game of Tower Defence.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    rules: Rules,
    pub(super) road: Arc<Road>,
    chance: Chance,
    time: Ticks,
    outcome: Outcome,
    pub(super) events: Vec<Event>,
    /// The orders of the last step, which do not act again.
    held: Orders,

    economy: Economy,
    schedule: Schedule,
    crowd: Crowd,
    /// Each with the serial of its tower.
    shots: Vec<(u32, Shot)>,
    /// Of each kind.
    killed: [u32; MonsterKind::ALL.len()],
    escaped: u32,
}

#[derive(Serialize)]
struct Report {
    points: u64,
    lives: u32,
    wave: usize,
    monsters_on_field: usize,
    killed: u32,
    escaped: u32,
    towers: Vec<TowerReport>,
}

#[derive(Serialize)]
struct TowerReport {
    kind: TowerKind,
    cell: [i32; 2],
    level: u32,
    targeting: Targeting,
    hits: u32,
    misses: u32,
}

impl Game for World {
    type Setup = Setup;
    type Key = Order;
    type Input = Orders;
    type Event = Event;
    type Command = Order;

    fn start(setup: &Setup, seed: u64) -> Result<Self, Message> {
        let rules = setup.rules();
        Ok(Self {
            road: Arc::new(playable(setup)?),
            chance: Chance::new(seed),
            time: Ticks(0),
            outcome: Outcome::Playing,
            events: Vec::new(),
            held: Orders::default(),
            economy: Economy::new(&rules),
            schedule: Schedule::new(&setup.waves, setup.skipped_waves, rules.first_wave_delay),
            crowd: Crowd::new(setup.map.size()),
            shots: Vec::new(),
            killed: [0; _],
            escaped: 0,
            rules,
        })
    }

    fn step_together(&mut self, inputs: &[Orders]) -> &[Event] {
        if self.outcome != Outcome::Playing {
            return &[];
        }
        self.events.clear();
        let orders = inputs.first().copied().unwrap_or_default();
        let held = std::mem::replace(&mut self.held, orders);
        for order in orders.iter().filter(|&order| !held.contains(order)) {
            self.carry_out(order);
        }
        self.economy.sold.clear();
        self.time = self.time + Ticks(1);
        self.move_monsters();
        self.fly_shots();
        self.fire();
        self.clear_away_monsters();
        if self.lives() == 0 {
            self.outcome = Outcome::Lost;
        } else if self.schedule.is_over() && self.crowd.monsters.is_empty() {
            self.outcome = Outcome::Won;
        }
        &self.events
    }

    fn execute(&mut self, order: Order) -> &[Event] {
        self.events.clear();
        if self.outcome == Outcome::Playing {
            self.carry_out(order);
        }
        &self.events
    }

    #[inline]
    fn outcome(&self) -> Outcome {
        self.outcome
    }

    #[inline]
    fn time(&self) -> Ticks {
        self.time
    }

    fn complaint(event: &Event) -> Option<Message> {
        match event {
            Event::Refused(_, refusal) => Some(refusal.message()),
            _ => None,
        }
    }

    fn report(&self) -> impl Serialize {
        let towers = self.economy.towers().iter().map(|tower| TowerReport {
            kind: tower.kind,
            cell: [tower.cell.column, tower.cell.row],
            level: tower.level,
            targeting: tower.targeting,
            hits: tower.hits,
            misses: tower.misses,
        });
        Report {
            points: self.economy.points(),
            lives: self.lives(),
            wave: self.waves_begun(),
            monsters_on_field: self.monsters().len(),
            killed: self.killed(),
            escaped: self.escaped,
            towers: towers.collect(),
        }
    }
}

impl Recordable for World {
    #[inline]
    fn chance(&self) -> &Chance {
        &self.chance
    }

    fn replay(setup: Setup, recording: Recording<Self>) -> Replay {
        Replay::Towers(setup, recording)
    }
}

impl World {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn map(&self) -> &Map {
        &self.road.map
    }

    pub fn economy(&self) -> &Economy {
        &self.economy
    }

    pub fn monsters(&self) -> &[Monster] {
        &self.crowd.monsters
    }

    pub fn shots(&self) -> impl Iterator<Item = &Shot> {
        self.shots.iter().map(|(_, shot)| shot)
    }

    pub fn lives(&self) -> u32 {
        self.rules.lives.saturating_sub(self.escaped)
    }

    pub fn waves(&self) -> &[Wave] {
        self.schedule.waves()
    }

    pub fn next_wave(&self) -> Option<&Wave> {
        self.waves().get(self.waves_begun())
    }

    pub fn waves_begun(&self) -> usize {
        self.schedule.begun
    }

    /// Until the next wave, while it can be called.
    pub fn countdown(&self) -> Option<Ticks> {
        self.schedule.countdown(self.time)
    }

    /// What calling the next wave now would earn. The first earns nothing, as there is no hurry.
    pub fn early_bonus(&self) -> u32 {
        let early = self.countdown().filter(|_| self.schedule.has_started()).unwrap_or_default();
        early.0 / Ticks::PER_SECOND * self.rules.early_bonus
    }

    pub fn killed(&self) -> u32 {
        self.killed.iter().sum()
    }

    pub fn killed_of(&self, kind: MonsterKind) -> u32 {
        self.killed[kind as usize]
    }
}

impl World {
    fn carry_out(&mut self, order: Order) {
        let (economy, map, rules) = (&mut self.economy, &self.road.map, &self.rules);
        let result = match order {
            Order::Build(kind, cell) => economy.build(kind, cell, map, rules, self.time),
            Order::Upgrade(cell) => economy.upgrade(cell, map, rules),
            Order::Sell(cell) => economy.sell(cell, rules),
            Order::Target(targeting, cell) => economy.target(targeting, cell),
            Order::Research(kind) => economy.research(kind, rules),
            Order::UndoSale => economy.undo_sale(rules),
            Order::CallWave => self.countdown().map(|_| self.begin_wave()).ok_or(Refusal::NoWave),
        };
        self.events.push(
            result.map_or_else(|cause| Event::Refused(order, cause), |()| Event::Obeyed(order)),
        );
    }

    fn begin_wave(&mut self) {
        let bonus = self.early_bonus();
        self.economy.points += u64::from(bonus);
        self.schedule.begin_wave(self.time);
        self.events.push(Event::WaveBegan { wave: self.waves_begun() as u32, bonus });
    }

    fn move_monsters(&mut self) {
        if self.countdown() == Some(Ticks(0)) {
            self.begin_wave();
        }
        let mut ways = Ways { road: &self.road, rules: &self.rules, chance: &mut self.chance };
        for monster in &mut self.crowd.monsters {
            monster.live(self.time, &mut ways);
        }
        self.schedule.send_in(self.time, &mut self.crowd.monsters, &mut ways);
        self.clear_away_monsters();
        self.crowd.file();
    }

    fn fire(&mut self) {
        if self.crowd.monsters.is_empty() {
            return;
        }
        for tower in self.economy.towers.iter_mut().filter(|tower| tower.can_fire(self.time)) {
            if let Some(monster) = tower.target(&self.crowd) {
                self.shots.push((tower.serial, tower.fire(monster.spot, self.time, &self.rules)));
                self.events.push(Event::Fired { kind: tower.kind, from: tower.cell });
            }
        }
    }

    fn fly_shots(&mut self) {
        self.shots.retain_mut(|(tower, shot)| {
            let (kind, struck) = (shot.kind, shot.fly(&self.crowd, &self.rules));
            let event = match struck.map(|number| &mut self.crowd.monsters[number]) {
                Some(monster) => {
                    monster.take_hit(kind, shot.damage, self.time, &self.rules);
                    Event::Hit { kind, at: monster.spot }
                }
                None if shot.has_faded() => Event::Missed { kind, at: shot.spot },
                None => return true,
            };
            self.events.push(event);
            self.economy.note_shot(*tower, struck.is_some());
            false
        });
    }

    /// Each monster goes one way only: killed, or else escaped.
    fn clear_away_monsters(&mut self) {
        self.crowd.monsters.retain(|monster| {
            let (kind, at) = (monster.kind, monster.spot);
            if !monster.is_alive() {
                let points = self.rules.stats(kind).points;
                self.killed[kind as usize] += 1;
                self.economy.points += u64::from(points);
                self.events.push(Event::Killed { kind, points, at });
            } else if monster.has_escaped() {
                self.escaped += 1;
                self.events.push(Event::Escaped { kind, wave: monster.wave, exit: at.cell() });
            }
            monster.is_alive() && !monster.has_escaped()
        });
    }
}
