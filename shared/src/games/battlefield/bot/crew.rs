use super::{
    evasion::{Lookout, Motion},
    gunnery::{Gunner, Opening},
    hands::{Hands, Order},
    navigator::{Navigator, STEP},
    sight::{Foe, Sight},
    talent::Talent,
};
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Controls, Point, TankId},
    grid::Direction,
    map::Tile,
    playtest::Skill,
    units::{Length, Speed, Ticks},
};

const OWN: TankId = TankId::FIRST_PLAYER;

/// What a player soon learns about their tank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Machine {
    pub(crate) speed: Speed,
    /// The speed at which it can swerve just now.
    pub(crate) dash: Speed,
    pub(crate) turn_time: Ticks,
    pub(crate) shell_speed: Speed,
    pub(crate) has_shells: bool,
}

/// Everything of a bot that is the same in both tank games.
#[derive(Clone, Debug)]
pub(crate) struct Crew {
    talent: Talent,
    chance: Chance,
    sight: Sight,
    navigator: Navigator,
    hands: Hands,
    order: Order,
    looks_at: Ticks,
    plans_at: Ticks,
    /// How long it has pushed against something without moving.
    jammed_for: Ticks,
    /// When it last got a cell further along a route, or had no route left to drive.
    got_on_at: Ticks,
}

impl Crew {
    pub(crate) fn new(field: &Battlefield, skill: Skill, chance: Chance) -> Self {
        Self {
            talent: Talent::of(skill),
            chance,
            sight: Sight::default(),
            navigator: Navigator::new(field),
            hands: Hands::default(),
            order: Order::Travel { fires: false },
            looks_at: Ticks(0),
            plans_at: Ticks(0),
            jammed_for: Ticks(0),
            got_on_at: Ticks(0),
        }
    }

    pub(crate) fn is_swerving(&self) -> bool {
        matches!(self.order, Order::Swerve(_))
    }

    /// The keys for the next step. Now and then it has `plan` choose a route, and say how long
    /// that holds.
    pub(crate) fn controls(
        &mut self,
        field: &Battlefield,
        machine: &Machine,
        plan: impl FnOnce(&mut Navigator, &[Foe], &mut Chance) -> Ticks,
    ) -> Controls {
        let now = field.time();
        if self.looks_at <= now {
            self.looks_at = now + self.talent.glance;
            self.sight.look(field, &self.talent, &mut self.chance);
            if self.needs_a_route(field) {
                self.navigator.take_bearings(field);
                for foe in &self.sight.foes {
                    self.navigator.shun(foe.cell, 3 * STEP);
                }
                if let Some(cell) = self.navigator.next_cell().filter(|_| self.is_jammed(machine)) {
                    self.navigator.shun(cell, 12 * STEP);
                }
                self.plans_at = now + plan(&mut self.navigator, &self.sight.foes, &mut self.chance);
            }
            self.order = self.decide(field, machine);
        }
        self.obey(field, machine)
    }

    fn needs_a_route(&self, field: &Battlefield) -> bool {
        let here = field.cell_of(OWN);
        let has_strayed = |next| field.map.size().wrapped_steps(here, next) > 1;
        self.plans_at <= field.time() || self.navigator.next_cell().is_some_and(has_strayed)
    }

    fn is_jammed(&self, machine: &Machine) -> bool {
        self.jammed_for > machine.turn_time + Ticks::from_seconds(0.6)
    }

    /// Whether it has been held up for so long that it stops being careful.
    fn is_impatient(&self, now: Ticks, machine: &Machine) -> bool {
        now - self.got_on_at > machine.speed.time_for(Length::CELL) + Ticks::from_seconds(5.0)
    }

    fn decide(&mut self, field: &Battlefield, machine: &Machine) -> Order {
        let travel = self.travel(field, machine);
        let is_impatient = self.is_impatient(field.time(), machine);
        let is_wary = self.talent.is_wary && !is_impatient;
        let Machine { shell_speed, .. } = *machine;
        let gunner = Gunner { field, sight: &self.sight, talent: &self.talent, shell_speed };
        let lookout = Lookout { field, sight: &self.sight, shell_speed };
        let facing = field[OWN].facing;
        let stand = Order::Face { direction: facing, fires: false };

        let patience = if is_wary { Ticks::from_seconds(0.7) } else { self.talent.glance };
        let wish = match gunner.best_opening(patience).filter(|_| machine.has_shells) {
            Some(Opening { direction, wait, distance }) => {
                let fires = wait == Ticks(0) && (self.talent.snaps_shots || direction == facing);
                let is_ahead = direction == facing && direction == travel.direction;
                if is_ahead
                    && travel.room > Length::ZERO
                    && (distance > Length::CELL * 3 || is_impatient)
                {
                    Order::Travel { fires }
                } else {
                    Order::Face { direction, fires }
                }
            }
            None if is_wary
                && (lookout.gun_ahead(travel, self.talent.glance * 3, Length::CELL * 6))
                    .is_some() =>
            {
                stand
            }
            None if self.is_jammed(machine) && is_impatient => {
                Order::Swerve(Direction::Up.turned(self.chance.below(4) as usize))
            }
            None => Order::Travel { fires: false },
        };
        let motion = if matches!(wish, Order::Travel { .. }) { travel } else { Motion::STILL };
        if lookout.first_threat(motion).is_none() {
            return wish;
        }
        let Some(threat) = lookout.first_threat(Motion::STILL) else { return stand };
        if machine.has_shells && lookout.can_parry(threat) {
            return Order::Face { direction: threat.lane.direction.turned(2), fires: true };
        }
        if is_impatient {
            return wish;
        }
        let to_the_right = threat.lane.aside(field[OWN].centre()) > Length::ZERO;
        let ways = if to_the_right { [1, 3] } else { [3, 1] };
        let is_safe = |&way: &Direction| {
            let room = field.room_ahead(OWN, way, Length::CELL);
            let room = if room == Length::CELL { room * 2 } else { room };
            let swerve = self.motion(field, machine, way, machine.dash, room);
            lookout.first_threat(swerve).is_none()
        };
        let escape = ways.map(|turn| threat.lane.direction.turned(turn)).into_iter().find(is_safe);
        escape.map_or(wish, Order::Swerve)
    }

    /// How it would move if it kept to its route.
    fn travel(&mut self, field: &Battlefield, machine: &Machine) -> Motion {
        let Some((way, distance)) = self.next_leg(field, machine) else { return Motion::STILL };
        let room = distance + self.navigator.straight_after_next(way);
        self.motion(field, machine, way, machine.speed, room)
    }

    fn motion(
        &self,
        field: &Battlefield,
        machine: &Machine,
        direction: Direction,
        speed: Speed,
        room: Length,
    ) -> Motion {
        let turns = self.hands.must_turn_first(&field[OWN], direction);
        Motion { direction, delay: if turns { machine.turn_time } else { Ticks(0) }, speed, room }
    }

    fn next_leg(&mut self, field: &Battlefield, machine: &Machine) -> Option<(Direction, Length)> {
        let steps_left = self.navigator.steps_left();
        let leg = self.navigator.next_leg(field[OWN].corner, machine.dash.per_tick() / 2);
        if leg.is_none() || self.navigator.steps_left() < steps_left {
            self.got_on_at = field.time();
        }
        leg
    }

    fn obey(&mut self, field: &Battlefield, machine: &Machine) -> Controls {
        let tank = &field[OWN];
        let controls = match self.order {
            Order::Face { direction, fires } => self.hands.face(tank, direction, fires),
            Order::Swerve(way) => self.hands.drive(Some(way), false),
            Order::Travel { fires } => {
                let way = self.next_leg(field, machine).map(|(way, _)| way);
                let is_stopped = way.is_some() && tank.last_move == Point::default();
                self.jammed_for = if is_stopped { self.jammed_for + Ticks(1) } else { Ticks(0) };
                let is_walled = is_stopped
                    && self
                        .navigator
                        .next_cell()
                        .is_some_and(|cell| field.map[cell] == Tile::Concrete);
                self.hands.drive(way, (fires || is_walled) && way == Some(tank.facing))
            }
        };
        controls
    }
}
