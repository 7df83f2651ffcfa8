use egui::{Rect, Ui};
use tanchiki_shared::{
    Direction, Game, Message, Outcome,
    games::tanchiki::{Origin, Rounds},
    message,
    tanchiki::{Controls, Event, Key, Setup, TankKind, World},
};

use super::{effects::Effects, field, panel};
use crate::{
    look::Board,
    play::{
        trail::{Mark, Trail},
        view::{Moment, View},
    },
};

pub struct TanchikiView {
    rounds: Rounds,
    /// This round as it began.
    opening: World,
    world: World,
    effects: Effects,
    trail: Trail,
}

impl TanchikiView {
    pub(in crate::play) fn new(setup: Setup, origin: Origin, seed: u64) -> Result<Self, Message> {
        let rounds = Rounds::new(setup, origin);
        let world = rounds.first(seed)?;
        Ok(Self {
            rounds,
            opening: world.clone(),
            world,
            effects: Effects::default(),
            trail: Trail::default(),
        })
    }

    fn begin(&mut self, world: World) {
        (self.opening, self.world, self.effects) = (world.clone(), world, Effects::default());
    }
}

impl View for TanchikiView {
    type World = World;

    const SHIFT: Option<Key> = Some(Key::Boost);

    fn key(physical: egui::Key) -> Option<Key> {
        Some(match physical {
            egui::Key::ArrowUp => Key::Drive(Direction::Up),
            egui::Key::ArrowDown => Key::Drive(Direction::Down),
            egui::Key::ArrowLeft => Key::Drive(Direction::Left),
            egui::Key::ArrowRight => Key::Drive(Direction::Right),
            egui::Key::Space => Key::Fire,
            _ => return None,
        })
    }

    fn key_help() -> Vec<(Message, Message)> {
        vec![
            (message!("key-arrows"), message!("action-drive")),
            (message!("key-space"), message!("action-fire")),
            (message!("key-shift"), message!("action-boost")),
        ]
    }

    fn goal() -> Message {
        message!("tanchiki-goal")
    }

    fn world(&self) -> &World {
        &self.world
    }

    fn step(&mut self, input: Controls) {
        let is_on_trail = self.world.round() == 1;
        if is_on_trail && self.world.time().0 == 0 {
            self.trail = Trail::default();
        }
        for event in self.world.step(input) {
            self.effects.react(event);
            let mark = match *event {
                Event::TankHit { kind: TankKind::Player, at, .. } => {
                    Some((Board::place_of(at), Mark::Hit))
                }
                Event::TankDestroyed { kind: TankKind::Player, at, .. } => {
                    Some((Board::place_of(at), Mark::Death))
                }
                _ => None,
            };
            self.trail.marks.extend(mark.filter(|_| is_on_trail));
        }
        self.effects.follow(&self.world);
        if is_on_trail {
            self.trail.extend_to(Board::place_of(self.world.player().centre()));
        }
    }

    fn draw_field(&mut self, ui: &Ui, rect: Rect, moment: Moment) {
        self.effects.age(moment.elapsed);
        field::draw(ui, rect, &self.world, &self.effects, moment);
    }

    fn draw_panel(&self, ui: &mut Ui) {
        panel::draw(ui, &self.world);
    }

    fn figures(&self) -> Vec<(Message, String)> {
        let [at_first, left] =
            [&self.opening, &self.world].map(|world| world.field().enemies().count());
        vec![
            (message!("time"), panel::clock(self.world.time())),
            (message!("tanks-destroyed"), format!("{} / {at_first}", at_first - left)),
            (message!("shots-fired"), self.world.player().shots.to_string()),
            (message!("hits-taken"), self.world.player().hits_taken.to_string()),
            (message!("rounds-won"), self.rounds_won().to_string()),
        ]
    }

    fn rounds_won(&self) -> u32 {
        self.world.round() - u32::from(self.world.outcome() != Outcome::Won)
    }

    fn trail(&self) -> &Trail {
        &self.trail
    }

    fn next_round(&mut self) -> Result<(), Message> {
        self.begin(self.rounds.after(&self.world)?);
        Ok(())
    }

    fn retry(&mut self, seed: u64) -> Result<(), Message> {
        let won = self.world.outcome() == Outcome::Won;
        self.begin(if won { self.opening.clone() } else { self.rounds.first(seed)? });
        Ok(())
    }
}
