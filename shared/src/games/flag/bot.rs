//! Where a bot goes in Flag Defence.

use super::{check::attack_routes, defender::Defender, rules::Rules, world::World};
use crate::{
    chance::Chance,
    game::Game,
    games::{
        battlefield::{
            Controls, Event, TankGame, TankId,
            bot::{Crew, Foe, Machine, Navigator, Objective, POST_RANGE, STEP, covers},
        },
        objects::Thing,
    },
    grid::{Cell, Direction, Distances, Size},
    map::{Map, Tile},
    playtest::{Bot, Cause, Hit, Playtestable, Position, Skill},
    units::{Length, Percent, Speed, Ticks},
};

/// How many steps from the flag it goes to meet an enemy, at most.
const LEASH: u32 = 12;
/// How often it thinks again about the enemies' ways, on a field that it cannot see all at once.
const RECKONING_PERIOD: Ticks = Ticks::from_seconds(10.0);

/// What a bot has learnt of the game.
#[derive(Clone, Copy, Debug)]
struct Habits {
    /// With this share of its shells left it fetches the crate, if the flag can spare it.
    low_on_shells: Percent,
    /// How many more steps it drives to meet an enemy from the side, rather than head-on.
    flanking_steps: u32,
    /// What it allows for stopping and aiming, in the units of what its driving costs.
    settling: u32,
    /// How long it keeps to a plan.
    plan_time: Ticks,
    /// How many steps it drives for a pickup, while no enemy is near the flag.
    pickup_reach: i32,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        let (low_on_shells, flanking_steps, settling, plan_seconds, pickup_reach) = match skill {
            Skill::Novice => (Percent(10), 7, 2 * STEP, 1.0, 3),
            Skill::Regular => (Percent(35), 8, 2 * STEP, 0.8, 7),
            Skill::Expert => (Percent(50), 3, STEP, 0.55, 10),
        };
        Self {
            low_on_shells,
            flanking_steps,
            settling,
            pickup_reach,
            plan_time: Ticks::from_seconds(plan_seconds),
        }
    }
}

/// Lies in wait for the enemy that is nearest to the flag.
pub struct Sentry {
    crew: Crew,
    watch: Watch,
}

impl Bot<World> for Sentry {
    fn new(world: &World, seat: usize, skill: Skill, chance: Chance) -> Self {
        let crew = Crew::new(world.field(), TankId::of_seat(seat), skill, chance);
        let Size { width, height } = world.extent();
        let patience =
            time_to_come(world.rules(), (width + height) as u32) + world.rules().entry_period;
        let watch = Watch {
            seat,
            habits: Habits::of(skill),
            to_flag: attack_routes(crew.ground(), world.flag()),
            reckoned_on: crew.ground().map.clone(),
            reckoned_at: Ticks(0),
            waits_until: patience,
            patience,
        };
        Self { crew, watch }
    }

    fn input(&mut self, world: &World) -> Controls {
        let rules = world.rules();
        let machine = Machine {
            speed: rules.player_speed,
            dash: rules.player_speed,
            turn_time: rules.turn_time,
            shell_speed: rules.shell_speed,
            has_shells: self.watch.shells(world) > 0,
        };
        self.crew.controls(world.field(), &machine, |navigator, foes, chance| {
            self.watch.plan(world, navigator, foes, chance)
        })
    }
}

/// A cell that an enemy is expected to drive through.
#[derive(Clone, Copy)]
struct Passage {
    cell: Cell,
    heading: Direction,
    /// When, in the units of what the bot's own driving costs.
    due: u32,
}

struct Watch {
    seat: usize,
    habits: Habits,
    /// The enemies' ways over the terrain that it has seen.
    to_flag: Distances,
    reckoned_on: Map,
    reckoned_at: Ticks,
    /// Unless it sees an enemy before this, they cannot be coming, and it goes looking for them.
    waits_until: Ticks,
    patience: Ticks,
}

impl Watch {
    fn plan(
        &mut self,
        world: &World,
        navigator: &mut Navigator,
        foes: &[Foe],
        chance: &mut Chance,
    ) -> Objective {
        if world.time() - self.reckoned_at > RECKONING_PERIOD {
            self.reckon(world, navigator);
        }
        // Each wall that it shoots away costs a shell and opens a way for the enemies.
        navigator.set_cost(Tile::Concrete, (self.shells(world) > 0).then_some(5 * STEP));
        for foe in foes {
            navigator.shun_gun_of(foe, 4);
        }
        let has_given_up = self.waits_until < world.time();
        if !foes.is_empty() && !has_given_up {
            self.waits_until = world.time() + self.patience;
        }
        let leader = self.leader(world, foes);
        let objective = Objective {
            lasts: self.habits.plan_time,
            mark: leader.map(|foe| foe.id),
            ..Objective::default()
        };
        if self.fetch_shells(world, navigator, leader) {
            return objective;
        }
        let has_time = leader.is_none_or(|foe| self.steps_to_flag(foe.cell) > LEASH / 2);
        let reach = if has_time { self.habits.pickup_reach } else { 1 };
        let target =
            navigator.head_for_object(reach, |thing| matches!(thing, Thing::Pickup { .. }));
        if target.is_some() {
            return Objective { target, ..objective };
        }
        let passages = leader.map(|leader| self.passages(world, leader)).unwrap_or_default();
        if !passages.is_empty() && self.intercept(world, navigator, &passages) {
            let covered =
                |cell: &Cell| covers(navigator.chart(), navigator.destination(), *cell, POST_RANGE);
            return Objective {
                watches: passages.iter().map(|next| next.cell).find(covered),
                ..objective
            };
        }
        if let Some(quarry) = navigator.hunt(foes) {
            return objective.hunting(quarry);
        }
        // The enemies that it sees are out of reach, perhaps behind a door.
        if let Some((cell, shoots)) = foes.first().and_then(|_| navigator.head_for_giver()) {
            return Objective { target: Some(cell), shoots, ..objective };
        }
        let is_near_flag = |cell| self.steps_to_flag(cell) <= LEASH / 2;
        if has_given_up || !navigator.head_for_best(|_, cell, _| is_near_flag(cell).then_some(0)) {
            navigator.explore(chance);
        }
        objective
    }

    fn reckon(&mut self, world: &World, navigator: &Navigator) {
        if self.reckoned_on != *navigator.chart() {
            self.to_flag = attack_routes(navigator.ground(), world.flag());
            self.reckoned_on.clone_from(navigator.chart());
        }
        self.reckoned_at = world.time();
    }

    fn shells(&self, world: &World) -> u32 {
        world.defenders()[self.seat].shells()
    }

    /// The enemy that is nearest to the flag, or the next one if the other player is nearer to that.
    fn leader<'a>(&self, world: &World, foes: &'a [Foe]) -> Option<&'a Foe> {
        let mut by_urgency: Vec<&Foe> = foes.iter().collect();
        by_urgency.sort_by_key(|foe| self.steps_to_flag(foe.cell));
        let (field, &first) = (world.field(), by_urgency.first()?);
        let steps = |seat| {
            let tank = TankId::of_seat(seat);
            (field.cell_of(tank).steps_to(first.cell), seat)
        };
        let mut others =
            (0..field.players().len()).filter(|&seat| field.players()[seat].is_alive());
        let is_seen_to = others.any(|seat| steps(seat) < steps(self.seat));
        by_urgency.get(usize::from(is_seen_to)).copied().or(Some(first))
    }

    /// Heads for the crate if it needs shells and can be back in time. Returns whether it does.
    fn fetch_shells(&self, world: &World, navigator: &mut Navigator, leader: Option<&Foe>) -> bool {
        let shells = self.shells(world);
        // A crate refills both players, and may be out of reach of the one who needs it.
        let in_play =
            world.defenders().iter().filter(|it| world.field()[it.driver.tank].is_alive());
        let fewest = in_play.map(Defender::shells).min().unwrap_or(shells);
        let is_low = fewest <= self.habits.low_on_shells.of(world.rules().magazine);
        let Some(cell) = world.shell_crate().filter(|&cell| is_low && navigator.head_for(cell))
        else {
            return false;
        };
        // The fewer shells it has, the less it can do at the flag, and the more it dares.
        let trip = (navigator.steps_left() as u32 + self.steps_to_flag(cell) + shells.min(12))
            .saturating_sub(9);
        shells == 0
            || leader.is_none_or(|foe| {
                trip * STEP
                    < self.steps_to_flag(foe.cell) * step_at(world.rules().enemy_speed, world)
            })
    }

    /// The end of an enemy's way, should it head for the flag now.
    fn passages(&self, world: &World, foe: &Foe) -> Vec<Passage> {
        let step = step_at(world.rules().enemy_speed, world);
        (0..)
            .zip(self.to_flag.walk_from(foe.cell, foe.facing))
            .map(|(nth, (cell, heading))| Passage { cell, heading, due: nth * step })
            .filter(|passage| (1..=LEASH).contains(&self.steps_to_flag(passage.cell)))
            .collect()
    }

    /// Heads for a post from which it can shoot the enemy soon, and is there before it.
    fn intercept(&self, world: &World, navigator: &mut Navigator, passages: &[Passage]) -> bool {
        let shell_step = step_at(world.rules().shell_speed, world);
        navigator.head_for_best(|chart: &Map, post, drive| {
            let cost = |&Passage { cell, heading, due }: &Passage| {
                let flight = post.steps_to(cell) as u32 * shell_step;
                let lateness = (drive + self.habits.settling + flight).saturating_sub(due);
                let is_head_on = cell.way_to(post) == Some(heading);
                let risk = u32::from(is_head_on) * self.habits.flanking_steps
                    + u32::from(post.steps_to(cell) == 1);
                let wait = self.steps_to_flag(passages[0].cell) - self.steps_to_flag(cell);
                wait * (STEP + STEP / 2) + 3 * lateness + risk * STEP
            };
            let covered =
                passages.iter().filter(|passage| covers(chart, post, passage.cell, POST_RANGE));
            Some(covered.map(cost).min()? + 2 * self.steps_to_flag(post).min(3 * LEASH))
        })
    }

    /// With no way at all, more than any way takes.
    fn steps_to_flag(&self, cell: Cell) -> u32 {
        self.to_flag.steps(cell).unwrap_or(1 << 18)
    }
}

/// The time that a cell takes at this speed, in the units of what the bot's own driving costs.
fn step_at(speed: Speed, world: &World) -> u32 {
    STEP * world.rules().player_speed.0 as u32 / speed.0 as u32
}

/// How long an enemy may roam, and then take to drive this many steps.
fn time_to_come(rules: &Rules, steps: u32) -> Ticks {
    rules.tank_pressure_time + rules.enemy_speed.time_for(Length::CELL) * steps
}

impl Playtestable for World {
    type Bot = Sentry;

    /// Two minutes, and the time for the enemies to enter, and for each group and one more to come.
    fn time_limit(&self) -> Ticks {
        let (rules, Size { width, height }) = (self.rules(), self.extent());
        let (map, across) = (self.field().map(), (width + height) as u32);
        let routes = attack_routes(self.field().ground(), self.flag());
        let steps =
            map.find(Tile::Entry).filter_map(|entry| routes.steps(entry)).fold(across, u32::max);
        let waves = self.wave().map_or(0, |(_, waves)| waves);
        let groups = self.enemies().div_ceil(rules.enemies_at_once) + waves;
        let spacings =
            self.attack.arrivals().iter().map(|it| it.group.spacing.unwrap_or(rules.entry_period));
        spacings.fold(Ticks::from_seconds(120.0), |sum, spacing| sum + spacing)
            + rules.wave_pause * waves
            + time_to_come(rules, steps) * (groups + 1)
    }

    fn seats(&self) -> usize {
        self.defenders().len()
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
        self.field().causes.iter().copied()
    }
}
