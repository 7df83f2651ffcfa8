use super::{
    hands::{Hands, Order},
    judgement::Judgement,
    machine::Machine,
    navigator::{Navigator, STEP},
    objective::Objective,
    params::BotParams,
    route::{Route, Stop},
    sight::{Foe, Sight},
    timetable::Timetable,
};
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Controls, Ground, Point, TankId},
    grid::{Cell, Direction},
    map::Tile,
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
    /// The cell that it was in a step ago, unless it was sliding.
    stood_in: Option<Cell>,
}

impl Crew {
    pub(crate) fn new(field: &Battlefield, own: TankId, skill: Skill, chance: Chance) -> Self {
        Self {
            params: BotParams::of(skill),
            chance,
            sight: Sight::new(own),
            navigator: Navigator::new(field, own),
            hands: Hands::default(),
            objective: Objective::default(),
            order: Order::Travel { fires: false },
            looks_at: Ticks(0),
            planned_at: Ticks(0),
            jammed_for: Ticks(0),
            got_on_at: Ticks(0),
            stood_in: Some(field.cell_of(own)),
        }
    }

    pub(crate) fn blindfold(&mut self) {
        self.sight.is_blind = true;
    }

    pub(crate) fn ground(&self) -> Ground<'_> {
        self.navigator.ground()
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
        let (tank, here) = (&field[self.sight.own], field.cell_of(self.sight.own));
        let stood_in =
            std::mem::replace(&mut self.stood_in, Some(here).filter(|_| !tank.is_sliding()));
        if tank.is_sliding() || !tank.is_alive() {
            self.got_on_at = field.time();
            return self.hands.drive(None, false);
        }
        if !field.is_two_way
            && stood_in.is_none_or(|cell| cell != here && tank.last_move == Point::default())
        {
            // Ice or a teleport has carried it here, and it stands until it has looked round.
            self.navigator.route = Route::default();
            (self.objective, self.order) = (Objective::default(), Order::Travel { fires: false });
        }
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
        let (own, route) = (self.sight.own, &self.navigator.route);
        let is_void = |Stop { cell, leaves_at }| {
            let (_, left) = (Point::corner_of(cell) - field[own].corner).longer_leg();
            let is_late = |due| {
                due + machine.speed.time_for(Length::CELL - left)
                    + Timetable::leeway(machine.turn_time)
                    < field.time()
            };
            field.map.size().wrapped_steps(field.cell_of(own), cell) > 1
                || field.map[cell].is_permanent()
                || leaves_at.is_some_and(is_late)
        };
        // A new plan from a cell that is about to be watched may find no way out of it.
        (self.planned_at + self.objective.lasts <= field.time() && !self.is_keeping_time())
            || self.is_jammed(machine)
            || route.next().map_or(route.rest.is_some(), is_void)
            || self.objective.is_done(field)
    }

    /// Whether its route is timed to pass unseen.
    pub(crate) fn is_keeping_time(&self) -> bool {
        self.navigator.route.stops.first().is_some_and(|stop| stop.leaves_at.is_some())
    }

    fn next_cell(&self) -> Option<Cell> {
        self.navigator.route.next().map(|stop| stop.cell)
    }

    /// Whether it is too soon to set off for the next cell.
    fn is_early(&self, field: &Battlefield) -> bool {
        self.navigator.route.next().is_some_and(|stop| stop.leaves_at > Some(field.time()))
    }

    fn find_a_route(
        &mut self,
        field: &Battlefield,
        machine: &Machine,
        plan: impl FnOnce(&mut Navigator, &[Foe], &mut Chance) -> Objective,
    ) {
        let obstacle = self.next_cell().filter(|_| self.is_jammed(machine));
        self.navigator.take_bearings(field);
        for foe in &self.sight.foes {
            let stays = foe.is_best_left_alone() && foe.pace == Point::default();
            self.navigator.shun(foe.cell, if stays { 20 * STEP } else { 3 * STEP });
        }
        let players = (0..field.players().len()).map(TankId::of_seat);
        for other in players.filter(|&id| id != self.sight.own && field[id].is_alive()) {
            self.navigator.shun(field.cell_of(other), 3 * STEP);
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
        let leg = self.next_leg(field, machine).filter(|_| !self.is_early(field));
        let watched = self.objective.watches.filter(|_| self.next_cell().is_none());
        Judgement {
            field,
            machine,
            params: &self.params,
            sight: &self.sight,
            hands: &self.hands,
            objective: &self.objective,
            straight: leg
                .map(|(way, far)| (way, far + self.navigator.route.straight_after_next(way))),
            watch: watched.and_then(|cell| field.cell_of(self.sight.own).way_to(cell)),
            is_impatient: self.is_impatient(field, machine),
        }
        .order()
    }

    fn next_leg(&mut self, field: &Battlefield, machine: &Machine) -> Option<(Direction, Length)> {
        let steps_left = self.navigator.steps_left();
        let slack = machine.speed.per_tick() / 2;
        let leg =
            self.navigator.route.next_leg(field[self.sight.own].corner, slack, field.map.size());
        if leg.is_none() || self.is_early(field) || self.navigator.steps_left() < steps_left {
            self.got_on_at = field.time();
        }
        leg
    }

    fn obey(&mut self, field: &Battlefield, machine: &Machine) -> Controls {
        let tank = &field[self.sight.own];
        let is_stopped = self.hands.is_driving() && tank.last_move == Point::default();
        self.jammed_for = if is_stopped { self.jammed_for + Ticks(1) } else { Ticks(0) };
        match self.order {
            Order::Face { direction, fires } => self.hands.face(tank, direction, fires),
            Order::Swerve(way) => self.hands.drive(Some(way), false),
            Order::Travel { fires } => {
                let way = self.next_leg(field, machine).map(|(way, _)| way);
                if let Some(way) = way.filter(|_| self.is_early(field)) {
                    return self.hands.face(tank, way, false);
                }
                if let Some(way) = self
                    .objective
                    .shoots
                    .filter(|_| way.is_none() && self.navigator.route.rest.is_none())
                {
                    // A second shell would fly on through what the first has cleared.
                    let fires = tank.shells_in_flight == 0 && !self.objective.is_done(field);
                    return self.hands.face(tank, way, fires);
                }
                let is_concrete = |cell| field.map[cell] == Tile::Concrete;
                let is_walled = is_stopped
                    && field.faces_concrete(self.sight.own)
                    && self.next_cell().is_some_and(is_concrete);
                let fire = (fires || is_walled) && way == Some(tank.facing);
                self.hands.steer(way, fire, self.params.hesitation)
            }
        }
    }
}
