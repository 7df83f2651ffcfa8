//! The enemies: how they come in, drive and fire.

use std::sync::Arc;

use super::{
    rules::Rules,
    waves::{Arrival, AttackerKind, Group},
};
use crate::{
    chance::Chance,
    games::battlefield::{Battlefield, Event, Gait, Pilot, Tank, TankId, TankKind},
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
    arrivals: Arc<[Arrival]>,
    pub(super) sent: usize,
    /// The wave that has begun last.
    pub(super) wave: u32,
    next_at: Ticks,
}

impl Attack {
    pub(super) fn new(entries: Vec<Cell>, routes: Distances, arrivals: Vec<Arrival>) -> Self {
        let (attackers, arrivals) = (Vec::new(), arrivals.into());
        Self { entries, routes, attackers, arrivals, sent: 0, wave: 0, next_at: Ticks(0) }
    }

    pub(super) fn arrivals(&self) -> &[Arrival] {
        &self.arrivals
    }

    /// Those on the field and those still to come.
    pub(super) fn left(&self) -> u32 {
        (self.arrivals.len() - self.sent + self.attackers.len()) as u32
    }

    pub(super) fn forget_destroyed(&mut self, field: &Battlefield) {
        self.attackers.retain(|attacker| field[attacker.pilot.tank].is_alive());
    }

    /// The tank that has driven onto it.
    pub(super) fn taker_of(&self, flag: Cell, field: &Battlefield) -> Option<TankId> {
        let mut tanks = self.attackers.iter().map(|attacker| attacker.pilot.tank);
        tanks.find(|&tank| field.cell_of(tank) == flag && field[tank].is_alive())
    }

    pub(super) fn step(&mut self, field: &mut Battlefield, rules: &Rules, chance: &mut Chance) {
        if !field.are_enemies_frozen() {
            for attacker in &mut self.attackers {
                attacker.act(field, rules, chance, &self.routes);
            }
        }
        let Some(&Arrival { wave, group }) = self.arrivals.get(self.sent) else { return };
        if wave != self.wave && !self.attackers.is_empty() {
            self.next_at = field.time() + rules.wave_pause;
        } else if (self.attackers.len() as u32) < rules.enemies_at_once
            && self.next_at <= field.time()
        {
            if std::mem::replace(&mut self.wave, wave) != wave {
                field.events.push(Event::WaveBegan { wave });
            }
            self.send_in(group, field, rules);
        }
    }

    /// The entries take turns. One with no free cell at all loses its turn to the next.
    fn send_in(&mut self, group: Group, field: &mut Battlefield, rules: &Rules) {
        let now = field.time();
        self.next_at = now + rules.blocked_pause;
        let entry = group.entry.or_else(|| {
            self.entries.rotate_left(1);
            self.entries.last().copied()
        });
        let Some(cell) = entry.and_then(|entry| field.free_cell_near(entry)) else { return };
        let facing = field.ground().way_along(&self.routes, cell, Direction::Down);
        let armour = if group.kind == AttackerKind::Heavy { rules.heavy_armour } else { 0 };
        let tank = Tank {
            shielded_until: now + rules.entry_shield,
            loaded_at: now + rules.entry_shield,
            has_quick_gun: group.kind == AttackerKind::Gunner,
            carries: group.carries,
            home: entry,
            ..Tank::new(group.kind.tank_kind(), cell, facing.unwrap_or(Direction::Down), armour + 1)
        };
        self.attackers.push(Attacker {
            pilot: Pilot::new(field.send_in(tank)),
            came_at: now,
            presses: false,
            chooses_at: now,
            aimed_for: Ticks(0),
        });
        self.sent += 1;
        self.next_at = now + group.spacing.unwrap_or(rules.entry_period);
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
        let is_fast = field[id].kind == TankKind::Fast;
        let gait = Gait {
            speed: if is_fast {
                rules.enemy_speed.share(rules.fast_speed)
            } else {
                rules.enemy_speed
            },
            turn_period: rules.enemy_turn_period,
            blocked_pause: rules.blocked_pause,
        };
        let faces_concrete = |field: &Battlefield| field.faces_concrete(id);
        if self.presses {
            let way = field.ground().way_along(routes, field.cell_of(id), field[id].facing);
            self.pilot.pursue(field, gait, chance, way, faces_concrete);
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
