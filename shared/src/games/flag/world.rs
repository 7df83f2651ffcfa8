use serde::Serialize;

use super::{
    attack::Attack,
    cheats::{Cheats, Guard},
    check::{attack_routes, playable},
    defender::Defender,
    level::Setup,
    rules::Rules,
};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::{
        Replay,
        battlefield::{Battlefield, Controls, Event, Key, Players, Report, Tank, TankGame, starts},
    },
    grid::{Cell, Direction},
    map::Tile,
    playtest::{MatchOptions, Recordable, Recording},
    text::Message,
    units::Ticks,
};

/// One game of Flag Defence.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    rules: Rules,
    field: Battlefield,
    chance: Chance,
    outcome: Outcome,

    defenders: Vec<Defender>,
    attack: Attack,
    flag: Cell,
    shell_crate: Option<Cell>,

    cheats: Cheats,
    has_cheated: bool,
    guard: Guard,
}

#[derive(Serialize)]
struct FlagReport {
    #[serde(flatten)]
    field: Report,
    enemies_left: u32,
    #[serde(rename = "crate")]
    shell_crate: Option<[i32; 2]>,
}

impl Game for World {
    type Setup = Setup;
    type Key = Key;
    type Input = Controls;
    type Event = Event;
    type Command = Cheats;

    fn start(setup: &Setup, seed: u64) -> Result<Self, Message> {
        Self::start_for(Players::One, setup, seed)
    }

    fn step_together(&mut self, inputs: &[Controls]) -> &[Event] {
        if self.outcome != Outcome::Playing {
            return &[];
        }
        self.field.begin_step();
        self.follow_cheats();
        self.move_defenders(inputs);
        self.attack.step(&mut self.field, &self.rules, &mut self.chance);
        if self.attack.has_taken(self.flag, &self.field) {
            self.field.events.push(Event::FlagTaken { cell: self.flag });
            self.outcome = Outcome::Lost;
        } else {
            self.field.fly_shells(self.rules.shell_speed);
            self.follow_up_hits();
        }
        &self.field.events
    }

    /// They take effect with the next step.
    fn execute(&mut self, cheats: Cheats) -> &[Event] {
        self.cheats = cheats;
        &[]
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn time(&self) -> Ticks {
        self.field.time()
    }

    fn report(&self) -> impl Serialize {
        FlagReport {
            field: Report::new(&self.field, self.defenders.first().map(Defender::shells)),
            enemies_left: self.enemies_left(),
            shell_crate: self.shell_crate.map(|cell| [cell.column, cell.row]),
        }
    }
}

impl Recordable for World {
    fn start_on(setup: &Setup, options: MatchOptions) -> Result<Self, Message> {
        let mut limited = setup.clone();
        options.limits.impose_on(&mut limited.overrides)?;
        Self::start_for(options.players, &limited, options.seed)
    }

    fn luck(&self) -> u32 {
        self.chance.peek()
    }

    fn replay(setup: Setup, recording: Recording<Self>) -> Replay {
        Replay::Flag(setup, recording)
    }
}

impl TankGame for World {
    fn field(&self) -> &Battlefield {
        &self.field
    }
}

impl World {
    pub fn start_for(players: Players, setup: &Setup, seed: u64) -> Result<Self, Message> {
        let (map, rules) = (&setup.map, setup.rules());
        let (base, flag) = playable(setup)?;
        let mut field = Battlefield::new(map.clone());
        let defenders = starts(map, base, players).into_iter().map(|(kind, cell)| {
            let tank = Tank {
                shield_after_hit: rules.shield_time,
                ..Tank::new(kind, cell, Direction::Up, rules.lives)
            };
            Defender::new(field.add(tank), cell, &rules)
        });
        Ok(Self {
            defenders: defenders.collect(),
            rules,
            field,
            chance: Chance::new(seed),
            outcome: Outcome::Playing,
            attack: Attack::new(map.find(Tile::Entry).collect(), attack_routes(map, flag)),
            flag,
            shell_crate: None,
            cheats: Cheats::default(),
            has_cheated: false,
            guard: Guard::new(map, flag),
        })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// In the order of [`Battlefield::players`].
    pub fn defenders(&self) -> &[Defender] {
        &self.defenders
    }

    pub fn flag(&self) -> Cell {
        self.flag
    }

    pub fn shell_crate(&self) -> Option<Cell> {
        self.shell_crate
    }

    /// Those on the field and those still to come.
    pub fn enemies_left(&self) -> u32 {
        self.rules.enemies - self.attack.destroyed()
    }

    pub fn is_flag_taken(&self) -> bool {
        self.attack.has_taken(self.flag, &self.field)
    }

    pub fn cheats(&self) -> Cheats {
        self.cheats
    }

    /// Whether any step was taken with a cheat on.
    pub fn has_cheated(&self) -> bool {
        self.has_cheated
    }
}

impl World {
    fn follow_cheats(&mut self) {
        self.has_cheated |= self.cheats != Cheats::default();
        if !self.has_cheated {
            return;
        }
        for id in self.defenders.iter().map(|defender| defender.driver.tank) {
            self.field[id].is_invulnerable = self.cheats.god_mode;
            self.field.let_through_enemies(id, self.cheats.easy_move);
        }
        if self.guard.follow(self.cheats.unattainable_flag, &mut self.field) {
            self.attack.routes = attack_routes(&self.field.map, self.flag);
            // It may be under a wall now, or behind one. Another comes at once.
            self.shell_crate = None;
        }
    }

    fn move_defenders(&mut self, inputs: &[Controls]) {
        let mut is_refilled = false;
        for (seat, defender) in self.defenders.iter_mut().enumerate() {
            let id = defender.driver.tank;
            if !self.field[id].is_alive() {
                continue;
            }
            defender.act(
                inputs.get(seat).copied().unwrap_or_default(),
                &mut self.field,
                &self.rules,
                self.cheats,
            );
            if let Some(cell) = self.shell_crate.take_if(|cell| self.field.picks_up(id, *cell)) {
                self.field.events.push(Event::CrateTaken { cell });
                is_refilled = true;
            } else if self.shell_crate.is_none() && !is_refilled {
                self.shell_crate =
                    defender.place_for_crate(&self.field, &self.rules, &mut self.chance);
                self.field
                    .events
                    .extend(self.shell_crate.map(|cell| Event::CrateAppeared { cell }));
            }
        }
        // One crate serves both players, since the one who needs it may be shut off from it.
        for defender in self.defenders.iter_mut().filter(|_| is_refilled) {
            defender.shells = self.rules.magazine;
        }
    }

    fn follow_up_hits(&mut self) {
        for event in &mut self.field.events {
            if let Event::TankHit { kind, at } = *event {
                *event = Event::TankDestroyed { kind, at };
            }
        }
        for defender in &mut self.defenders {
            if defender.follow_up_hit(&mut self.field) {
                // It may be where only that player could drive. Another comes if it is needed.
                self.shell_crate = None;
            }
        }
        self.attack.forget_destroyed(&self.field);
        // The last life can go together with the last enemy, and that is a defeat.
        if self.field.are_players_out() {
            self.outcome = Outcome::Lost;
        } else if self.enemies_left() == 0 {
            self.outcome = Outcome::Won;
        }
    }
}
