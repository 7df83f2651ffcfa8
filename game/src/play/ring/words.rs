//! What is said when something happens.

use tanchiki_shared::{
    Message,
    internal::{
        game::Game,
        games::ring::{BonusKind, CardReport, Event, Gear, Point, Refusal, Supply, World},
    },
    message,
};
use tanchiki_ui::speech::Importance;

use super::reports::{compass, enemies, left, pack, radars};

/// A lesser blast is only heard, or the voice would never stop.
const LEAST_TOLD_HURT: u32 = 100;
/// Below this share, health matters more than hits.
const FAILING: f64 = 0.35;

pub(super) fn importance_of(event: &Event, world: &World) -> Importance {
    let is_failing = world.player().health < FAILING * world.equipment().full_health(world.rules());
    match event {
        Event::Refused(..)
        | Event::RangeChanged
        | Event::RadarsSwitched
        | Event::CardRead(_)
        | Event::GunnerLeft
        | Event::TankerCalled => Importance::Answer,
        Event::Bought { supply: Supply::Fuel | Supply::Battery, .. } if world.is_in_zone() => {
            Importance::Answer
        }
        Event::AttemptLost { .. }
        | Event::PackBlewUp
        | Event::Collided { .. }
        | Event::RunningLow(_)
        | Event::RanOut(_)
        | Event::PackAppeared { .. }
        | Event::GunnerLeftBehind
        | Event::InvisibilityEnded => Importance::Warning,
        Event::Hurt { .. } if is_failing => Importance::Warning,
        Event::GearChanged | Event::Hurt { .. } => Importance::SmallTalk,
        _ => Importance::News,
    }
}

pub(super) fn words_for(event: &Event, world: &World) -> Vec<Message> {
    let (player, equipment) = (world.player(), world.equipment());
    let said = match *event {
        Event::Refused(_, refusal) if refusal != Refusal::Reloading => refusal.message(),
        Event::GearChanged => gear(player.gear),
        Event::RangeChanged => message!("range-is", range = player.range.0),
        Event::RadarsSwitched => radars(world),
        Event::EnteredZone => message!("entered-zone"),
        Event::LeftZone if player.loaded_at > world.time() => message!("left-zone-unloaded"),
        Event::LeftZone => message!("left-zone"),
        Event::ReachedTransformer => message!("at-transformer"),
        Event::Hit { is_direct: true, .. } => message!("direct-hit"),
        Event::Hit { damage, .. } => message!("hit-for", damage = damage),
        Event::ShieldHeld => message!("shield-held"),
        Event::Hurt { damage: LEAST_TOLD_HURT.., .. } if player.health > 0.0 => {
            message!(
                "tell-health",
                health = player.health.ceil(),
                armour = left(world, Supply::Armour)
            )
        }
        Event::Collided { is_wall: true, damage, .. } => message!("hit-the-wall", damage = damage),
        Event::Collided { damage, .. } => message!("collision", damage = damage),
        Event::EnemyDestroyed { is_fortress, is_healer, .. } => {
            let news = match (is_fortress, is_healer) {
                (true, _) => message!("fortress-destroyed"),
                (_, true) => message!("healer-destroyed"),
                _ => message!("tank-destroyed"),
            };
            return [news].into_iter().chain(enemies(world)).collect();
        }
        Event::EnemyReturned { .. } => message!("second-attempt"),
        Event::TankAdded { .. } => message!("tank-added"),
        Event::AttemptLost { .. } if equipment.attempts > 0 => {
            message!("attempt-lost", attempts = equipment.attempts)
        }
        Event::RunningLow(supply) => message!("running-low", supply = name_of(supply)),
        Event::RanOut(supply) => message!("ran-out", supply = name_of(supply)),
        Event::Bought { supply, amount, cost, is_on_credit, .. } => {
            let bought = message!("bought", supply = name_of(supply), amount = amount, cost = cost);
            return [bought]
                .into_iter()
                .chain(is_on_credit.then(|| message!("on-credit")))
                .collect();
        }
        Event::TankerCalled => {
            message!("tell-tanker", seconds = world.rules().tanker_time.seconds().ceil())
        }
        Event::PackAppeared { .. } => pack(world),
        Event::PackBlewUp => message!("pack-blew-up"),
        Event::GunnerLeft => message!("gunner-left"),
        Event::GunnerLeftBehind => message!("gunner-left-behind"),
        Event::BonusTaken { kind, amount, .. } => bonus(kind, amount, world),
        Event::InvisibilityEnded => message!("invisibility-ended"),
        Event::CardRead(ref card) => return card_in_words(card),
        _ => return Vec::new(),
    };
    vec![said]
}

pub(in crate::play) fn gear(gear: Gear) -> Message {
    match gear {
        Gear::Reverse => message!("gear-reverse"),
        Gear::Stop => message!("gear-stop"),
        Gear::First => message!("gear-first"),
        Gear::Second => message!("gear-second"),
        Gear::Third => message!("gear-third"),
    }
}

pub(super) fn name_of(supply: Supply) -> Message {
    match supply {
        Supply::Shells => message!("shells"),
        Supply::Fuel => message!("fuel"),
        Supply::Battery => message!("battery"),
        _ => message!("armour"),
    }
}

fn bonus(kind: BonusKind, amount: u32, world: &World) -> Message {
    let equipment = world.equipment();
    match kind {
        BonusKind::Info => message!("took-info", cards = equipment.cards),
        BonusKind::Multiplier => message!("took-multiplier", percent = amount),
        BonusKind::Amplifier => message!(
            "tell-amplifier",
            shells = equipment.amplifier.shells,
            boost = equipment.amplifier.boost.0
        ),
        BonusKind::Invisibility => {
            message!("tell-invisibility", seconds = equipment.invisibility.seconds().ceil())
        }
        BonusKind::Patron => message!("tell-patron", shells = equipment.patron),
        BonusKind::Destroyer => message!("took-destroyer", tanks = amount),
        BonusKind::Surprise => message!("took-surprise"),
        _ => message!("took-bonus", kind = kind.label(), amount = amount),
    }
}

fn card_in_words(card: &CardReport) -> Vec<Message> {
    let (Point { x, y }, sector) = (card.at.rounded(), card.direction.sector());
    let mut told = vec![message!("card-place", x = x, y = y, compass = compass(sector))];
    match &card.crew {
        None => told.push(message!("source-fortress")),
        Some(crew) => {
            let (degrees, speed) = (card.heading.0.round() % 360.0, card.speed.0.round());
            told.push(message!("card-course", degrees = degrees, speed = speed));
            told.push(message!(
                "card-crew",
                driver = crew.driver.label(),
                gunner = crew.gunner.label()
            ));
            told.extend(crew.traits.iter().map(|known| known.label()));
        }
    }
    told.push(message!("card-number", number = card.number));
    told
}
