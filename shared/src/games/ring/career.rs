//! The 170 levels played one after another.

use serde::{Deserialize, Serialize};

use super::{
    bonus::{Bonus, BonusKind},
    equipment::Equipment,
    generate::LEVELS_IN_A_STAGE,
    geometry::Metres,
    level::Setup,
    rules::Rules,
    world::World,
};
use crate::{
    game::{Game, Outcome},
    text::Message,
};

/// How far from the station the armour lies that the last level's last tank has left.
const LEGACY_DISTANCES: (Metres, Metres) = (Metres(200.0), Metres(500.0));

/// A career between two levels. Its fields are part of the saved format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Career {
    /// The level to play next. Past the last, the career is complete.
    number: u32,
    pub equipment: Equipment,
    extra_tanks: u32,
    /// As it was when the stage began, for when the career is lost.
    stage_equipment: Equipment,
}

impl Default for Career {
    fn default() -> Self {
        let equipment = Equipment::new(&Rules::default());
        Self { number: 1, stage_equipment: equipment.clone(), equipment, extra_tanks: 0 }
    }
}

impl Career {
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn is_complete(&self) -> bool {
        self.number > *Setup::NUMBERS.end()
    }

    pub fn start_level(&mut self, seed: u64) -> Result<World, Message> {
        let setup = Setup::numbered(self.number)?;
        self.equipment.top_up(&setup.rules());
        if self.number == self.first_of_stage() {
            self.stage_equipment = self.equipment.clone();
        }
        let mut world = World::start_with(&setup, self.equipment.clone(), self.extra_tanks, seed)?;
        if self.number > 1 {
            let at = world.place_around_player(LEGACY_DISTANCES.0, LEGACY_DISTANCES.1);
            world.bonuses.push(Bonus { kind: BonusKind::Armour, at, is_stray: false });
        }
        Ok(world)
    }

    /// Goes on after a victory, or back to the stage's first level after a defeat. Gives how many
    /// attempts the points have bought.
    pub fn conclude(&mut self, world: &World) -> u32 {
        match world.outcome() {
            Outcome::Playing => 0,
            Outcome::Won => {
                self.number = self.number.saturating_add(1);
                (self.equipment, self.extra_tanks) = (world.equipment.clone(), world.tanks_owed);
                self.equipment.buy_attempts(&world.rules)
            }
            Outcome::Lost => {
                self.number = self.first_of_stage();
                (self.equipment, self.extra_tanks) = (self.stage_equipment.clone(), 0);
                0
            }
        }
    }

    fn first_of_stage(&self) -> u32 {
        self.number - self.number.saturating_sub(1) % LEVELS_IN_A_STAGE
    }
}
