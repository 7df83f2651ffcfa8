//! The training level, and the voice that leads through it.

use tanchiki_shared::{
    Game, Message, Ticks,
    games::ring::{Crew, Degrees, Event, Metres, Object, Point, Setup, Supply, Thing, World},
    message,
};

use super::keys::KeyNames;
use crate::storage::Deed;

/// A lesson is said again after this long, in case it was cut short.
const REMINDER: Ticks = Ticks::from_seconds(35.0);
/// Lets what has just happened be said before the next lesson.
const BREATH: Ticks = Ticks::from_seconds(2.5);
const AHEAD: Degrees = Degrees(6.0);

/// One still tank that never fires, out of range from the safe zone, and nothing to fight it with yet.
pub(in crate::play) fn training() -> Result<Setup, Message> {
    let mut setup = Setup::numbered(1)?;
    let at = Point::CENTRE + Point::towards(Degrees(60.0), Metres(780.0));
    setup.objects.push(Object { thing: Thing::Tank(Crew::default()), at: at.rounded() });
    setup.bonuses.clear();
    let rules = [
        ("attempts", 9.0),
        ("start_points", 900.0),
        ("start_shells", 0.0),
        ("start_fuel", 60.0),
        ("least_supply", 0.0),
        ("battery_drain", 0.0),
        ("student_speed", 0.0),
        ("most_attackers", 0.0),
    ];
    rules.into_iter().try_for_each(|(name, number)| setup.overrides.set_named(name, number))?;
    Ok(setup)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Lesson {
    Refuel,
    Drive,
    Turn,
    Fetch,
    Find,
    Mark,
    Lock,
    Fire,
}

impl Lesson {
    const ALL: [Self; 8] = [
        Self::Refuel,
        Self::Turn,
        Self::Drive,
        Self::Fetch,
        Self::Find,
        Self::Mark,
        Self::Lock,
        Self::Fire,
    ];

    /// Each is also learnt by whoever has got past it.
    fn is_learnt(self, world: &World, events: &[Event]) -> bool {
        let is_armed = world.equipment().stock(Supply::Shells) > 0.0;
        let pack = world.pack().map(|pack| world.way_to(pack));
        let is_fetching = is_armed || world.gunner().is_some();
        let is_marked = world.marks().iter().any(|mark| mark.is_enemy);
        let is_ahead = |at: Point| world.way_to(at).bearing.abs() < AHEAD;
        match self {
            Self::Refuel => {
                is_fetching || events.iter().any(|event| matches!(event, Event::Bought { .. }))
            }
            Self::Turn => is_fetching || world.pack().is_some_and(is_ahead),
            Self::Drive => {
                is_fetching || pack.is_some_and(|pack| pack.distance < world.rules().pack_reach)
            }
            Self::Fetch => is_armed,
            Self::Find => world.nearest_enemy().is_some_and(|enemy| is_ahead(enemy.at)),
            Self::Mark => is_marked,
            Self::Lock => world.lock().is_some(),
            Self::Fire => false,
        }
    }

    fn words(self, keys: &KeyNames) -> Message {
        let key = |deed| keys.of(deed);
        match self {
            Self::Refuel => message!("lesson-refuel", refuel = key(Deed::Refuel)),
            Self::Turn => message!(
                "lesson-turn",
                left = key(Deed::Left),
                right = key(Deed::Right),
                way = key(Deed::TellPack)
            ),
            Self::Drive => {
                message!("lesson-drive", faster = key(Deed::Faster), stop = key(Deed::Stop))
            }
            Self::Fetch => {
                message!("lesson-fetch", stop = key(Deed::Stop), fetch = key(Deed::Fetch))
            }
            Self::Find => message!("lesson-find"),
            Self::Mark => {
                message!("lesson-mark", further = key(Deed::Further), nearer = key(Deed::Nearer))
            }
            Self::Lock => {
                message!("lesson-lock", faster = key(Deed::Faster), slower = key(Deed::Slower))
            }
            Self::Fire => message!("lesson-fire", stop = key(Deed::Stop), fire = key(Deed::Fire)),
        }
    }
}

#[derive(Default)]
pub(super) struct Coach {
    lesson: usize,
    speaks_at: Ticks,
}

impl Coach {
    /// Call it after each step. Gives what it has to say now.
    pub(super) fn follow(
        &mut self,
        world: &World,
        events: &[Event],
        keys: &KeyNames,
    ) -> Option<Message> {
        while Lesson::ALL[self.lesson].is_learnt(world, events) {
            self.lesson += 1;
            // A tank that is rolling towards the pack cannot wait for a breath.
            let is_urgent =
                matches!(Lesson::ALL[self.lesson], Lesson::Fetch | Lesson::Drive | Lesson::Fire);
            self.speaks_at = world.time() + if is_urgent { Ticks(0) } else { BREATH };
        }
        (self.speaks_at <= world.time()).then(|| {
            self.speaks_at = world.time() + REMINDER;
            self.lesson(keys)
        })
    }

    pub(super) fn lesson(&self, keys: &KeyNames) -> Message {
        Lesson::ALL[self.lesson].words(keys)
    }
}
