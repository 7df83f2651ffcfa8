//! Where a bot goes in Tanchiki, and when it boosts.

mod agenda;
mod course;
mod habits;
mod stealth;

use course::Course;
use habits::Sneaks;

use super::{deploy::Deployment, level::Setup, world::World};
use crate::{
    chance::Chance,
    games::battlefield::{
        Controls, Event, Players, TankGame, TankId,
        bot::{Crew, Machine},
    },
    grid::{Cell, Distances, Edges, Size},
    playtest::{Bot, Cause, Hit, Playtestable, Position, Skill},
    text::Message,
    units::{Length, Ticks},
};

/// Makes for the finish.
pub struct Runner {
    crew: Crew,
    course: Course,
    is_boosting: bool,
}

impl Bot<World> for Runner {
    fn new(world: &World, seat: usize, skill: Skill, chance: Chance) -> Self {
        let crew = Crew::new(world.field(), TankId::of_seat(seat), skill, chance);
        let course = Course::new(world, seat, skill, crew.ground().map);
        Self { crew, course, is_boosting: false }
    }

    fn input(&mut self, world: &World) -> Controls {
        let (rules, fuel) = (world.rules(), world.players()[self.course.seat].fuel());
        let (has_fuel, sprint_steps) = (fuel > 0.05, self.course.habits.sprint_steps);
        // It lets the tank half fill again, rather than burn each drop as it comes.
        self.is_boosting = self.crew.steps_left() < sprint_steps
            && !self.crew.is_keeping_time()
            && if self.is_boosting { has_fuel } else { fuel > 0.5 };
        let can_dash = has_fuel && sprint_steps > 0;
        let speed = |boosts| if boosts { rules.boosted_speed() } else { rules.player_speed };
        let machine = Machine {
            speed: speed(self.is_boosting),
            dash: speed(can_dash),
            turn_time: rules.turn_time,
            shell_speed: rules.shell_speed,
            has_shells: true,
        };
        let controls = self.crew.controls(world.field(), &machine, |navigator, foes, chance| {
            self.course.plan(world, navigator, foes, chance)
        });
        let boost = if self.crew.is_swerving() { can_dash } else { self.is_boosting };
        Controls { boost, ..controls }
    }

    fn blindfold(&mut self) {
        self.crew.blindfold();
        self.course.habits.sneaks = Sneaks::Never;
    }
}

impl Playtestable for World {
    type Bot = Runner;

    fn starter(setup: &Setup) -> impl Fn(u64) -> Result<Self, Message> + Sync {
        let deployment = Deployment::new(setup, Players::One);
        move |seed| Ok(Self::deploy(deployment.as_ref().map_err(Message::clone)?, seed, None))
    }

    /// Two minutes, and three times the drive to the finish or round the rim, whichever is longer, and
    /// that of the solution if the level has objects.
    fn time_limit(&self) -> Ticks {
        let (map, rim) = (self.field().map(), 2 * (self.extent().width + self.extent().height));
        let passable = map.map(|tile| !tile.is_permanent());
        let base = self.field().player_place().cell();
        let mut routes = Distances::begun_at(map.size(), self.finish(), Edges::Closed);
        routes.reach(base, |cell| passable[cell]);
        let steps = routes.steps(base).unwrap_or(0).max(rim as u32);
        let solution = self.takes_thought().then(|| self.solution()).flatten();
        let errands = solution.iter().flat_map(|it| &it.routes).map(|route| route.steps() as u32);
        let steps = steps + errands.sum::<u32>();
        Ticks::from_seconds(120.0) + self.rules().player_speed.time_for(Length::CELL) * (3 * steps)
    }

    fn seats(&self) -> usize {
        self.players().len()
    }

    fn load(&self) -> usize {
        self.field().load()
    }

    fn extent(&self) -> Size {
        self.field().map().size()
    }

    #[inline]
    fn player_place(&self) -> Option<Position> {
        Some(self.field().player_place())
    }

    #[inline]
    fn hit(event: &Event) -> Option<Hit> {
        event.hit()
    }

    fn causes(&self) -> impl Iterator<Item = Cause> {
        let is_harm = |cause: &Cause| self.goals().unseen || !matches!(cause, Cause::Sighting(_));
        self.field().causes.iter().copied().filter(is_harm)
    }

    fn fought(&self) -> Vec<Cell> {
        let tanks = self.field().ids().map(|id| &self.field()[id]);
        tanks.filter(|tank| tank.hits_taken > 0).filter_map(|tank| tank.home).collect()
    }
}
