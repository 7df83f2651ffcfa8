use serde::Serialize;

use super::{
    bushes, check, deploy,
    enemy::{Enemy, Quarry, Situation},
    fuel::Fuel,
    level::Setup,
    rules::Rules,
};
use crate::{
    chance::Chance,
    game::{Game, Outcome, sealed::Sealed},
    games::battlefield::{
        Battlefield, Controls, Event, Key, Report, Steering, Tank, TankId, TankKind,
    },
    grid::{Cell, Direction, Distances, Edges},
    map::Tile,
    text::Message,
    units::{Length, Ticks},
};

/// The star is smaller than its cell by this much on each side.
const STAR_MARGIN: Length = Length::from_pixels(10);

/// One round of Tanchiki.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    rules: Rules,
    field: Battlefield,
    chance: Chance,
    outcome: Outcome,
    round: u32,
    /// Decides the round after this one, however this one is played.
    pub(super) next_seed: u64,
    player: TankId,
    steering: Steering,
    fuel: Fuel,
    boosted: bool,
    enemies: Vec<Enemy>,
    finish: Cell,
    star: Option<Cell>,
    green_can_move: bool,
    /// The red tanks' routes to the player. Missing while none of them is hunting.
    routes: Option<Distances>,
}

impl Sealed for World {}

impl Game for World {
    type Setup = Setup;
    type Key = Key;
    type Input = Controls;
    type Event = Event;

    fn start(setup: &Setup, seed: u64) -> Result<Self, Message> {
        Self::start_round(setup, seed, 1, 0)
    }

    fn step(&mut self, input: Controls) -> &[Event] {
        if self.outcome != Outcome::Playing {
            return &[];
        }
        self.field.begin_step();
        self.move_player(input);
        self.take_star();
        if self.field.cell_of(self.player) == self.finish {
            self.outcome = Outcome::Won;
            return &self.field.events;
        }
        self.move_green();
        self.move_enemies();
        self.field.fly_shells(self.rules.shell_speed);
        self.follow_up_hits();
        &self.field.events
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn time(&self) -> Ticks {
        self.field.time()
    }

    fn report(&self) -> impl Serialize {
        Report::new(&self.field, self.player)
    }
}

#[doc(hidden)]
impl World {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn field(&self) -> &Battlefield {
        &self.field
    }

    pub fn player(&self) -> &Tank {
        &self.field[self.player]
    }

    /// Counts from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn finish(&self) -> Cell {
        self.finish
    }

    pub fn star(&self) -> Option<Cell> {
        self.star
    }

    /// From 0 for empty to 1 for full.
    pub fn fuel(&self) -> f32 {
        self.fuel.share()
    }

    pub fn is_boosted(&self) -> bool {
        self.boosted
    }

    pub fn is_hidden(&self) -> bool {
        self.field.map[self.field.cell_of(self.player)] == Tile::GreenBush
    }

    /// Whether the green colour is about to move to other bushes.
    pub fn green_flickers(&self) -> bool {
        let period = self.rules.green_period.0;
        self.green_can_move && period - self.time().0 % period <= self.rules.green_flicker.0
    }
}

impl World {
    pub(super) fn start_round(
        setup: &Setup,
        seed: u64,
        round: u32,
        lives_carried: u32,
    ) -> Result<Self, Message> {
        let (base, finish) = check::playable(setup)?;
        let rules = setup.tuning.rules();
        let mut chance = Chance::new(seed);
        let terrain = setup.map.map(|tile| if tile.is_tank() { Tile::Ground } else { tile });
        let star = deploy::star(&terrain, base, &mut chance);
        let green_can_move =
            [Tile::GreenBush, Tile::GreyBush].iter().all(|bush| terrain.values().contains(bush));

        let mut field = Battlefield::new(terrain);
        let player = field.add(Tank {
            shield_after_hit: rules.shield_time,
            ..Tank::new(TankKind::Player, base, Direction::Up, lives_carried.max(rules.lives))
        });
        let tanks = deploy::enemies(&setup.map, base, &rules, round, &mut chance);
        let enemies = tanks.into_iter().map(|tank| Enemy::new(field.add(tank))).collect();
        Ok(Self {
            fuel: Fuel::full(&rules),
            rules,
            field,
            chance,
            outcome: Outcome::Playing,
            round,
            next_seed: Chance::new(!seed).seed(),
            player,
            steering: Steering::default(),
            boosted: false,
            enemies,
            finish,
            star,
            green_can_move,
            routes: None,
        })
    }

    #[cfg(test)]
    pub(super) fn field_mut(&mut self) -> &mut Battlefield {
        &mut self.field
    }

    fn move_player(&mut self, input: Controls) {
        let (id, rules) = (self.player, &self.rules);
        let drives = self.steering.follow(
            input.drive,
            self.field[id].facing,
            self.field.time(),
            rules.turn_time,
        );
        self.boosted = self.fuel.step(input.boost, drives);
        if let Some(direction) = input.drive {
            self.field[id].facing = direction;
            let mut distance = rules.player_speed.per_tick();
            if self.boosted {
                distance = Length(rules.boost_speed.of(distance.0 as u32) as i32);
            }
            if drives {
                self.field.drive(id, direction, distance, rules.assist);
            }
        }
        if input.fire && self.field.is_loaded(id) {
            self.field.fire(id, rules.player_reload);
        }
    }

    fn take_star(&mut self) {
        if let Some(cell) =
            self.star.take_if(|cell| self.field.covers(self.player, *cell, STAR_MARGIN))
        {
            self.field[self.player].lives += self.rules.star_lives;
            self.field.events.push(Event::StarTaken { cell });
        }
    }

    fn move_green(&mut self) {
        if self.green_can_move && self.time().0.is_multiple_of(self.rules.green_period.0) {
            bushes::move_green(&mut self.field.map, &mut self.chance);
            self.field.events.push(Event::GreenMoved);
        }
    }

    fn move_enemies(&mut self) {
        self.update_routes();
        let mut situation = Situation {
            quarry: self.routes.as_ref().map(|distances| Quarry { tank: self.player, distances }),
            field: &mut self.field,
            rules: &self.rules,
            chance: &mut self.chance,
        };
        for enemy in &mut self.enemies {
            enemy.act(&mut situation);
        }
    }

    fn update_routes(&mut self) {
        let field = &self.field;
        let goal = field.cell_of(self.player);
        if self.is_hidden() || !field.enemies().any(|tank| tank.kind == TankKind::Red) {
            self.routes = None;
        } else if self
            .routes
            .as_ref()
            .is_none_or(|routes| routes.origin() != goal || routes.edges() != field.edges)
        {
            self.routes = Some(Distances::new(field.map.size(), goal, field.edges, |cell| {
                !field.map[cell].stops_tanks()
            }));
        }
    }

    fn follow_up_hits(&mut self) {
        let field = &mut self.field;
        let mut enemy_destroyed = false;
        for event in &field.events {
            match (*event, &mut self.routes) {
                (Event::WallDestroyed { cell }, Some(routes)) => {
                    routes.open(cell, |cell| !field.map[cell].stops_tanks());
                }
                (Event::TankDestroyed { kind: TankKind::Player, .. }, _) => {
                    self.outcome = Outcome::Lost;
                }
                (Event::TankDestroyed { .. }, _) => enemy_destroyed = true,
                _ => {}
            }
        }
        if enemy_destroyed {
            self.enemies.retain(|enemy| field[enemy.tank].is_alive());
            if field.edges == Edges::Closed {
                field.edges = Edges::Open;
                field.events.push(Event::EdgesOpened);
            }
        }
    }
}
