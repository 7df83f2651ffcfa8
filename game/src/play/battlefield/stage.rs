use egui::{Rect, StrokeKind, Ui};
use tanchiki_shared::{
    Direction, Outcome, Ticks,
    games::battlefield::{Battlefield, Controls, Event, Key, Tank, TankGame, TankKind},
};

use super::{
    camera::shots,
    effects::Effects,
    frame, noises,
    scene::{Props, Scene},
};
use crate::{
    look::{Board, theme::colour_of},
    play::{
        trail::{Mark, Trail},
        view::Moment,
    },
    sound::Speaker,
    storage::Action,
};

pub(in crate::play) fn key_for(action: Action) -> Key {
    match action {
        Action::Up => Key::Drive(Direction::Up),
        Action::Left => Key::Drive(Direction::Left),
        Action::Down => Key::Drive(Direction::Down),
        Action::Right => Key::Drive(Direction::Right),
        Action::Fire => Key::Fire,
        Action::Boost => Key::Boost,
    }
}

/// Everything that follows from a battle and never feeds back into it.
#[derive(Default)]
pub(in crate::play) struct Stage {
    effects: Effects,
    pub(in crate::play) trail: Trail,
}

impl Stage {
    /// Clears it for another game. The trail stays until that one is under way.
    pub(in crate::play) fn clear(&mut self) {
        self.effects = Effects::default();
    }

    pub(in crate::play) fn step(
        &mut self,
        world: &mut impl TankGame,
        inputs: &[Controls],
        leaves_trail: bool,
        speaker: &Speaker,
    ) {
        if world.outcome() != Outcome::Playing {
            return;
        }
        let events = world.step_together(inputs).to_vec();
        let field = world.field();
        for event in &events {
            self.effects.react(event);
            noises::react(event, field, speaker);
        }
        self.effects.follow(field, world.outcome());
        noises::run_engines(field, speaker);
        if leaves_trail {
            self.extend_trail(field, &events);
        }
    }

    pub(in crate::play) fn add_exhaust(&mut self, tank: &Tank) {
        self.effects.exhaust(tank);
    }

    pub(in crate::play) fn draw(
        &mut self,
        ui: &Ui,
        rect: Rect,
        field: &Battlefield,
        props: Props,
        moment: Moment,
    ) {
        self.effects.age(moment.elapsed);
        let effects = &self.effects;
        let shots = shots(ui, rect, field, effects, moment);
        for (&(rect, board), player) in shots.iter().zip(field.players()) {
            Scene::new(ui, rect, board, field, props, effects, moment).draw();
            frame::draw(&ui.painter_at(rect), &board, field.edges(), props, effects, moment);
            if shots.len() > 1 {
                ui.painter().rect_stroke(
                    rect,
                    0,
                    (2.0, colour_of(player.kind)),
                    StrokeKind::Inside,
                );
            }
        }
    }

    fn extend_trail(&mut self, field: &Battlefield, events: &[Event]) {
        if field.time() == Ticks(1) {
            self.trail = Trail::default();
        }
        self.trail.marks.extend(events.iter().filter_map(|event| match *event {
            Event::TankHit { kind: TankKind::Player, at, .. } => {
                Some((Board::place_of(at), Mark::Hit))
            }
            Event::TankDestroyed { kind: TankKind::Player, at, .. } => {
                Some((Board::place_of(at), Mark::Death))
            }
            _ => None,
        }));
        self.trail.extend_to(Board::place_of(field.players()[0].centre()));
    }
}
