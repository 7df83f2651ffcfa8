use serde::Serialize;

use super::{
    attack::Attack,
    cheats::Cheats,
    check::{Groundwork, attack_routes, exposed_to, reach_from},
    defender::Defender,
    level::Setup,
    rampart::Rampart,
    rules::Rules,
    waves::arrivals,
};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::{
        Replay,
        battlefield::{
            Battlefield, Controls, Event, Ground, Key, Players, Report, Tank, TankGame, TankKind,
        },
        objects::PickupKind,
    },
    grid::{Cell, Direction, Edges, Grid},
    map::Tile,
    playtest::{Cause, MatchOptions, Recordable, Recording},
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
    pub(super) attack: Attack,
    flag: Cell,
    shell_crate: Option<Cell>,

    cheats: Cheats,
    has_cheated: bool,
    rampart: Rampart,
    /// When the walls of the last shovel come down.
    walled_until: Ticks,
    made_for: Players,
    /// On a level for two with one of them out, the cells whose enemies the other can still get at.
    within_reach: Option<Grid<bool>>,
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
        self.follow_rampart();
        self.move_defenders(inputs);
        self.attack.step(&mut self.field, &self.rules, &mut self.chance);
        self.field.meet_objects();
        if let Some(taker) = self.attack.taker_of(self.flag, &self.field) {
            self.field.causes.push(Cause::Capture(self.field[taker].culprit()));
            self.field.events.push(Event::FlagTaken { cell: self.flag });
            self.outcome = Outcome::Lost;
        } else {
            self.field.fly_shells(self.rules.shell_speed);
            self.follow_up_events();
            self.follow_up_hits();
        }
        &self.field.events
    }

    /// They take effect with the next step.
    fn execute(&mut self, cheats: Cheats) -> &[Event] {
        self.cheats = cheats;
        &[]
    }

    #[inline]
    fn outcome(&self) -> Outcome {
        self.outcome
    }

    #[inline]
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
        let enemies = options.limits.enemies.unwrap_or_else(|| setup.enemies());
        Self::start_against(enemies, options.players, &limited, options.seed)
    }

    #[inline]
    fn chance(&self) -> &Chance {
        &self.chance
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
        Self::start_against(setup.enemies(), players, setup, seed)
    }

    fn start_against(
        enemies: u32,
        players: Players,
        setup: &Setup,
        seed: u64,
    ) -> Result<Self, Message> {
        let (map, rules, groundwork) = (&setup.map, setup.rules(), Groundwork::new(setup));
        let (starts, flag) = groundwork.playable(players.max(setup.players))?;
        let exits: Vec<Cell> = groundwork.fixtures.teleports().map(|(_, to)| to).collect();
        let mut field = Battlefield::new(groundwork.terrain, groundwork.fixtures, rules.perks());
        let routes = attack_routes(field.ground(), flag);
        let defenders = starts.into_iter().map(|(kind, cell)| {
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
            attack: Attack::new(map.find(Tile::Entry).collect(), routes, arrivals(setup, enemies)),
            flag,
            shell_crate: None,
            cheats: Cheats::default(),
            has_cheated: false,
            rampart: Rampart::new(map, flag, &exits),
            walled_until: Ticks(0),
            made_for: setup.players,
            within_reach: None,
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
        self.attack.left()
    }

    /// The same, in the order in which they come.
    pub fn kinds_left(&self) -> impl Iterator<Item = TankKind> {
        let coming = self.attack.arrivals()[self.attack.sent..].iter();
        self.field.enemies().map(|tank| tank.kind).chain(coming.map(|it| it.group.kind.tank_kind()))
    }

    /// In all.
    pub fn enemies(&self) -> u32 {
        self.attack.arrivals().len() as u32
    }

    /// The wave that has begun last and the number of waves, if the level has any.
    pub fn wave(&self) -> Option<(u32, u32)> {
        let waves = self.attack.arrivals().last()?.wave;
        (waves > 0).then_some((self.attack.wave.max(1), waves))
    }

    /// How long the walls of a shovel still stand.
    pub fn walled_for(&self) -> Ticks {
        self.walled_until - self.time()
    }

    pub fn is_flag_taken(&self) -> bool {
        self.attack.taker_of(self.flag, &self.field).is_some()
    }

    /// Whether only a player who is out could have destroyed one of the enemies.
    pub fn is_an_enemy_out_of_reach(&self) -> bool {
        let mut cells = self.field.enemies().map(|tank| tank.centre().cell());
        self.within_reach.as_ref().is_some_and(|reach| cells.any(|cell| !reach[cell]))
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
    }

    fn follow_rampart(&mut self) {
        let is_wanted = self.cheats.unattainable_flag || self.time() < self.walled_until;
        if self.rampart.follow(is_wanted, &mut self.field) {
            self.attack.routes = attack_routes(self.field.ground(), self.flag);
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

    fn follow_up_events(&mut self) {
        let (now, is_two_way) = (self.time(), self.field.ground().is_two_way);
        let mut have_ways_changed = false;
        for event in &mut self.field.events {
            match *event {
                Event::TankHit { kind: kind @ (TankKind::Player | TankKind::Partner), at } => {
                    *event = Event::TankDestroyed { kind, at };
                }
                Event::PickupTaken { kind: PickupKind::Shovel, .. } => {
                    self.walled_until = now + self.rules.shovel_time;
                }
                Event::DoorOpened { .. } => have_ways_changed = true,
                Event::WallDestroyed { .. } => have_ways_changed |= !is_two_way,
                _ => {}
            }
        }
        if have_ways_changed {
            self.attack.routes = attack_routes(self.field.ground(), self.flag);
        }
    }

    fn reach_of_the_last_player(&self) -> Option<Grid<bool>> {
        let is_in_play = |it: &&Defender| self.field[it.driver.tank].is_alive();
        let last =
            self.defenders.iter().find(is_in_play).filter(|_| self.made_for == Players::Two)?;
        let mut map = self.field.map.clone();
        self.rampart.take_off(&mut map);
        let ground = Ground::new(&map, self.field.fixtures(), Edges::Closed);
        let reach = reach_from(ground, vec![self.field.cell_of(last.driver.tank), last.base])?;
        Some(exposed_to(&reach, self.field.fixtures()))
    }

    fn follow_up_hits(&mut self) {
        let mut is_one_out = false;
        for defender in &mut self.defenders {
            is_one_out |= defender.follow_up_hit(&mut self.field);
        }
        if is_one_out {
            // It may be where only that player could drive. Another comes if it is needed.
            self.shell_crate = None;
            self.within_reach = self.reach_of_the_last_player();
        }
        self.attack.forget_destroyed(&self.field);
        // The last life can go together with the last enemy, and that is a defeat.
        if self.field.are_players_out() || self.is_an_enemy_out_of_reach() {
            self.outcome = Outcome::Lost;
        } else if self.enemies_left() == 0 {
            self.outcome = Outcome::Won;
        }
    }
}
