//! The training level, and the voice that leads through it and through the campaign's first duel.

use std::mem;

use tanchiki_shared::{
    Message, Ticks,
    internal::{
        game::Game,
        games::ring::{Crew, Degrees, Event, Metres, Object, Point, Setup, Supply, Thing, World},
    },
    message,
};
use tanchiki_ui::{
    speech::{Importance, Narrator},
    storage::RingAction,
};

use super::keys::KeyNames;

/// A lesson is said again after so long a silence.
const REMINDER: Ticks = Ticks::from_seconds(25.0);
const AHEAD: Degrees = Degrees(6.0);

/// One still tank that never fires, out of range from the safe zone, and nothing to fight it with yet.
pub(super) fn training() -> Result<Setup, Message> {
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

    /// A tank that is rolling cannot wait for other speech to end.
    fn begins_with_a_stop(self) -> bool {
        matches!(self, Self::Fetch | Self::Lock | Self::Fire)
    }

    /// Each is also learnt by whoever has got past it.
    fn is_learnt(self, world: &World, events: &[Event], is_turning: bool) -> bool {
        let is_armed = world.equipment().stock(Supply::Shells) > 0.0;
        let pack = world.pack().map(|pack| world.way_to(pack));
        let is_fetching = is_armed || world.gunner().is_some();
        let is_marked = world.marks().iter().any(|mark| mark.is_enemy);
        let is_ahead = |at: Point| !is_turning && world.way_to(at).bearing.abs() < AHEAD;
        match self {
            Self::Refuel => {
                is_fetching || events.iter().any(|event| matches!(event, Event::Bought { .. }))
            }
            Self::Turn => is_fetching || world.pack().is_some_and(is_ahead),
            Self::Drive => {
                is_fetching || pack.is_some_and(|pack| pack.distance < world.rules().pack_reach)
            }
            Self::Fetch => is_armed,
            Self::Find => {
                is_marked || world.nearest_enemy().is_some_and(|enemy| is_ahead(enemy.at))
            }
            Self::Mark => is_marked,
            Self::Lock => world.lock().is_some(),
            Self::Fire => false,
        }
    }

    fn words(self, keys: &KeyNames) -> Message {
        let key = |action| keys.to_press(action);
        match self {
            Self::Refuel => message!("lesson-refuel", refuel = key(RingAction::Refuel)),
            Self::Turn => message!(
                "lesson-turn",
                left = key(RingAction::Left),
                right = key(RingAction::Right),
                way = key(RingAction::TellPack)
            ),
            Self::Drive => {
                message!(
                    "lesson-drive",
                    faster = key(RingAction::Faster),
                    stop = key(RingAction::Stop)
                )
            }
            Self::Fetch => {
                message!(
                    "lesson-fetch",
                    stop = key(RingAction::Stop),
                    fetch = key(RingAction::Fetch)
                )
            }
            Self::Find => message!(
                "lesson-find",
                left = key(RingAction::Left),
                right = key(RingAction::Right)
            ),
            Self::Mark => {
                message!(
                    "lesson-mark",
                    faster = key(RingAction::Faster),
                    further = key(RingAction::Further),
                    nearer = key(RingAction::Nearer)
                )
            }
            Self::Lock => {
                message!(
                    "lesson-lock",
                    stop = key(RingAction::Stop),
                    faster = key(RingAction::Faster),
                    slower = key(RingAction::Slower)
                )
            }
            Self::Fire => {
                message!("lesson-fire", stop = key(RingAction::Stop), fire = key(RingAction::Fire))
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Coach {
    lesson: usize,
    /// When there was last any speech, once this lesson has been said.
    quiet_since: Option<Ticks>,
    heading: Degrees,
}

impl Coach {
    /// Call it after each step.
    pub(super) fn follow(
        &mut self,
        world: &World,
        events: &[Event],
        keys: &KeyNames,
        narrator: &Narrator,
    ) {
        let is_turning = mem::replace(&mut self.heading, world.player().heading) != self.heading;
        let mut is_urgent = false;
        while Lesson::ALL[self.lesson].is_learnt(world, events, is_turning) {
            (self.lesson, self.quiet_since) = (self.lesson + 1, None);
            is_urgent = Lesson::ALL[self.lesson].begins_with_a_stop();
            narrator.end_lesson();
        }
        let is_due = narrator.is_lesson_lost()
            || self.quiet_since.is_none_or(|then| world.time() >= then + REMINDER);
        if is_urgent || (is_due && narrator.is_silent()) {
            narrator.tell(Importance::Lesson, [self.lesson(keys)]);
            self.quiet_since = Some(world.time());
        } else if !narrator.is_silent() && !is_due {
            self.quiet_since = Some(world.time());
        }
    }

    pub(super) fn lesson(&self, keys: &KeyNames) -> Message {
        Lesson::ALL[self.lesson].words(keys)
    }
}
