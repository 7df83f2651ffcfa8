//! How a bot gets past guards and patrols.

use super::habits::{Habits, Sneaks};
use crate::{
    chance::Chance,
    game::Game,
    games::{
        battlefield::{
            Stance, TankGame, TankId,
            bot::{Foe, Navigator, Objective, POST_RANGE, STEP, Timetable, covers},
        },
        objects::line_of_sight,
        tanchiki::{World, enemy::Enemy, watch::Pose},
    },
    grid::Cell,
    map::Tile,
    units::Ticks,
};

/// Nothing further off can see as far as it plans, in any but a very odd level.
const FURTHEST_WATCHER: i32 = 64;

pub(super) struct Stealth<'a> {
    world: &'a World,
    /// Missing if nobody is watching, or the bot does not care.
    timetable: Option<Timetable>,
}

impl<'a> Stealth<'a> {
    /// It also has `navigator` shun what guards look at, in case there is no way that is never seen.
    pub(super) fn new(
        world: &'a World,
        seat: usize,
        habits: Habits,
        navigator: &mut Navigator,
        chance: &mut Chance,
    ) -> Self {
        let (field, now) = (world.field(), world.time());
        let is_near = |enemy: &&Enemy| {
            field.cell_of(enemy.pilot.tank).rings_to(navigator.here()) <= FURTHEST_WATCHER
        };
        let watchers: Vec<&Enemy> =
            world.enemies.iter().filter(|it| it.is_looking(field)).filter(is_near).collect();
        let is_too_late = watchers.iter().any(|it| field[it.pilot.tank].stance == Stance::Alarmed);
        let sneaks = match habits.sneaks {
            Sneaks::Never => false,
            Sneaks::IfTheGoalAsks => world.goals().unseen,
            Sneaks::UntilSeen => world.goals().unseen || !is_too_late,
        };
        if watchers.is_empty() || !sneaks {
            return Self { world, timetable: None };
        }
        let pace = (world.rules().player_speed, world.rules().turn_time);
        let mut timetable = Timetable::new(field, TankId::of_seat(seat), pace);
        let error = habits.timing_error;
        for watcher in watchers {
            let thaws_at = field.frozen_until().max(now);
            // It takes the patrol to be this much ahead of where it is, or behind.
            let (mut time, mut ahead) = (thaws_at + Ticks(chance.below(2 * error.0 + 1)), Ticks(0));
            for Pose { cell, facing, lasts } in watcher.forecast(field) {
                let seen = line_of_sight(field.map(), (cell, facing), watcher.orders.sight);
                let seen = seen.filter(|&cell| field.map()[cell] != Tile::GreenBush);
                let from = if ahead == Ticks(0) { thaws_at } else { time - error };
                if lasts == Ticks(u32::MAX) {
                    seen.clone().for_each(|cell| navigator.shun(cell, 8 * STEP));
                    timetable.keep_out([cell].into_iter(), now, lasts);
                }
                (time, ahead) = (time + lasts, ahead + lasts);
                timetable.keep_out(seen.chain([cell]), from, time - error);
                if time > timetable.horizon() {
                    break;
                }
            }
        }
        Self { world, timetable: Some(timetable) }
    }

    /// Makes the navigator's route one that is not seen, if it can. Returns whether it could.
    pub(super) fn passes(&self, navigator: &mut Navigator) -> bool {
        self.timetable.as_ref().is_none_or(|timetable| navigator.keep_to(timetable))
    }

    /// As [`Navigator::hunt`], but from a cell that nobody watches if there is one.
    pub(super) fn hunt<'f>(&self, navigator: &mut Navigator, foes: &'f [Foe]) -> Option<&'f Foe> {
        self.ambush(navigator, foes).or_else(|| navigator.hunt(foes))
    }

    /// Plans a route to a cell that is never watched, and that has one of `foes` in line now or on its round.
    fn ambush<'f>(&self, navigator: &mut Navigator, foes: &'f [Foe]) -> Option<&'f Foe> {
        let (timetable, field) = (self.timetable.as_ref()?, self.world.field());
        let haunts: Vec<(&Foe, Cell)> = (foes.iter())
            .filter_map(|foe| {
                Some((foe, self.world.enemies.iter().find(|it| it.pilot.tank == foe.id)?))
            })
            .flat_map(|(foe, enemy)| {
                enemy.forecast(field).step_by(2).take(24).map(move |pose| (foe, pose.cell))
            })
            .collect();
        let quarry = |post| {
            let mut covered =
                haunts.iter().filter(|&&(_, cell)| covers(field.map(), post, cell, POST_RANGE));
            covered.next().map(|&(foe, _)| foe).filter(|_| !timetable.is_ever_watched(post))
        };
        let is_found = navigator.head_for_best(|_, post, _| quarry(post).map(|_| 0));
        quarry(navigator.destination()).filter(|_| is_found && navigator.keep_to(timetable))
    }

    /// For a route that will be seen. Where that loses the game, it goes for a watcher instead.
    pub(super) fn force_way(
        &self,
        navigator: &mut Navigator,
        foes: &[Foe],
        objective: Objective,
    ) -> Objective {
        if !self.world.goals().unseen {
            return objective;
        }
        let (field, ahead): (_, Vec<Cell>) =
            (self.world.field(), navigator.cells_ahead().collect());
        let bars_way = |foe: &&Foe| {
            let enemy = self
                .world
                .enemies
                .iter()
                .find(|it| it.pilot.tank == foe.id && it.is_looking(field));
            enemy.is_some_and(|it| {
                it.cells_in_sight(field).chain([foe.cell]).any(|cell| ahead.contains(&cell))
            })
        };
        let barring: Vec<Foe> = foes.iter().filter(bars_way).copied().collect();
        navigator.keeps_to_firm_ground = true;
        let idle = Objective { target: None, shoots: None, ..objective };
        if let Some(quarry) = self.ambush(navigator, &barring) {
            return idle.hunting(quarry);
        }
        // A green bush may yet come up in the right place.
        if !navigator.head_for_best(|_, cell, _| {
            (!self.timetable.as_ref()?.is_ever_watched(cell)).then_some(0)
        }) || !self.passes(navigator)
        {
            navigator.head_for(navigator.here());
        }
        idle
    }
}
