use std::convert::Infallible;

use serde::Serialize;

use super::{
    bushes,
    check::{self, Playable},
    deploy,
    enemy::{Enemy, Situation},
    level::Setup,
    player::Player,
    rounds::LaterRound,
    rules::Rules,
};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::{
        Replay,
        battlefield::{
            Battlefield, Controls, Event, Key, Players, Report, Tank, TankGame, TankKind, starts,
        },
    },
    grid::{Cell, Direction, Edges},
    map::Tile,
    playtest::{MatchOptions, Recordable, Recording},
    text::Message,
    units::Ticks,
};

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
    pub(super) seats: Players,

    players: Vec<Player>,
    enemies: Vec<Enemy>,
    finish: Cell,
    star: Option<Cell>,
    green_can_move: bool,
}

impl Game for World {
    type Setup = Setup;
    type Key = Key;
    type Input = Controls;
    type Event = Event;
    type Command = Infallible;

    fn start(setup: &Setup, seed: u64) -> Result<Self, Message> {
        Self::start_round(setup, seed, Players::One, None)
    }

    fn step_together(&mut self, inputs: &[Controls]) -> &[Event] {
        if self.outcome != Outcome::Playing {
            return &[];
        }
        self.field.begin_step();
        self.move_players(inputs);
        if self.outcome == Outcome::Playing {
            self.move_green();
            self.move_enemies();
            self.field.fly_shells(self.rules.shell_speed);
            self.follow_up_hits();
        }
        &self.field.events
    }

    fn execute(&mut self, command: Infallible) -> &[Event] {
        match command {}
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn time(&self) -> Ticks {
        self.field.time()
    }

    fn report(&self) -> impl Serialize {
        Report::new(&self.field, None)
    }
}

impl Recordable for World {
    fn start_on(setup: &Setup, options: MatchOptions) -> Result<Self, Message> {
        let MatchOptions { seed, players, round, .. } = options;
        match round {
            None => Self::start_round(setup, seed, players, None),
            Some(round) => round.start(setup, seed, players),
        }
    }

    fn luck(&self) -> u32 {
        self.chance.peek()
    }

    fn replay(setup: Setup, recording: Recording<Self>) -> Replay {
        Replay::Tanchiki(setup, recording)
    }
}

impl TankGame for World {
    fn field(&self) -> &Battlefield {
        &self.field
    }
}

impl World {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// In the order of [`Battlefield::players`].
    pub fn players(&self) -> &[Player] {
        &self.players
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
        seats: Players,
        later: Option<LaterRound>,
    ) -> Result<Self, Message> {
        let Playable { base, finish, exposure } = check::playable(setup)?;
        let (rules, round) = (setup.tuning.rules(), later.map_or(1, |round| round.number));
        let mut chance = Chance::new(seed);
        let starts = starts(&setup.map, base, seats);
        let cells: Vec<Cell> = starts.iter().map(|&(_, cell)| cell).collect();
        let terrain = setup.map.map(|tile| if tile.is_tank() { Tile::Ground } else { tile });
        let star = deploy::star(&terrain, &cells, &mut chance);
        let green_can_move =
            [Tile::GreenBush, Tile::GreyBush].iter().all(|bush| terrain.values().contains(bush));

        let mut field = Battlefield::new(terrain);
        let players = starts.iter().enumerate().map(|(seat, &(kind, cell))| {
            let carried = later.map_or(0, |round| round.lives[seat]);
            let tank = Tank::new(kind, cell, Direction::Up, carried.max(rules.lives));
            Player::new(field.add(Tank { shield_after_hit: rules.shield_time, ..tank }), &rules)
        });
        let players = players.collect();
        let tanks =
            deploy::enemies(&setup.map, &cells, &rules, round, exposure.as_ref(), &mut chance);
        let enemies = tanks.into_iter().map(|tank| Enemy::new(field.add(tank))).collect();
        Ok(Self {
            rules,
            field,
            chance,
            outcome: Outcome::Playing,
            round,
            next_seed: Chance::new(!seed).seed(),
            seats,
            players,
            enemies,
            finish,
            star,
            green_can_move,
        })
    }

    #[cfg(test)]
    pub(super) fn field_mut(&mut self) -> &mut Battlefield {
        &mut self.field
    }

    fn move_players(&mut self, inputs: &[Controls]) {
        for (seat, player) in self.players.iter_mut().enumerate() {
            let id = player.driver.tank;
            player.act(inputs.get(seat).copied().unwrap_or_default(), &mut self.field, &self.rules);
            if let Some(cell) = self.star.take_if(|cell| self.field.picks_up(id, *cell)) {
                self.field[id].lives += self.rules.star_lives;
                self.field.events.push(Event::StarTaken { cell });
            }
            if self.field.cell_of(id) == self.finish {
                self.outcome = Outcome::Won;
            }
        }
    }

    fn move_green(&mut self) {
        if self.green_can_move && self.time().0.is_multiple_of(self.rules.green_period.0) {
            bushes::move_green(&mut self.field.map, &mut self.chance);
            self.field.events.push(Event::GreenMoved);
        }
    }

    fn move_enemies(&mut self) {
        let has_hunters = self.field.enemies().any(|tank| tank.kind == TankKind::Red);
        for player in &mut self.players {
            player.update_routes(&self.field, has_hunters);
        }
        let mut situation = Situation {
            field: &mut self.field,
            rules: &self.rules,
            chance: &mut self.chance,
            players: &self.players,
        };
        for enemy in &mut self.enemies {
            enemy.act(&mut situation);
        }
    }

    fn follow_up_hits(&mut self) {
        let field = &mut self.field;
        let mut enemy_destroyed = false;
        for event in &field.events {
            match *event {
                Event::WallDestroyed { cell } => {
                    for routes in
                        self.players.iter_mut().filter_map(|player| player.routes.as_mut())
                    {
                        routes.open(cell, |cell| !field.map[cell].stops_tanks());
                    }
                }
                Event::TankDestroyed { kind, .. } => enemy_destroyed |= kind.is_enemy(),
                _ => {}
            }
        }
        if field.are_players_out() {
            self.outcome = Outcome::Lost;
        }
        if enemy_destroyed {
            self.enemies.retain(|enemy| field[enemy.pilot.tank].is_alive());
            if field.edges == Edges::Closed {
                field.edges = Edges::Open;
                field.events.push(Event::EdgesOpened);
            }
        }
    }
}
