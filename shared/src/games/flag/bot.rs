//! Where a bot goes in Flag Defence.

use super::world::World;
use crate::{
    chance::Chance,
    games::battlefield::{
        Controls, Event, TankGame,
        bot::{Crew, Foe, Machine, Navigator, STEP, covers},
    },
    grid::{Cell, Direction, Distances, Edges, Size},
    map::{Map, Tile},
    playtest::{Bot, Mishap, Place, Skill, Subject},
    units::{Length, Percent, Ticks},
};

#[derive(Clone, Copy, Debug)]
struct Habits {
    /// How many steps from the flag it waits for an enemy, at most.
    leash: u32,
    /// With this share of its shells left it fetches the crate, if the flag can spare it.
    low_on_shells: Percent,
    head_on: u32,
    replans: Ticks,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Novice => {
                Self { leash: 14, low_on_shells: Percent(10), head_on: 0, replans: Ticks(60) }
            }
            Skill::Regular => {
                Self { leash: 10, low_on_shells: Percent(35), head_on: 4, replans: Ticks(48) }
            }
            Skill::Expert => {
                Self { leash: 8, low_on_shells: Percent(50), head_on: 4, replans: Ticks(35) }
            }
        }
    }
}

pub struct Sentry {
    crew: Crew,
    watch: Watch,
}

struct Watch {
    habits: Habits,
    to_flag: Option<Distances>,
}

impl Bot<World> for Sentry {
    fn new(world: &World, skill: Skill, chance: Chance) -> Self {
        let watch = Watch { habits: Habits::of(skill), to_flag: None };
        Self { crew: Crew::new(world.field(), skill, chance), watch }
    }

    fn input(&mut self, world: &World) -> Controls {
        let rules = world.rules();
        let machine = Machine {
            speed: rules.player_speed,
            dash: rules.player_speed,
            turn_time: rules.turn_time,
            shell_speed: rules.shell_speed,
            has_shells: world.defenders()[0].shells() > 0,
        };
        self.crew.controls(world.field(), &machine, |navigator, foes, _| {
            self.watch.plan(world, navigator, foes);
            self.watch.habits.replans
        })
    }
}

impl Watch {
    fn plan(&mut self, world: &World, navigator: &mut Navigator, foes: &[Foe]) {
        let (rules, flag, habits) = (world.rules(), world.flag(), self.habits);
        let to_flag = self.to_flag.get_or_insert_with(|| {
            let chart = navigator.chart();
            Distances::new(chart.size(), flag, Edges::Closed, |cell| !chart[cell].is_permanent())
        });
        let shells = world.defenders()[0].shells();
        navigator.set_cost(Tile::Concrete, (shells > 0).then_some(5 * STEP));
        for foe in foes {
            navigator.shun_gun_of(foe, 4, STEP);
        }
        let steps = |cell: Cell| to_flag.steps(cell).unwrap_or(1000);
        let foe_step = STEP * rules.player_speed.0 as u32 / rules.enemy_speed.0 as u32;
        let leader = foes.iter().min_by_key(|foe| steps(foe.cell));
        if let Some(cell) =
            world.shell_crate().filter(|_| shells <= habits.low_on_shells.of(rules.shells))
            && navigator.head_for(cell)
        {
            let errand = (navigator.steps_left() as u32 + steps(cell)) * STEP;
            let grace = leader.map_or(u32::MAX, |foe| steps(foe.cell) * foe_step);
            if shells == 0 || errand < grace + if shells < 5 { 10 * STEP } else { 0 } {
                return;
            }
        }
        let Some(leader) = leader else {
            navigator.head_for_best(|_, cell, _| Some(steps(cell).abs_diff(2) * 2 * STEP));
            return;
        };
        let onward = |&(cell, way): &(Cell, Direction)| {
            to_flag.way_from(cell, way).map(|way| (cell.step(way), way))
        };
        let path: Vec<(u32, Cell, Direction)> = (0..)
            .zip(std::iter::successors(Some((leader.cell, leader.facing)), onward))
            .filter(|&(_, (cell, _))| cell != flag && steps(cell) <= habits.leash)
            .map(|(nth, (cell, way))| (nth * foe_step, cell, way))
            .collect();
        let Some(&(soonest, ..)) = path.first() else {
            navigator.hunt(foes, 5);
            return;
        };
        navigator.head_for_best(|chart: &Map, post, drive| {
            let worth = |&(comes, cell, way): &(u32, Cell, Direction)| {
                let late = (drive + STEP).saturating_sub(comes);
                let head_on =
                    if cell.way_to(post) == Some(way) { habits.head_on * STEP } else { 0 };
                let close = if post.steps_to(cell) == 1 { STEP } else { 0 };
                (comes - soonest) / 2 + late * 3 + head_on + close
            };
            let covered = path.iter().filter(|&&(_, cell, _)| covers(chart, post, cell, 4));
            covered.map(worth).min().map(|worth| worth + steps(post).min(30) * 2)
        });
    }
}

impl Subject for World {
    type Bot = Sentry;

    /// Two minutes, and for each group of enemies the time to come in, roam and cross the field.
    fn time_limit(&self) -> Ticks {
        let (rules, Size { width, height }) = (self.rules(), self.extent());
        let crossing = rules.enemy_speed.time_for(Length::CELL * (width + height));
        let groups = rules.enemies.div_ceil(rules.enemies_at_once);
        Ticks::from_seconds(120.0)
            + rules.entry_period * rules.enemies
            + (rules.tank_pressure_time + crossing) * groups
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
