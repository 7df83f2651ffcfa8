//! What the player can ask to be told.

use tanchiki_shared::{
    Message, Ticks,
    internal::games::ring::{Metres, Point, Supply, Way, World},
    message,
};
use tanchiki_ui::storage::RingAction;

/// What is left is never told as none.
pub(super) fn left(world: &World, supply: Supply) -> f64 {
    world.equipment().stock(supply).ceil()
}

/// Nothing for an action that asks for nothing.
pub(super) fn report(action: RingAction, world: &World) -> Vec<Message> {
    let (player, equipment) = (world.player(), world.equipment());
    let mut told = Vec::new();
    let mut tell_if = |holds: bool, message| told.extend(holds.then_some(message));
    match action {
        RingAction::TellHealth => {
            tell_if(
                true,
                message!(
                    "tell-health",
                    health = player.health.ceil(),
                    armour = left(world, Supply::Armour)
                ),
            );
            tell_if(equipment.patron > 0, message!("tell-patron", shells = equipment.patron));
            let seconds = equipment.invisibility.seconds().ceil();
            tell_if(
                equipment.invisibility > Ticks(0),
                message!("tell-invisibility", seconds = seconds),
            );
        }
        RingAction::TellShells => {
            tell_if(
                true,
                message!(
                    "tell-shells",
                    shells = left(world, Supply::Shells),
                    range = player.range.0
                ),
            );
            let amplifier = equipment.amplifier;
            tell_if(
                amplifier.shells > 0,
                message!("tell-amplifier", shells = amplifier.shells, boost = amplifier.boost.0),
            );
        }
        RingAction::TellFuel => {
            tell_if(true, message!("tell-fuel", litres = left(world, Supply::Fuel)));
            let wait = world.tanker_wait();
            tell_if(
                wait.is_some(),
                message!("tell-tanker", seconds = wait.unwrap_or_default().seconds().ceil()),
            );
        }
        RingAction::TellBattery => {
            tell_if(true, message!("tell-battery", percent = left(world, Supply::Battery)));
            tell_if(true, radars(world));
        }
        RingAction::TellPoints => {
            tell_if(
                equipment.points >= 0,
                message!("tell-points", points = equipment.points as f64),
            );
            tell_if(equipment.points < 0, message!("tell-debt", points = -equipment.points as f64));
            tell_if(true, message!("tell-attempts", attempts = equipment.attempts));
            tell_if(equipment.cards > 0, message!("tell-cards", cards = equipment.cards));
        }
        RingAction::TellPosition => {
            let (Point { x, y }, heading) = (player.at.rounded(), player.heading);
            let degrees = heading.0.round() % 360.0;
            tell_if(
                true,
                message!(
                    "tell-position",
                    x = x,
                    y = y,
                    degrees = degrees,
                    compass = compass(heading.sector())
                ),
            );
        }
        RingAction::TellEnemies => told = enemies(world),
        RingAction::TellStation => {
            tell_if(
                true,
                if world.is_at_transformer() {
                    message!("at-transformer")
                } else {
                    message!("way-to-station", way = way(world.way_to(Point::CENTRE)))
                },
            );
        }
        RingAction::TellPack => told.push(pack(world)),
        _ => {}
    }
    told
}

pub(super) fn radars(world: &World) -> Message {
    if world.radars_work() { message!("radars-on") } else { message!("radars-off") }
}

pub(super) fn enemies(world: &World) -> Vec<Message> {
    let count = message!("tell-enemies", count = world.enemies().len());
    [count]
        .into_iter()
        .chain(world.lead().map(|sector| message!("tell-lead", compass = compass(sector))))
        .collect()
}

/// Only within earshot, and too roughly to aim by.
pub(super) fn nearest(world: &World) -> Option<Message> {
    const ROUNDING: Metres = Metres(10.0);
    let Way { bearing, distance } = world.way_to(world.nearest_enemy()?.at);
    let rough = Way { bearing, distance: ROUNDING * (distance.0 / ROUNDING.0).round() };
    world.lead().is_none().then(|| message!("way-to-enemy", way = way(rough)))
}

pub(super) fn pack(world: &World) -> Message {
    match (world.gunner(), world.pack()) {
        (Some(gunner), _) => message!("way-to-gunner", way = way(world.way_to(gunner))),
        (None, Some(pack)) => message!("way-to-pack", way = way(world.way_to(pack))),
        (None, None) => message!("no-pack"),
    }
}

pub(super) fn way(Way { bearing, distance }: Way) -> Message {
    let (metres, degrees) = (distance.0.round(), bearing.abs().0.round());
    match bearing.0 {
        _ if degrees < 1.0 => message!("way-ahead", metres = metres),
        _ if degrees > 179.0 => message!("way-behind", metres = metres),
        ..0.0 => message!("way-left", metres = metres, degrees = degrees),
        _ => message!("way-right", metres = metres, degrees = degrees),
    }
}

/// From 0 for north, clockwise.
pub(super) fn compass(sector: usize) -> Message {
    message!("compass", sector = sector)
}
