//! Key scripts: a game played without a player.

use std::str::FromStr;

use crate::{
    game::{Game, HeldKeys, Outcome},
    message,
    playtest::{MatchOptions, Recordable, Recording},
    text::{Message, excerpt},
    units::Ticks,
};

const MOST_STEPS: usize = 10_000;
/// In one step.
pub(crate) const MOST_KEYS: usize = 8;
const MOST_SECONDS: f64 = 7200.0;

/// Steps of held keys and seconds, such as `up:2,up+fire:0.5,wait:1`.
#[derive(Clone, Debug)]
pub struct Script<G: Game> {
    pub(crate) steps: Vec<(Vec<G::Key>, Ticks)>,
}

impl<G: Game> Script<G> {
    /// Plays until the script or the game ends.
    pub fn play(&self, game: &mut G) {
        self.play_noting(game, |_, _| {});
    }

    /// The same, telling `note` of each event and of when its step began.
    pub fn play_noting(&self, game: &mut G, mut note: impl FnMut(Ticks, &G::Event)) {
        for input in self.inputs() {
            if game.outcome() != Outcome::Playing {
                break;
            }
            let now = game.time();
            game.step(input).iter().for_each(|event| note(now, event));
        }
    }

    /// Plays a game from its start, and keeps it.
    pub fn record(&self, setup: &G::Setup, seed: u64) -> Result<Recording<G>, Message>
    where
        G: Recordable,
    {
        let mut world = G::start(setup, seed)?;
        let mut recording = Recording::new(&world, MatchOptions::plain(seed));
        for input in self.inputs() {
            if world.outcome() != Outcome::Playing {
                break;
            }
            recording.play([input, G::Input::default()], &mut world);
        }
        Ok(recording)
    }

    /// The input for each step of the game in turn.
    pub fn inputs(&self) -> impl Iterator<Item = G::Input> {
        let mut held = HeldKeys::default();
        (self.steps.iter()).flat_map(|(keys, time)| (0..time.0).map(move |_| keys)).map(
            move |keys| {
                held.hold_only(keys);
                held.take_input()
            },
        )
    }
}

impl<G: Game> FromStr for Script<G> {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut steps = Vec::new();
        let mut total = Ticks(0);
        for step in text.split([',', '\n']).map(str::trim).filter(|step| !step.is_empty()) {
            let (keys, time) = parse_step(step).map_err(|cause| {
                message!(
                    "in-script-step",
                    number = steps.len() + 1,
                    step = excerpt(step),
                    cause = cause
                )
            })?;
            steps.push((keys, time));
            total = total + time;
            if steps.len() > MOST_STEPS || total.seconds() > MOST_SECONDS {
                return Err(message!(
                    "script-too-long",
                    steps = MOST_STEPS,
                    seconds = MOST_SECONDS
                ));
            }
        }
        Ok(Self { steps })
    }
}

fn parse_step<K: FromStr<Err = Message>>(step: &str) -> Result<(Vec<K>, Ticks), Message> {
    let (keys, seconds) = step.split_once(':').ok_or_else(|| message!("script-step-form"))?;
    let seconds: f64 = (seconds.trim().parse().ok())
        .filter(|seconds| (0.0..=MOST_SECONDS).contains(seconds))
        .ok_or_else(|| message!("script-seconds", most = MOST_SECONDS))?;
    let keys: Vec<K> = (keys.split('+').map(|key| key.trim().to_lowercase()))
        .filter(|key| key != "wait")
        .map(|key| key.parse())
        .collect::<Result<_, _>>()?;
    if keys.len() > MOST_KEYS {
        return Err(message!("too-many-keys", most = MOST_KEYS));
    }
    // However short a press is, the game sees it.
    let shortest = Ticks(u32::from(seconds > 0.0));
    Ok((keys, Ticks::from_seconds(seconds).max(shortest)))
}
