use std::convert::Infallible;

use serde::Serialize;

use super::{
    bushes::Bushes,
    deploy::Deployment,
    enemy::{Enemy, Situation},
    goals::{Defeat, Goals},
    groundwork::Groundwork,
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
            Battlefield, Controls, Event, Key, Players, Report, Stance, Tank, TankGame, TankId,
            solver::{Layout, Puzzle},
        },
        objects::Thing,
    },
    grid::{Cell, Direction, Edges},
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
    goals: Goals,
    /// Missing while it goes on.
    end: Option<Result<(), Defeat>>,
    round: u32,
    /// Decides the round after this one, however this one is played.
    pub(super) next_seed: u64,
    pub(super) seats: Players,

    players: Vec<Player>,
    pub(super) enemies: Vec<Enemy>,
    finish: Cell,
    star: Option<Cell>,
    bushes: Bushes,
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
        if self.end.is_some() {
            return &[];
        }
        self.field.begin_step();
        self.move_players(inputs);
        if self.is_finish_reached() {
            self.end = Some(Ok(()));
        } else {
            self.move_green();
            self.move_enemies();
            self.field.meet_objects();
            self.field.fly_shells(self.rules.shell_speed);
            self.follow_up_events();
            self.end = self.verdict();
        }
        &self.field.events
    }

    fn execute(&mut self, command: Infallible) -> &[Event] {
        match command {}
    }

    #[inline]
    fn outcome(&self) -> Outcome {
        match self.end {
            None => Outcome::Playing,
            Some(Ok(())) => Outcome::Won,
            Some(Err(_)) => Outcome::Lost,
        }
    }

    #[inline]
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

    #[inline]
    fn chance(&self) -> &Chance {
        &self.chance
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

    pub fn is_finish_open(&self) -> bool {
        !self.goals.destroy_all || self.enemies.is_empty()
    }

    pub fn goals(&self) -> Goals {
        self.goals
    }

    pub fn defeat(&self) -> Option<Defeat> {
        self.end?.err()
    }

    /// The random one.
    pub fn star(&self) -> Option<Cell> {
        self.star
    }

    /// The cells that each guard and patrol sees, with whether it is alarmed.
    pub fn lines_of_sight(&self) -> impl Iterator<Item = (impl Iterator<Item = Cell>, bool)> {
        let field = &self.field;
        let looking =
            self.enemies.iter().filter(|it| it.is_looking(field) && !field.are_enemies_frozen());
        looking.map(|it| (it.cells_in_sight(field), field[it.pilot.tank].stance == Stance::Alarmed))
    }

    /// Whether the green colour is about to move to other bushes.
    pub fn green_flickers(&self) -> bool {
        let period = self.rules.green_period.0;
        self.bushes.can_change() && period - self.time().0 % period <= self.rules.green_flicker.0
    }
}

impl World {
    pub(super) fn start_round(
        setup: &Setup,
        seed: u64,
        seats: Players,
        later: Option<LaterRound>,
    ) -> Result<Self, Message> {
        Ok(Self::deploy(&Deployment::new(setup, seats)?, seed, later))
    }

    pub(super) fn deploy(
        deployment: &Deployment<'_>,
        seed: u64,
        later: Option<LaterRound>,
    ) -> Self {
        let Deployment { ref groundwork, seats, ref starts, finish, ref bushes, .. } = *deployment;
        let Groundwork { setup, rules, ref terrain, ref orders, .. } = *groundwork;
        let (mut chance, round) = (Chance::new(seed), later.map_or(1, |round| round.number));
        let star = deployment.star(&mut chance);
        let random = deployment.random_enemies(round, &mut chance);
        let mut fixtures = groundwork.fixtures.clone();
        let placed = setup.objects.iter().filter(|object| object.thing == Thing::Star);
        placed.filter(|_| rules.star_lives == 0).for_each(|star| fixtures.finish(star.at));

        let mut field = Battlefield::new(terrain.clone(), fixtures, rules.perks());
        let players = starts.iter().enumerate().map(|(seat, &(kind, cell))| {
            let carried = later.map_or(0, |round| round.lives[seat]);
            let tank = Tank::new(kind, cell, Direction::Up, carried.max(rules.lives));
            Player::new(field.add(Tank { shield_after_hit: rules.shield_time, ..tank }), &rules)
        });
        let players = players.collect();
        let deploy = |(home, orders)| Enemy::deploy(orders, home, &mut field, &mut chance);
        let placed = orders.iter().map(|orders| (Some(orders.cell), orders.clone()));
        let enemies =
            placed.chain(random.into_iter().map(|orders| (None, orders))).map(deploy).collect();
        Self {
            rules,
            field,
            chance,
            goals: setup.goals,
            end: None,
            round,
            next_seed: Chance::new(!seed).seed(),
            seats,
            players,
            enemies,
            finish,
            star,
            bushes: bushes.clone(),
        }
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
        }
    }

    fn is_finish_reached(&self) -> bool {
        let mut tanks = self.players.iter().map(|player| player.driver.tank);
        tanks.any(|id| self.field.cell_of(id) == self.finish && self.field[id].is_alive())
            && self.is_finish_open()
    }

    /// At the end of a step.
    fn verdict(&self) -> Option<Result<(), Defeat>> {
        let is_spotted = |event: &Event| matches!(event, Event::Spotted { .. });
        if self.field.are_players_out() {
            Some(Err(Defeat::Destroyed))
        } else if self.goals.unseen && self.field.events.iter().any(is_spotted) {
            Some(Err(Defeat::Seen))
        } else if self.is_finish_reached() {
            Some(Ok(()))
        } else {
            self.goals.within.filter(|&limit| limit <= self.time()).map(|_| Err(Defeat::Late))
        }
    }

    /// Puts a question about the game as it stands to the solver.
    pub(super) fn ask<T>(&self, question: impl FnOnce(&Layout<'_>) -> T) -> T {
        let puzzle = Puzzle {
            ground: self.field.ground(),
            starts: self
                .seats_in_play()
                .map(|seat| self.field.cell_of(TankId::of_seat(seat)))
                .collect(),
            finish: Some(self.finish),
            quarries: self.enemies.iter().map(|enemy| enemy.quarry(&self.field)).collect(),
            strays: None,
            needs_all_destroyed: self.goals.destroy_all,
        };
        question(&Layout::new(&puzzle))
    }

    /// Those of the players who have lives left. When none has, they all count.
    pub(super) fn seats_in_play(&self) -> impl Iterator<Item = usize> {
        let (players, are_out) = (self.field.players(), self.field.are_players_out());
        (0..players.len()).filter(move |&seat| are_out || players[seat].is_alive())
    }

    fn move_green(&mut self) {
        if self.bushes.can_change() && self.time().0.is_multiple_of(self.rules.green_period.0) {
            self.bushes.move_green(&mut self.field.map, &mut self.chance);
            self.field.events.push(Event::GreenMoved);
        }
    }

    fn move_enemies(&mut self) {
        if self.field.are_enemies_frozen() {
            return;
        }
        for player in &mut self.players {
            player.pursuit.update(player.driver.tank, &self.field, &self.enemies);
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

    fn follow_up_events(&mut self) {
        let field = &mut self.field;
        let mut enemy_destroyed = false;
        for event in &field.events {
            match *event {
                Event::WallDestroyed { cell } => {
                    self.players.iter_mut().for_each(|it| it.pursuit.note_fallen_wall(cell, field));
                }
                Event::SignalOn { .. } => {
                    self.players.iter_mut().for_each(|it| it.pursuit.forget());
                }
                Event::TankDestroyed { kind, .. } => enemy_destroyed |= kind.is_enemy(),
                _ => {}
            }
        }
        if enemy_destroyed {
            self.enemies.retain(|enemy| field[enemy.pilot.tank].is_alive());
            self.players.iter_mut().for_each(|player| player.pursuit.forget());
            if field.edges == Edges::Closed {
                field.edges = Edges::Open;
                field.events.push(Event::EdgesOpened);
            }
            if self.goals.destroy_all && self.enemies.is_empty() {
                field.events.push(Event::FinishOpened);
            }
        }
    }
}
