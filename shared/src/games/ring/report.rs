//! What `tanchiki-level run` says of a game.

use serde::Serialize;

use super::{equipment::Supply, world::World};

#[derive(Serialize)]
struct Report {
    player: PlayerReport,
    enemies: Vec<EnemyReport>,
}

#[derive(Serialize)]
struct PlayerReport {
    x: f64,
    y: f64,
    heading: f64,
    speed: f64,
    range: f64,
    health: f64,
    armour: f64,
    shells: u32,
    fuel: f64,
    battery: f64,
    points: i64,
    attempts: u32,
}

#[derive(Serialize)]
struct EnemyReport {
    kind: &'static str,
    x: f64,
    y: f64,
    health: f64,
    armour: f64,
}

pub(super) fn of(world: &World) -> impl Serialize {
    let (player, equipment) = (&world.player, &world.equipment);
    let enemies = world.enemies.iter().map(|enemy| EnemyReport {
        kind: if enemy.is_fortress() { "fortress" } else { "tank" },
        x: enemy.at.x,
        y: enemy.at.y,
        health: enemy.health,
        armour: enemy.armour,
    });
    let player = PlayerReport {
        x: player.at.x,
        y: player.at.y,
        heading: player.heading.0,
        speed: player.gear.speed(&world.rules).0,
        range: player.range.0,
        health: player.health,
        armour: equipment.stock(Supply::Armour),
        shells: equipment.stock(Supply::Shells) as u32,
        fuel: equipment.stock(Supply::Fuel),
        battery: equipment.stock(Supply::Battery),
        points: equipment.points,
        attempts: equipment.attempts,
    };
    Report { player, enemies: enemies.collect() }
}
