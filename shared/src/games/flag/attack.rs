//! The enemies: how they come in, drive and fire.

use super::rules::Rules;
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Gait, Pilot, Tank, TankKind},
    grid::{Cell, Direction, Distances},
    units::Ticks,
};

#[derive(Clone, Debug, PartialEq)]
struct Attacker {
    pilot: Pilot,
    came_at: Ticks,
    /// Whether it heads for the flag, until it `chooses_at`.
    presses: bool,
    chooses_at: Ticks,
    aimed_for: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Attack {
    entries: Vec<Cell>,
    /// To the flag, through concrete too.
    pub(super) routes: Distances,
    attackers: Vec<Attacker>,
    sent: u32,
    next_at: Ticks,
}

impl Attack {
    pub(super) fn new(entries: Vec<Cell>, routes: Distances) -> Self {
        Self { entries, routes, attackers: Vec::new(), sent: 0, next_at: Ticks(0) }
    }

    pub(super) fn destroyed(&self) -> u32 {
        self.sent - self.attackers.len() as u32
    }

    pub(super) fn forget_destroyed(&mut self, field: &Battlefield) {
        self.attackers.retain(|attacker| field[attacker.pilot.tank].is_alive());
    }

    pub(super) fn has_taken(&self, flag: Cell, field: &Battlefield) -> bool {
        self.attackers.iter().any(|attacker| field.cell_of(attacker.pilot.tank) == flag)
    }

    pub(super) fn step(&mut self, field: &mut Battlefield, rules: &Rules, chance: &mut Chance) {
        for attacker in &mut self.attackers {
            attacker.act(field, rules, chance, &self.routes);
        }
        let has_room =
            self.sent < rules.enemies && (self.attackers.len() as u32) < rules.enemies_at_once;
        if has_room && self.next_at <= field.time() {
            self.send_in(field, rules);
        }
    }

    /// The entries take turns. One with no free cell at all loses its turn to the next.
    fn send_in(&mut self, field: &mut Battlefield, rules: &Rules) {
        let now = field.time();
        self.next_at = now + rules.blocked_pause;
        let cell = self.entries.first().and_then(|&entry| field.free_cell_near(entry));
        self.entries.rotate_left(1);
        let Some(cell) = cell else { return };
        let facing = self.routes.way_from(cell, Direction::Down).unwrap_or(Direction::Down);
        let tank = Tank {
            shielded_until: now + rules.entry_shield,
            loaded_at: now + rules.entry_shield,
            ..Tank::new(TankKind::Yellow, cell, facing, 1)
        };
        self.attackers.push(Attacker {
            pilot: Pilot::new(field.send_in(tank)),
            came_at: now,
            presses: false,
            chooses_at: now,
            aimed_for: Ticks(0),
        });
        (self.sent, self.next_at) = (self.sent + 1, now + rules.entry_period);
    }
}

impl Attacker {
    fn act(
        &mut self,
        field: &mut Battlefield,
        rules: &Rules,
        chance: &mut Chance,
        routes: &Distances,
    ) {
        let (id, now) = (self.pilot.tank, field.time());
        if self.chooses_at <= now {
            const CERTAIN: u64 = 1000;
            self.chooses_at = now + rules.enemy_turn_period;
            let age = now.0 - self.came_at.0;
            let share = |time: u32, whole: Ticks| CERTAIN * u64::from(time) / u64::from(whole.0);
            self.presses = u64::from(chance.below(CERTAIN as u32))
                < share(age, rules.tank_pressure_time) + share(now.0, rules.game_pressure_time);
        }
        let gait = Gait {
            speed: rules.enemy_speed,
            turn_period: rules.enemy_turn_period,
            blocked_pause: rules.blocked_pause,
        };
        let faces_concrete = |field: &Battlefield| field.faces_concrete(id);
        if self.presses {
            self.pilot.pursue(field, gait, chance, routes, faces_concrete);
        } else {
            self.pilot
                .roam(field, gait, chance, |field| field.is_loaded(id) && faces_concrete(field));
        }
        let aims = field.is_loaded(id) && field.sees_a_player(id);
        self.aimed_for = if aims { self.aimed_for + Ticks(1) } else { Ticks(0) };
        if self.aimed_for > rules.enemy_aim_time
            || (field.is_loaded(id) && field.faces_concrete(id))
        {
            field.fire(id, rules.enemy_reload);
        }
    }
}
