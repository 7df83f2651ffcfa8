use egui::{Rect, StrokeKind, Ui};
use tanchiki_shared::{
    Direction, Outcome,
    internal::{
        games::battlefield::{Controls, Event, Key, Tank, TankGame},
        grid::Edges,
    },
};
use tanchiki_ui::{look::theme::colour_of, sound::Speaker, storage::Action};

use super::{
    camera::shots,
    effects, frame, has_a_crossing, noises,
    scene::{Props, Scene},
};
use crate::play::{effects::Effects, view::FrameInfo};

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
pub(in crate::play) struct BattlefieldView {
    effects: Effects,
}

impl BattlefieldView {
    pub(in crate::play) fn step(
        &mut self,
        world: &mut impl TankGame,
        inputs: &[Controls],
        speaker: &Speaker,
    ) -> Vec<Event> {
        if world.outcome() != Outcome::Playing {
            return Vec::new();
        }
        let events = world.step_together(inputs).to_vec();
        let field = world.field();
        for event in &events {
            effects::react(&mut self.effects, event);
            noises::react(event, field, speaker);
        }
        effects::follow(&mut self.effects, field, world.outcome());
        noises::run_engines(field, speaker);
        events
    }

    pub(in crate::play) fn add_exhaust(&mut self, tank: &Tank) {
        effects::exhaust(&mut self.effects, tank);
    }

    pub(in crate::play) fn draw<G: TankGame>(
        &mut self,
        ui: &Ui,
        rect: Rect,
        (world, ghost): (&G, Option<&G>),
        props: Props<'_>,
        frame: FrameInfo,
    ) {
        self.effects.age(frame.elapsed);
        let (field, effects) = (world.field(), &self.effects);
        let shots = shots(ui, rect, field, props.goal, effects, frame);
        for (&(rect, board), player) in shots.iter().zip(field.players()) {
            Scene::new(ui, rect, board, field, props, effects, frame).draw(ghost);
            let edges = if has_a_crossing(field.map()) { field.edges() } else { Edges::Closed };
            frame::draw(&ui.painter_at(rect), &board, edges, props, effects, frame);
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
}
