use serde::Serialize;

use super::{field::Battlefield, tank::TankKind};
use crate::{games::objects::Signal, grid::Direction};

/// A battlefield as `tanchiki-level run` prints it. Places are top left corners in pixels.
#[derive(Serialize)]
pub(crate) struct Report {
    map: Vec<String>,
    player: Player,
    enemies: Vec<Enemy>,
    signals: Vec<Signal>,
}

#[derive(Serialize)]
struct Player {
    x: f64,
    y: f64,
    facing: Direction,
    lives: u32,
    shots: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    shells: Option<u32>,
}

#[derive(Serialize)]
struct Enemy {
    kind: TankKind,
    x: f64,
    y: f64,
    facing: Direction,
}

impl Report {
    /// `shells` are the player's, where they run out.
    pub(crate) fn new(field: &Battlefield, shells: Option<u32>) -> Self {
        let tank = &field.players()[0];
        let player = Player {
            x: tank.corner.x.pixels(),
            y: tank.corner.y.pixels(),
            facing: tank.facing,
            lives: tank.lives,
            shots: tank.shots,
            shells,
        };
        let enemies = field.enemies().map(|tank| Enemy {
            kind: tank.kind,
            x: tank.corner.x.pixels(),
            y: tank.corner.y.pixels(),
            facing: tank.facing,
        });
        let signals = field.signals().iter().collect();
        Self { map: field.map().to_rows(), player, enemies: enemies.collect(), signals }
    }
}
