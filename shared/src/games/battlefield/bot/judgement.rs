//! What a bot makes of one look at the field.

use super::{
    evasion::{Motion, Threat, ThreatWatch},
    gunnery::{Gunner, Opening},
    hands::{Hands, Order},
    machine::Machine,
    objective::Objective,
    params::BotParams,
    sight::Sight,
};
use crate::{
    games::{battlefield::Battlefield, objects::Thing},
    grid::Direction,
    units::{Length, Speed, Ticks},
};

/// How long a wary bot waits for an enemy to drive into its line of fire.
const AMBUSH_TIME: Ticks = Ticks::from_seconds(0.7);
/// It stops to shoot at an enemy that is nearer than this, even one straight ahead on its route.
const STAND_OFF: Length = Length::from_pixels(120);
/// It will not drive in front of a gun that is nearer than this.
const GUN_BERTH: Length = Length::from_pixels(240);

pub(super) struct Judgement<'a> {
    pub(super) field: &'a Battlefield,
    pub(super) machine: &'a Machine,
    pub(super) params: &'a BotParams,
    pub(super) sight: &'a Sight,
    pub(super) hands: &'a Hands,
    pub(super) objective: &'a Objective,
    /// The direction and length of the straight that it would drive next.
    pub(super) straight: Option<(Direction, Length)>,
    /// Where it expects an enemy, once its route has ended.
    pub(super) watch: Option<Direction>,
    /// It has been held up for so long that it stops being careful.
    pub(super) is_impatient: bool,
}

impl Judgement<'_> {
    pub(super) fn order(&self) -> Order {
        let (wish, threat_watch) = (self.wish(), self.threat_watch());
        let motion =
            if matches!(wish, Order::Travel { .. }) { self.travel() } else { Motion::STILL };
        if threat_watch.first_threat(motion).is_none() {
            return wish;
        }
        match threat_watch.first_threat(Motion::STILL) {
            None => self.stand(),
            Some(threat) if self.machine.has_shells && threat_watch.can_parry(threat) => {
                Order::Face { direction: threat.lane.direction.turned(2), fires: true }
            }
            Some(_) if self.is_impatient => wish,
            Some(threat) => self.escape(threat).map_or(wish, Order::Swerve),
        }
    }

    /// What it would do if no shell were in the air.
    fn wish(&self) -> Order {
        let is_wary = self.params.is_wary && !self.is_impatient && !self.objective.is_hurried;
        let Self { field, sight, params, objective, is_impatient, .. } = *self;
        let shell_speed =
            field.shell_speed(field[sight.own].has_quick_gun, self.machine.shell_speed);
        let gunner = Gunner { field, sight, params, objective, shell_speed, is_impatient };
        let patience = if is_wary { AMBUSH_TIME } else { params.glance };
        if let Some(opening) = gunner.best_opening(patience).filter(|_| self.machine.has_shells) {
            return self.attack(opening);
        }
        let threat_watch = self.threat_watch();
        let mut guns = threat_watch.guns_ahead(self.travel(), params.glance * 3, GUN_BERTH);
        if is_wary && guns.any(|foe| Some(foe.id) != objective.mark) {
            return self.stand();
        }
        match self.watch.filter(|_| self.straight.is_none()) {
            Some(direction) => Order::Face { direction, fires: false },
            None => Order::Travel { fires: false },
        }
    }

    fn attack(&self, Opening { direction, wait, distance }: Opening) -> Order {
        let is_faced = direction == self.field[self.sight.own].facing;
        let fires = wait == Ticks(0) && (is_faced || self.params.snaps_shots);
        let is_on_route = self.straight.is_some_and(|(way, _)| way == direction);
        if is_faced && is_on_route && (distance > STAND_OFF || self.is_impatient) {
            Order::Travel { fires }
        } else {
            Order::Face { direction, fires }
        }
    }

    /// A side to swerve to where no shell will hit, the nearer first.
    fn escape(&self, Threat { lane, .. }: Threat) -> Option<Direction> {
        let is_to_the_right = lane.aside(self.field[self.sight.own].centre()) > Length::ZERO;
        let turns = if is_to_the_right { [1, 3] } else { [3, 1] };
        turns.map(|turn| lane.direction.turned(turn)).into_iter().find(|&way| {
            let room = self.field.room_ahead(self.sight.own, way, Length::CELL);
            self.threat_watch().first_threat(self.motion(way, self.machine.dash, room)).is_none()
                && !self.is_treacherous(way)
        })
    }

    /// Whether the next cell this way is worse than a shell, or cannot be driven back from.
    fn is_treacherous(&self, way: Direction) -> bool {
        let cell = self.field.map.size().wrap(self.field.cell_of(self.sight.own).step(way));
        self.field.map[cell].is_one_way()
            || matches!(self.field.fixtures.at(cell), Some(Thing::Mine | Thing::Teleport { .. }))
    }

    fn stand(&self) -> Order {
        Order::Face { direction: self.field[self.sight.own].facing, fires: false }
    }

    fn travel(&self) -> Motion {
        self.straight
            .map_or(Motion::STILL, |(way, room)| self.motion(way, self.machine.speed, room))
    }

    fn motion(&self, direction: Direction, speed: Speed, room: Length) -> Motion {
        let turns = self.hands.must_turn_first(&self.field[self.sight.own], direction);
        let delay = if turns { self.machine.turn_time } else { Ticks(0) };
        Motion { direction, delay, speed, room }
    }

    fn threat_watch(&self) -> ThreatWatch<'_> {
        ThreatWatch { field: self.field, sight: self.sight, shell_speed: self.machine.shell_speed }
    }
}
