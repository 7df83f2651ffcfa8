//! Starting a game, and the order of one step.

use std::convert::Infallible;

use serde::Serialize;

use super::{
    bonus::Bonus,
    check::survey,
    controls::{Controls, Key},
    crew::{Crew, Gunner},
    enemy::Make,
    equipment::{Equipment, Supply},
    event::{Event, Refusal},
    level::Setup,
    object::Thing,
    state::{Player, World},
};
use crate::{
    chance::Chance,
    game::{Game, Outcome, sealed::Sealed},
    games::survey::refuse_errors,
    text::Message,
    units::Ticks,
};

#[derive(Serialize)]
struct Report {
    player: PlayerReport,
    enemies: Vec<EnemyReport>,
}

#[derive(Serialize)]
struct PlayerReport {
    x: f64,
    y: f64,
    heading: f64,
    speed: f64,
    range: f64,
    health: f64,
    armour: f64,
    shells: u32,
    fuel: f64,
    battery: f64,
    points: i64,
    attempts: u32,
}

#[derive(Serialize)]
struct EnemyReport {
    kind: &'static str,
    x: f64,
    y: f64,
    health: f64,
    armour: f64,
}

impl Sealed for World {}

impl Game for World {
    type Setup = Setup;
    type Key = Key;
    type Input = Controls;
    type Event = Event;
    type Command = Infallible;

    fn start(setup: &Setup, seed: u64) -> Result<Self, Message> {
        Self::start_with(setup, Equipment::new(&setup.rules()), 0, seed)
    }

    fn step_together(&mut self, inputs: &[Controls]) -> &[Event] {
        if self.outcome() != Outcome::Playing {
            return &[];
        }
        self.events.clear();
        let controls = inputs.first().copied().unwrap_or_default();
        let held = std::mem::replace(&mut self.held, controls);
        for (key, _) in
            Key::ALL.into_iter().filter(|&(key, _)| controls.holds(key) && !held.holds(key))
        {
            if let Err(refusal) = self.press(key) {
                self.events.push(Event::Refused(key, refusal));
            }
        }
        self.time = self.time + Ticks(1);
        self.drive(controls);
        self.move_enemies();
        self.collide();
        self.fire_enemy_guns();
        self.load_gun();
        self.land_shells();
        self.find_bonuses();
        self.serve();
        self.clear_away_enemies();
        self.lose_attempt_if_destroyed();
        &self.events
    }

    fn execute(&mut self, command: Infallible) -> &[Event] {
        match command {}
    }

    /// The last attempt can be lost together with the last enemy, and that is a defeat.
    fn outcome(&self) -> Outcome {
        if self.equipment.attempts == 0 {
            Outcome::Lost
        } else if self.enemies.is_empty() {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }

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
        let (player, equipment) = (&self.player, &self.equipment);
        let enemies = self.enemies.iter().map(|enemy| EnemyReport {
            kind: if enemy.is_fortress() { "fortress" } else { "tank" },
            x: enemy.at.x,
            y: enemy.at.y,
            health: enemy.health,
            armour: enemy.armour,
        });
        let player = PlayerReport {
            x: player.at.x,
            y: player.at.y,
            heading: player.heading.0,
            speed: player.gear.speed(&self.rules).0,
            range: player.range.0,
            health: player.health,
            armour: equipment.stock(Supply::Armour),
            shells: equipment.stock(Supply::Shells) as u32,
            fuel: equipment.stock(Supply::Fuel),
            battery: equipment.stock(Supply::Battery),
            points: equipment.points,
            attempts: equipment.attempts,
        };
        Report { player, enemies: enemies.collect() }
    }
}

impl World {
    pub(super) fn start_with(
        setup: &Setup,
        equipment: Equipment,
        extra_tanks: u32,
        seed: u64,
    ) -> Result<Self, Message> {
        refuse_errors(survey(setup).problems)?;
        let rules = setup.rules();
        let mut world = Self {
            rules,
            events: Vec::new(),
            number: setup.number,
            chance: Chance::new(seed),
            time: Ticks(0),
            held: Controls::default(),
            player: Player::at_station(&equipment, &rules),
            equipment,
            small_change: 0.0,
            pack: None,
            gunner_trip: None,
            tanker_comes_at: None,
            enemies: Vec::new(),
            enlisted: 0,
            destroyed: 0,
            tanks_owed: 0,
            shells: Vec::new(),
            wrecks: Vec::new(),
            bonuses: Vec::new(),
            stray_kinds: setup.bonuses.iter().copied().collect(),
            strays_left: rules.stray_bonuses,
            windfall: 0,
        };
        for object in setup.cast(extra_tanks, &mut world.chance) {
            match object.thing {
                Thing::Tank(crew) => _ = world.enlist(Make::Tank, crew, object.at),
                Thing::Fortress => {
                    let gunner =
                        if setup.number > 10 { Gunner::Professional } else { Gunner::Student };
                    world.enlist(Make::Fortress, Crew { gunner, ..Crew::default() }, object.at);
                }
                Thing::Bonus(kind) => {
                    world.bonuses.push(Bonus { kind, at: object.at, is_stray: false });
                }
            }
        }
        world.strays_left += world.enlisted * rules.strays_per_enemy.0 / 100;
        Ok(world)
    }

    fn press(&mut self, key: Key) -> Result<(), Refusal> {
        match key {
            Key::Left => self.nudge(-1.0),
            Key::Right => self.nudge(1.0),
            Key::Faster | Key::Slower | Key::Stop => return self.change_gear(key),
            Key::Further => self.change_range(1.0),
            Key::Nearer => self.change_range(-1.0),
            Key::Fire => return self.fire(),
            Key::Radar => return self.switch_radars(),
            Key::Refuel => return self.refuel(),
            Key::Charge => return self.charge(),
            Key::Fetch => return self.send_gunner(),
            Key::Info => return self.read_card(),
        }
        Ok(())
    }

    fn lose_attempt_if_destroyed(&mut self) {
        if self.player.health > 0.0 {
            return;
        }
        self.events.push(Event::AttemptLost { at: self.player.at });
        self.equipment.attempts -= 1;
        self.player.health = 0.0;
        if self.equipment.attempts > 0 {
            self.equipment.top_up(&self.rules);
            self.player = Player::at_station(&self.equipment, &self.rules);
            (self.pack, self.gunner_trip, self.tanker_comes_at) = (None, None, None);
        }
    }
}
