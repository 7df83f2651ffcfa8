//! A made-up person with a touch screen.

use egui::{Event, Pos2, Role, TouchDeviceId, TouchId, TouchPhase, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{
    events::button_event,
    user::{Program, User},
};

pub(crate) const UPRIGHT: Vec2 = Vec2::new(360.0, 640.0);
pub(crate) const SIDEWAYS: Vec2 = Vec2::new(640.0, 360.0);
pub(crate) const NETBOOK: Vec2 = Vec2::new(1024.0, 600.0);

/// The first finger is also the pointer.
pub(crate) fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
    let touch =
        Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None };
    let pointer = match phase {
        _ if id > 0 => Vec::new(),
        TouchPhase::Start => vec![Event::PointerMoved(pos), button_event(pos, true)],
        TouchPhase::Move => vec![Event::PointerMoved(pos)],
        TouchPhase::End | TouchPhase::Cancel => vec![button_event(pos, false), Event::PointerGone],
    };
    [vec![touch], pointer].concat()
}

impl<A: Program> User<A> {
    /// Changes to a screen of this size, and touches its corner.
    pub(crate) fn picks_up(&mut self, size: Vec2) -> &mut Self {
        self.window.set_size(size);
        self.waits(0.1).touches(Pos2::ZERO)
    }

    pub(crate) fn touches(&mut self, pos: Pos2) -> &mut Self {
        self.frame(0.025, finger(0, TouchPhase::Start, pos)).does(finger(0, TouchPhase::End, pos))
    }

    pub(crate) fn place_of(&self, button: &str) -> Pos2 {
        let mut found = self.window.query_all_by_role_and_label(Role::Button, button);
        found.next_back().unwrap_or_else(|| panic!("there is no “{button}”")).rect().center()
    }

    pub(crate) fn touches_button(&mut self, button: &str) -> &mut Self {
        self.touches(self.place_of(button))
    }

    /// The names of the buttons and texts that stick out at a side of the screen.
    pub(crate) fn cut_off(&self) -> Vec<String> {
        let screen = self.window.ctx.content_rect().expand(1.0).x_range();
        let nodes =
            self.window.query_all_by(|node| matches!(node.role(), Role::Button | Role::Label));
        let outside = nodes
            .filter(|it| !screen.contains(it.rect().left()) || !screen.contains(it.rect().right()));
        outside.filter_map(|it| it.accesskit_node().label().or(it.value())).collect()
    }
}
