//! One player's inputs as text: held keys and their steps, such as `up*90 up+fire*4 wait*30`.

use std::{num::NonZeroU32, str::SplitWhitespace};

use crate::{
    game::Game,
    message,
    playtest::HeldNames,
    text::{Message, excerpt},
    units::Ticks,
};

const NO_KEY: &str = "wait";

pub(super) fn spell(holds: impl Iterator<Item = (impl HeldNames, Ticks)>) -> String {
    let words = holds.map(|(input, Ticks(steps))| match input.key_names().join("+") {
        none if none.is_empty() => format!("{NO_KEY}*{steps}"),
        keys => format!("{keys}*{steps}"),
    });
    words.collect::<Vec<_>>().join(" ")
}

/// It reads only as far as it is asked to, and past the end no key is held.
pub(super) struct KeyReader<'a, G: Game> {
    words: SplitWhitespace<'a>,
    held: G::Input,
    steps_left: u32,
}

impl<'a, G: Game> KeyReader<'a, G> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { words: text.split_whitespace(), held: G::Input::default(), steps_left: 0 }
    }

    pub(super) fn next_input(&mut self) -> Result<G::Input, Message> {
        if self.steps_left == 0 {
            (self.held, self.steps_left) = match self.words.next() {
                Some(word) => read_hold::<G>(word)?,
                None => (G::Input::default(), u32::MAX),
            };
        }
        self.steps_left -= 1;
        Ok(self.held)
    }
}

fn read_hold<G: Game>(word: &str) -> Result<(G::Input, u32), Message> {
    let (keys, steps) = (word.split_once('*'))
        .and_then(|(keys, steps)| Some((keys, steps.parse::<NonZeroU32>().ok()?)))
        .ok_or_else(|| message!("bad-hold", found = excerpt(word)))?;
    let keys = keys.split('+').filter(|&key| key != NO_KEY).map(str::parse::<G::Key>);
    Ok((keys.collect::<Result<_, _>>()?, steps.get()))
}
