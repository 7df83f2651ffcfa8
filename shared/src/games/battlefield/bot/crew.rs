use super::{
    hands::{Hands, Order},
    judgement::Judgement,
    machine::Machine,
    navigator::{Navigator, STEP},
    objective::Objective,
    params::BotParams,
    sight::{Foe, OWN, Sight},
};
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Controls, Point},
    grid::Direction,
    map::{Map, Tile},
    playtest::Skill,
    units::{Length, Ticks},
};

/// How long it pushes against something before it looks for another way.
const JAM_TIME: Ticks = Ticks::from_seconds(0.6);
/// How long it bears being held up before it stops being careful.
const PATIENCE: Ticks = Ticks::from_seconds(5.0);

/// Everything of a bot that is the same in both tank games.
#[derive(Clone, Debug)]
pub(crate) struct Crew {
    params: BotParams,
    chance: Chance,
    sight: Sight,
    navigator: Navigator,
    hands: Hands,
    objective: Objective,
    order: Order,
    looks_at: Ticks,
    planned_at: Ticks,
    /// How long it has pushed against something without moving.
    jammed_for: Ticks,
    /// When it last got a cell further along a route, or had none left to drive.
    got_on_at: Ticks,
}

impl Crew {
    pub(crate) fn new(field: &Battlefield, skill: Skill, chance: Chance) -> Self {
        Self {
            params: BotParams::of(skill),
            chance,
            sight: Sight::default(),
            navigator: Navigator::new(field),
            hands: Hands::default(),
            objective: Objective::default(),
            order: Order::Travel { fires: false },
            looks_at: Ticks(0),
            planned_at: Ticks(0),
            jammed_for: Ticks(0),
            got_on_at: Ticks(0),
        }
    }

    pub(crate) fn chart(&self) -> &Map {
        self.navigator.chart()
    }

    pub(crate) fn steps_left(&self) -> usize {
        self.navigator.steps_left()
    }

    pub(crate) fn is_swerving(&self) -> bool {
        matches!(self.order, Order::Swerve(_))
    }

    /// The keys for the next step. Now and then it has `plan` set the navigator a route.
    pub(crate) fn controls(
        &mut self,
        field: &Battlefield,
        machine: &Machine,
        plan: impl FnOnce(&mut Navigator, &[Foe], &mut Chance) -> Objective,
    ) -> Controls {
        if self.looks_at <= field.time() {
            self.looks_at = field.time() + self.params.glance;
            self.sight.look(field, &self.params, &mut self.chance);
            if self.needs_a_route(field, machine) {
                self.find_a_route(field, machine, plan);
            }
            self.order = self.judge(field, machine);
        }
        self.obey(field, machine)
    }

    fn needs_a_route(&self, field: &Battlefield, machine: &Machine) -> bool {
        let is_void = |next| {
            field.map.size().wrapped_steps(field.cell_of(OWN), next) > 1
                || field.map[next].is_permanent()
        };
        self.planned_at + self.objective.lasts <= field.time()
            || self.is_jammed(machine)
            || self.navigator.next_cell().is_some_and(is_void)
            || self.objective.mark.is_some_and(|mark| !field[mark].is_alive())
    }

    fn find_a_route(
        &mut self,
        field: &Battlefield,
        machine: &Machine,
        plan: impl FnOnce(&mut Navigator, &[Foe], &mut Chance) -> Objective,
    ) {
        let obstacle = self.navigator.next_cell().filter(|_| self.is_jammed(machine));
        self.navigator.take_bearings(field);
        for cell in self.sight.foes.iter().map(|foe| foe.cell) {
            self.navigator.shun(cell, 3 * STEP);
        }
        if let Some(cell) = obstacle {
            self.navigator.shun(cell, 12 * STEP);
        }
        self.objective = if obstacle.is_some() && self.is_impatient(field, machine) {
            self.navigator.step_aside(&mut self.chance);
            Objective { lasts: machine.speed.time_for(Length::CELL), ..Objective::default() }
        } else {
            plan(&mut self.navigator, &self.sight.foes, &mut self.chance)
        };
        (self.planned_at, self.jammed_for) = (field.time(), Ticks(0));
    }

    fn is_jammed(&self, machine: &Machine) -> bool {
        self.jammed_for > machine.turn_time + JAM_TIME
    }

    fn is_impatient(&self, field: &Battlefield, machine: &Machine) -> bool {
        field.time() - self.got_on_at > machine.speed.time_for(Length::CELL) + PATIENCE
    }

    fn judge(&mut self, field: &Battlefield, machine: &Machine) -> Order {
        let leg = self.next_leg(field, machine);
        Judgement {
            field,
            machine,
            params: &self.params,
            sight: &self.sight,
            hands: &self.hands,
            objective: &self.objective,
            straight: leg.map(|(way, far)| (way, far + self.navigator.straight_after_next(way))),
            watch: self.objective.watches.and_then(|cell| field.cell_of(OWN).way_to(cell)),
            is_impatient: self.is_impatient(field, machine),
        }
        .order()
    }

    fn next_leg(&mut self, field: &Battlefield, machine: &Machine) -> Option<(Direction, Length)> {
        let steps_left = self.navigator.steps_left();
        let slack = machine.speed.per_tick() / 2;
        let leg = self.navigator.next_leg(field[OWN].corner, slack);
        if leg.is_none() || self.navigator.steps_left() < steps_left {
            self.got_on_at = field.time();
        }
        leg
    }

    fn obey(&mut self, field: &Battlefield, machine: &Machine) -> Controls {
        let tank = &field[OWN];
        let is_stopped = self.hands.is_driving() && tank.last_move == Point::default();
        self.jammed_for = if is_stopped { self.jammed_for + Ticks(1) } else { Ticks(0) };
        match self.order {
            Order::Face { direction, fires } => self.hands.face(tank, direction, fires),
            Order::Swerve(way) => self.hands.drive(Some(way), false),
            Order::Travel { fires } => {
                let way = self.next_leg(field, machine).map(|(way, _)| way);
                let is_concrete = |cell| field.map[cell] == Tile::Concrete;
                let is_walled = is_stopped
                    && field.faces_concrete(OWN)
                    && self.navigator.next_cell().is_some_and(is_concrete);
                let fire = (fires || is_walled) && way == Some(tank.facing);
                self.hands.steer(way, fire, self.params.hesitation)
            }
        }
    }
}
