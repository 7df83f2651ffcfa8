use std::{collections::VecDeque, mem};

use super::{
    ear::{Ear, Percept},
    hands::Hands,
    params::BotParams,
    plan::{Plan, Wish},
    quarry::Quarry,
};
use crate::{
    chance::Chance,
    game::Game,
    games::ring::{controls::Controls, event::Event, geometry::Point, world::World},
    grid::Size,
    playtest::{Bot, Cause, Hit, Playtestable, Position, Skill},
    units::Ticks,
};

pub(super) const LISTENING_PERIOD: Ticks = Ticks(6);
/// About as long as a shell flies.
const DODGE: Ticks = Ticks::from_seconds(1.0);
/// A tank that stops for every shell never gets anywhere.
const BETWEEN_DODGES: Ticks = Ticks::from_seconds(3.0);

pub struct Listener {
    params: BotParams,
    ear: Ear,
    hands: Hands,
    news: Vec<Event>,
    /// The oldest is the one that it acts on next.
    percepts: VecDeque<Percept>,
    earlier: Option<Percept>,
    quarry: Option<Quarry>,
    dodges_until: Ticks,
    wish: Wish,
}

impl Bot<World> for Listener {
    fn new(world: &World, _seat: usize, skill: Skill, chance: Chance) -> Self {
        let (tank, params) = (world.player(), BotParams::of(skill));
        Self {
            params,
            ear: Ear::new(params, chance),
            hands: Hands::default(),
            news: Vec::new(),
            percepts: VecDeque::new(),
            earlier: None,
            quarry: None,
            dodges_until: Ticks(0),
            wish: Wish { heading: tank.heading, gear: tank.gear, range: tank.range, key: None },
        }
    }

    fn input(&mut self, world: &World) -> Controls {
        self.news.extend_from_slice(&world.events);
        if world.time().0.is_multiple_of(LISTENING_PERIOD.0) {
            self.listen(world);
        }
        self.hands.controls(
            &mut self.wish,
            world.player(),
            world.time(),
            self.params,
            world.rules(),
        )
    }
}

impl Listener {
    fn listen(&mut self, world: &World) {
        let lag = self.params.reaction.0 / LISTENING_PERIOD.0;
        self.percepts.push_back(self.ear.listen(world, mem::take(&mut self.news)));
        if self.percepts.len() > lag as usize
            && let Some(heard) = self.percepts.pop_front()
        {
            let is_shot = |event: &Event| matches!(event, Event::EnemyFired { .. });
            if heard.news.iter().any(is_shot) && world.time() > self.dodges_until + BETWEEN_DODGES {
                self.dodges_until = world.time() + DODGE - self.params.reaction;
            }
            self.quarry = Quarry::follow(self.quarry.take(), &heard, world.rules());
            let plan = Plan {
                heard: &heard,
                earlier: self.earlier.as_ref(),
                lag: lag.into(),
                quarry: self.quarry.as_ref(),
                is_under_fire: world.time() < self.dodges_until,
                params: self.params,
                rules: world.rules(),
            };
            self.wish = plan.wish();
            self.earlier = Some(heard);
        }
    }
}

/// A lesser blast is only a near miss.
const LEAST_HIT: u32 = 50;

impl Playtestable for World {
    type Bot = Listener;

    fn time_limit(&self) -> Ticks {
        Ticks::from_seconds(600.0) + Ticks::from_seconds(240.0) * self.enemies().len() as u32
    }

    fn load(&self) -> usize {
        self.enemies().len() + self.shells().len()
    }

    fn extent(&self) -> Size {
        Point::GRID
    }

    #[inline]
    fn player_place(&self) -> Option<Position> {
        Some(self.player().at.into())
    }

    fn causes(&self) -> impl Iterator<Item = Cause> {
        self.events.iter().filter_map(|event| match *event {
            Event::Hurt { damage: LEAST_HIT.., by, .. } => {
                Some(by.map_or(Cause::OwnBurst, Cause::Burst))
            }
            _ => None,
        })
    }

    #[inline]
    fn hit(event: &Event) -> Option<Hit> {
        let (at, is_fatal) = match *event {
            Event::Hurt { at, damage: LEAST_HIT.., .. } => (at, false),
            Event::AttemptLost { at } => (at, true),
            _ => return None,
        };
        Some(Hit { place: at.into(), is_fatal, wave: None })
    }
}
