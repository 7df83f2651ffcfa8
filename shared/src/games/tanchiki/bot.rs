//! Where a bot goes in Tanchiki, and when it boosts.

use super::world::World;
use crate::{
    chance::Chance,
    games::battlefield::{
        Controls, Event, TankGame, TankKind,
        bot::{Crew, Foe, Machine, Navigator, Objective, STEP},
    },
    grid::{Distances, Edges, Size},
    map::Tile,
    playtest::{Bot, Hit, Playtestable, Position, Skill},
    units::{Length, Speed, Ticks},
};

/// From this speed on, driving past an enemy is safer than stopping to shoot it.
const HURRYING_SPEED: Speed = Speed(60);
/// Fewer green bushes than this never make up for a detour.
const BUSHES_WORTH_A_DETOUR: u32 = 4;

/// What a bot has learnt of the game.
#[derive(Clone, Copy, Debug)]
struct Habits {
    /// How many more steps it drives for the star.
    star_detour: usize,
    /// Whether it keeps to green bushes while red tanks are about.
    hides: bool,
    /// How many cells in front of an enemy's gun it steers round.
    gun_berth: usize,
    /// Whether it takes a short cut over open edges. Any bot crosses them if it must.
    cuts_over_edges: bool,
    /// With fewer steps than this left of its route it begins to boost.
    sprint_steps: usize,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => Self {
                star_detour: 0,
                hides: false,
                gun_berth: 0,
                cuts_over_edges: false,
                sprint_steps: 0,
            },
            Skill::Regular => Self {
                star_detour: 2,
                hides: true,
                gun_berth: 2,
                cuts_over_edges: false,
                sprint_steps: 5,
            },
            Skill::Expert => Self {
                star_detour: 4,
                hides: true,
                gun_berth: 7,
                cuts_over_edges: true,
                sprint_steps: usize::MAX,
            },
        }
    }
}

/// Makes for the finish.
pub struct Runner {
    crew: Crew,
    course: Course,
    is_boosting: bool,
}

impl Bot<World> for Runner {
    fn new(world: &World, skill: Skill, chance: Chance) -> Self {
        let crew = Crew::new(world.field(), skill, chance);
        let has_many_bushes = crew.chart().census().of(Tile::GreenBush) >= BUSHES_WORTH_A_DETOUR;
        let course = Course { habits: Habits::of(skill), wants_star: false, has_many_bushes };
        Self { crew, course, is_boosting: false }
    }

    fn input(&mut self, world: &World) -> Controls {
        let (rules, fuel) = (world.rules(), world.players()[0].fuel());
        let (has_fuel, sprint_steps) = (fuel > 0.05, self.course.habits.sprint_steps);
        // It lets the tank half fill again, rather than burn each drop as it comes.
        self.is_boosting = self.crew.steps_left() < sprint_steps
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
}

struct Course {
    habits: Habits,
    wants_star: bool,
    has_many_bushes: bool,
}

impl Course {
    fn plan(
        &mut self,
        world: &World,
        navigator: &mut Navigator,
        foes: &[Foe],
        chance: &mut Chance,
    ) -> Objective {
        let speed = world.rules().player_speed;
        let objective = Objective {
            lasts: speed
                .time_for(Length::CELL * 3)
                .clamp(Ticks::from_seconds(1.0), Ticks::from_seconds(2.0)),
            is_hurried: speed.0 >= HURRYING_SPEED.0,
            ..Objective::default()
        };
        self.weigh_ground(world, navigator, foes);
        if world.star().is_some_and(|star| self.wants_star && navigator.head_for(star)) {
            return objective;
        }
        if self.head_for_finish(world, navigator) {
            self.consider_star(world, navigator);
            return objective;
        }
        // The finish lies beyond the edges, and only a destroyed tank opens them.
        if let Some(quarry) = navigator.hunt(foes) {
            return objective.hunting(quarry);
        }
        navigator.explore(chance);
        objective
    }

    fn weigh_ground(&self, world: &World, navigator: &mut Navigator, foes: &[Foe]) {
        let seeks_bushes = self.habits.hides && foes.iter().any(|foe| foe.kind == TankKind::Red);
        navigator.set_cost(Tile::Concrete, Some(STEP + STEP / 2));
        navigator.set_cost(Tile::GreenBush, Some(if seeks_bushes { 1 } else { STEP }));
        navigator.seeks_bargains = seeks_bushes && self.has_many_bushes;
        navigator.edges =
            if self.habits.cuts_over_edges { world.field().edges() } else { Edges::Closed };
        for foe in foes {
            navigator.shun_gun_of(foe, self.habits.gun_berth);
        }
    }

    fn head_for_finish(&mut self, world: &World, navigator: &mut Navigator) -> bool {
        let (finish, edges) = (world.finish(), world.field().edges());
        if navigator.head_for(finish) {
            return true;
        }
        let has_another_way = navigator.edges != edges;
        self.habits.cuts_over_edges |= has_another_way;
        navigator.edges = edges;
        has_another_way && navigator.head_for(finish)
    }

    /// Turns from the route to the finish towards the star, if that is not much further.
    fn consider_star(&mut self, world: &World, navigator: &mut Navigator) {
        let Some(star) = world.star().filter(|_| world.rules().star_lives > 0) else { return };
        let (here, finish) = (navigator.here(), world.finish());
        let allowed = navigator.steps_left() + self.habits.star_detour;
        if (here.steps_to(star) + star.steps_to(finish)) as usize <= allowed {
            let legs =
                [(here, star), (star, finish)].map(|(from, to)| navigator.steps_between(from, to));
            self.wants_star = matches!(legs, [Some(there), Some(on)] if there + on <= allowed);
            navigator.head_for(if self.wants_star { star } else { finish });
        }
    }
}

impl Playtestable for World {
    type Bot = Runner;

    /// Two minutes, and three times the drive to the finish or round the rim, whichever is longer.
    fn time_limit(&self) -> Ticks {
        let (map, rim) = (self.field().map(), 2 * (self.extent().width + self.extent().height));
        let routes = Distances::new(map.size(), self.finish(), Edges::Closed, |cell| {
            !map[cell].is_permanent()
        });
        let steps = routes.steps(self.field().player_place().cell()).unwrap_or(0).max(rim as u32);
        Ticks::from_seconds(120.0) + self.rules().player_speed.time_for(Length::CELL) * (3 * steps)
    }

    fn load(&self) -> usize {
        self.field().load()
    }

    fn extent(&self) -> Size {
        self.field().map().size()
    }

    fn player_place(&self) -> Option<Position> {
        Some(self.field().player_place())
    }

    fn hit(event: &Event) -> Option<Hit> {
        event.hit()
    }
}
