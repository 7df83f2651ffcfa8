use tanchiki_shared::{
    Message, Outcome,
    internal::{
        runs::{PlayedBy, Run, RunResult, Standing},
        text::{excerpt, one_line},
    },
    message,
};

use crate::play::clock;

/// Who played it, and which of their games it was. `player` is the name that came with it.
pub fn title_of(run: &Run, player: &str) -> Message {
    let (number, name) = (run.attempt.to_string(), excerpt(&one_line(player)));
    let who = match run.by {
        PlayedBy::Person if name.is_empty() => return message!("game-of-nobody", number = number),
        PlayedBy::Person => message!("verbatim", text = name),
        PlayedBy::Script => message!("played-by-script"),
        PlayedBy::Bot(skill) => message!("played-by-bot", bot = skill.label()),
    };
    message!("game-of", who = who, number = number)
}

pub fn result_label(result: &RunResult) -> Message {
    let time = clock(result.length);
    match result.outcome {
        Outcome::Won => message!("won-in", time = time),
        Outcome::Lost => message!("lost-at", time = time),
        _ => message!("given-up-at", time = time),
    }
}

/// What sets a game apart. One that is not verified has no standing.
pub fn standing_label(standing: Option<Standing>) -> Option<Message> {
    match standing {
        Some(Standing::Plain) => None,
        Some(Standing::TwoPlayers) => Some(message!("standing-two-players")),
        Some(Standing::WithBot) => Some(message!("standing-with-bot")),
        Some(Standing::Helped) => Some(message!("standing-helped")),
        Some(Standing::LaterRound) => Some(message!("standing-later-round")),
        None => Some(message!("not-verified")),
    }
}
