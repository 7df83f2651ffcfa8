//! What a bot sees: no more than the screen shows, and a little late.

use std::mem;

use super::params::BotParams;
use crate::{
    chance::Chance,
    games::{
        battlefield::{Battlefield, Point, Shell, Stance, TankId, TankKind},
        objects::Signal,
    },
    grid::{Cell, Direction},
    units::{Length, Ticks},
};

/// A field with a longer side scrolls in the smallest window.
const LONGEST_SIDE_SHOWN_WHOLE: i32 = 45;
/// How much of a field that scrolls shows on each side of the player.
const HALF_VIEW: Cell = Cell::new(13, 9);

/// The top left and bottom right of the cells that are on a player's screen.
pub(super) fn view(field: &Battlefield, own: TankId) -> (Cell, Cell) {
    let size = field.map.size();
    if size.width.max(size.height) <= LONGEST_SIDE_SHOWN_WHOLE {
        return (Cell::default(), size.last_cell());
    }
    let here = field.cell_of(own);
    (size.clamp(here - HALF_VIEW), size.clamp(here + HALF_VIEW))
}

/// An enemy, where the bot believes it to be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Foe {
    pub(crate) id: TankId,
    pub(crate) kind: TankKind,
    pub(crate) cell: Cell,
    pub(crate) facing: Direction,
    pub(crate) stance: Stance,
    pub(crate) gives: Option<Signal>,
    pub(super) centre: Point,
    /// How it moves in a step.
    pub(super) pace: Point,
    pub(super) lives: u32,
    pub(super) shielded_until: Ticks,
}

/// With more lives than this, an enemy takes longer to destroy than to drive past.
const MOST_LIVES_WORTH_A_FIGHT: u32 = 8;

impl Foe {
    /// Whether fighting it is a waste, unless it is in the way or must be destroyed.
    pub(crate) fn is_best_left_alone(&self) -> bool {
        self.lives > MOST_LIVES_WORTH_A_FIGHT || self.stance.is_calm()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sight {
    /// The bot's tank.
    pub(super) own: TankId,
    /// From the look before the last, moved on as if they had kept their course.
    pub(super) foes: Vec<Foe>,
    /// From the last look, which has yet to sink in.
    fresh: Vec<Foe>,
    /// The enemies' shells that it has had time to notice.
    pub(super) shells: Vec<Shell>,
    /// Whether it minds shells and its flanks just now.
    pub(super) is_alert: bool,
    mood_lasts_until: Ticks,
    pub(super) is_blind: bool,
}

impl Sight {
    pub(super) fn new(own: TankId) -> Self {
        let (foes, fresh, shells, is_alert, mood_lasts_until) = Default::default();
        Self { own, foes, fresh, shells, is_alert, mood_lasts_until, is_blind: false }
    }

    pub(super) fn look(&mut self, field: &Battlefield, params: &BotParams, chance: &mut Chance) {
        if self.is_blind {
            return;
        }
        let (now, (first, last)) = (field.time(), view(field, self.own));
        if self.mood_lasts_until <= now {
            self.is_alert = chance.happens(params.alertness);
            self.mood_lasts_until = now + Ticks::from_seconds(1.0);
        }
        mem::swap(&mut self.foes, &mut self.fresh);
        self.foes.retain(|foe| field[foe.id].is_alive());
        let slip = params.aim_error - Length(chance.below(2 * params.aim_error.0 as u32) as i32);
        for foe in &mut self.foes {
            let lead = |pace: Length| pace * params.lead.0 as i32 / 100;
            foe.pace = Point { x: lead(foe.pace.x), y: lead(foe.pace.y) };
            foe.centre = foe.centre + foe.pace * params.glance.0 as i32 + Point::diagonal(slip);
        }

        let enemies = field.ids().filter(|&id| field[id].is_alive() && field[id].kind.is_enemy());
        let foes = enemies.map(|id| Foe {
            id,
            kind: field[id].kind,
            cell: field.cell_of(id),
            facing: field[id].facing,
            stance: field[id].stance,
            gives: field[id].gives,
            centre: field.wrap(field[id].centre()),
            pace: field[id].last_move,
            lives: field[id].lives,
            shielded_until: field[id].shielded_until,
        });
        self.fresh.clear();
        self.fresh.extend(foes.filter(|foe| foe.cell.is_within(first, last)));

        let is_noticed = |shell: &&Shell| {
            shell.fired_by.is_enemy()
                && shell.fired_at + params.glance <= now
                && shell.centre.cell().is_within(first, last)
        };
        self.shells.clear();
        self.shells.extend(field.shells().iter().filter(|_| self.is_alert).filter(is_noticed));
    }
}
