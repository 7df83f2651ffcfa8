use std::collections::VecDeque;

use super::{
    ear::Percept,
    hands::Hands,
    plan::{Plan, Wish},
    talent::Talent,
};
use crate::{
    chance::Chance,
    game::Game,
    games::ring::{controls::Controls, event::Event, geometry::Point, state::World},
    grid::Size,
    playtest::{Bot, Mishap, Place, Skill, Subject},
    units::Ticks,
};

const LISTENING_PERIOD: Ticks = Ticks(6);
const LONGEST_SEARCH: Ticks = Ticks::from_seconds(20.0);

pub struct Listener {
    talent: Talent,
    chance: Chance,
    hands: Hands,
    /// The oldest is the one that it acts on next.
    percepts: VecDeque<Percept>,
    earlier: Option<Percept>,
    wish: Wish,
    faces_shield: bool,
    /// When it last heard a mark, or no enemy in range.
    saw_at: Ticks,
}

impl Bot<World> for Listener {
    fn new(world: &World, skill: Skill, chance: Chance) -> Self {
        let tank = world.player();
        Self {
            talent: Talent::of(skill),
            chance,
            hands: Hands::default(),
            percepts: VecDeque::new(),
            earlier: None,
            wish: Wish { heading: tank.heading, gear: tank.gear, range: tank.range, key: None },
            faces_shield: false,
            saw_at: world.time(),
        }
    }

    fn input(&mut self, world: &World) -> Controls {
        for event in &world.events {
            match event {
                Event::ShieldHeld => self.faces_shield = true,
                Event::EnemyDestroyed { .. } | Event::Hit { .. } => self.faces_shield = false,
                _ => {}
            }
        }
        if world.time().0.is_multiple_of(LISTENING_PERIOD.0) {
            self.listen(world);
        }
        self.hands.controls(
            &mut self.wish,
            world.player(),
            world.time(),
            self.talent,
            world.rules(),
        )
    }
}

impl Listener {
    fn listen(&mut self, world: &World) {
        let lag = self.talent.reaction.0 / LISTENING_PERIOD.0;
        self.percepts.push_back(Percept::of(world, self.talent, &mut self.chance));
        if self.percepts.len() > lag as usize
            && let Some(heard) = self.percepts.pop_front()
        {
            let is_in_range =
                heard.enemies.first().is_some_and(|way| way.distance < world.rules().most_range);
            if !is_in_range || heard.marks.iter().any(|mark| mark.is_enemy) {
                self.saw_at = world.time();
            }
            let plan = Plan {
                heard: &heard,
                earlier: self.earlier.as_ref(),
                lag: lag.into(),
                talent: self.talent,
                rules: world.rules(),
                faces_shield: self.faces_shield,
                is_blind: world.time() > self.saw_at + LONGEST_SEARCH,
            };
            self.wish = plan.wish();
            self.earlier = Some(heard);
        }
    }
}

impl Subject for World {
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

    fn player_place(&self) -> Option<Place> {
        Some(self.player().at.into())
    }

    fn mishap(event: &Event) -> Option<Mishap> {
        /// A lesser blast is only a near miss.
        const LEAST_HIT: u32 = 50;
        let (at, is_fatal) = match *event {
            Event::Hurt { at, damage: LEAST_HIT.. } => (at, false),
            Event::AttemptLost { at } => (at, true),
            _ => return None,
        };
        Some(Mishap { place: at.into(), is_fatal, wave: None })
    }
}
