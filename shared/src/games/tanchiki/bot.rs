//! Where a bot goes in Tanchiki, and when it boosts.

use super::world::World;
use crate::{
    chance::Chance,
    game::Game,
    games::battlefield::{
        Controls, Event, TankGame, TankKind,
        bot::{Crew, Foe, Machine, Navigator, STEP},
    },
    grid::{Cell, Edges, Size},
    map::Tile,
    playtest::{Bot, Mishap, Place, Skill, Subject},
    units::{Length, Speed, Ticks},
};

/// What a bot has learnt of the game.
#[derive(Clone, Copy, Debug)]
struct Habits {
    /// How many more steps it will drive for the star.
    star_detour: usize,
    /// The same to be hidden from red tanks for a cell.
    bush_detour: u32,
    /// How many cells in front of an enemy's gun it steers round.
    gun_berth: usize,
    /// Whether it takes a short cut over open edges. Any bot crosses them if it must.
    cuts_over_edges: bool,
    /// The share of its fuel that it keeps for dodging, if it boosts at all.
    fuel_reserve: Option<f32>,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => Self {
                star_detour: 0,
                bush_detour: 0,
                gun_berth: 0,
                cuts_over_edges: false,
                fuel_reserve: None,
            },
            Skill::Regular => Self {
                star_detour: 2,
                bush_detour: 2,
                gun_berth: 2,
                cuts_over_edges: true,
                fuel_reserve: Some(0.0),
            },
            Skill::Expert => Self {
                star_detour: 6,
                bush_detour: 2,
                gun_berth: 5,
                cuts_over_edges: true,
                fuel_reserve: Some(0.3),
            },
        }
    }
}

pub struct Runner {
    crew: Crew,
    course: Course,
    is_boosting: bool,
}

struct Course {
    habits: Habits,
    wants_star: bool,
}

impl Bot<World> for Runner {
    fn new(world: &World, skill: Skill, chance: Chance) -> Self {
        let course = Course { habits: Habits::of(skill), wants_star: false };
        Self { crew: Crew::new(world.field(), skill, chance), course, is_boosting: false }
    }

    fn input(&mut self, world: &World) -> Controls {
        let (rules, fuel) = (world.rules(), world.players()[0].fuel());
        let reserve = self.course.habits.fuel_reserve;
        let boosted = Speed(rules.boost_speed.of(rules.player_speed.0 as u32) as i32);
        let machine = Machine {
            speed: rules.player_speed,
            dash: if reserve.is_some() && fuel > 0.1 { boosted } else { rules.player_speed },
            turn_time: rules.turn_time,
            shell_speed: rules.shell_speed,
            has_shells: true,
        };
        let controls = self.crew.controls(world.field(), &machine, |navigator, foes, chance| {
            self.course.plan(world, navigator, foes, chance);
            rules.player_speed.time_for(Length::CELL * 3).min(Ticks::from_seconds(2.0))
        });
        self.is_boosting = reserve
            .is_some_and(|reserve| fuel > reserve + if self.is_boosting { 0.1 } else { 0.5 });
        let dashes = reserve.is_some() && self.crew.is_swerving();
        Controls { boost: self.is_boosting || dashes, ..controls }
    }
}

impl Course {
    fn plan(
        &mut self,
        world: &World,
        navigator: &mut Navigator,
        foes: &[Foe],
        chance: &mut Chance,
    ) {
        let (field, finish) = (world.field(), world.finish());
        navigator.set_cost(Tile::Concrete, Some(STEP + STEP / 2));
        let is_hunted = foes.iter().any(|foe| foe.kind == TankKind::Red);
        navigator.set_cost(
            Tile::GreenBush,
            Some(if is_hunted && self.habits.bush_detour > 0 { 1 } else { STEP }),
        );
        for foe in foes {
            navigator.shun_gun_of(foe, self.habits.gun_berth, STEP);
        }
        navigator.keep_within_edges(!self.habits.cuts_over_edges, field);
        if let Some(star) = world.star().filter(|_| self.wants_star)
            && navigator.head_for(star)
        {
            return;
        }
        let mut has_a_way = navigator.head_for(finish);
        if !has_a_way && !self.habits.cuts_over_edges && field.edges() == Edges::Open {
            navigator.keep_within_edges(false, field);
            has_a_way = navigator.head_for(finish);
        }
        if !has_a_way {
            // Only a destroyed tank opens the edges.
            let size = field.map().size();
            let anywhere = Cell::new(
                chance.below(size.width as u32) as i32,
                chance.below(size.height as u32) as i32,
            );
            _ = navigator.hunt(foes, 5) || navigator.head_for(anywhere);
            return;
        }
        if let Some(star) = world.star().filter(|_| world.rules().star_lives > 0) {
            let direct = navigator.steps_left();
            let onward = star.steps_to(finish) as usize;
            let allowed = direct + self.habits.star_detour;
            if navigator.here().steps_to(star) as usize + onward <= allowed {
                self.wants_star =
                    navigator.head_for(star) && navigator.steps_left() + onward <= allowed;
                if !self.wants_star {
                    navigator.head_for(finish);
                }
            }
        }
    }
}

impl Subject for World {
    type Bot = Runner;

    /// Two minutes, and the time to drive three times round the field's rim.
    fn time_limit(&self) -> Ticks {
        let Size { width, height } = self.extent();
        let rim = Length::CELL * 2 * (width + height);
        Ticks::from_seconds(120.0) + self.rules().player_speed.time_for(rim) * 3
    }

    fn extent(&self) -> Size {
        self.field().map().size()
    }

    fn player_place(&self) -> Place {
        self.field().player_place()
    }

    fn mishap(event: &Event) -> Option<Mishap> {
        event.mishap()
    }
}
