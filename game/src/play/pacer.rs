use std::{collections::VecDeque, time::Duration};

use tanchiki_shared::Ticks;

/// After a window was hidden a frame can seem minutes long. The game does not catch up on those.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

/// A game that would need more slows down, rather than make each frame longer than the last.
const MOST_MOVES_A_FRAME: usize = 60_000;

/// Covers the rounding of frame times, so that a step due exactly at a frame falls in that frame.
const SLACK_TICKS: f64 = 0.01;

/// Turns real time into steps of the game, whatever the frame rate.
#[derive(Default)]
pub(super) struct Pacer {
    last_frame: Option<f64>,
    owed_ticks: f64,
}

impl Pacer {
    /// The seconds since the frame before.
    pub(super) fn frame(&mut self, now: f64) -> f64 {
        (now - self.last_frame.replace(now).unwrap_or(now)).clamp(0.0, LONGEST_FRAME_SECONDS)
    }

    /// `load` is how many things each step moves.
    pub(super) fn steps_due(&mut self, game_seconds: f64, load: usize) -> u32 {
        self.owed_ticks += game_seconds * f64::from(Ticks::PER_SECOND);
        let due = (self.owed_ticks + SLACK_TICKS).floor();
        self.owed_ticks -= due;
        (due as u32).min((MOST_MOVES_A_FRAME / load.max(1)).max(1) as u32)
    }

    /// How far time has got from the last step to the next, from 0 to 1.
    pub(super) fn blend(&self) -> f32 {
        self.owed_ticks.clamp(0.0, 1.0) as f32
    }
}

/// Decides when the picture moves on, and measures how often it does.
#[derive(Default)]
pub(super) struct FrameTimer {
    next_at: f64,
    /// When each frame of the last second was drawn.
    drawn: VecDeque<f64>,
}

impl FrameTimer {
    /// Whether a frame is due at this `rate`. With none, every frame is.
    pub(super) fn tick(&mut self, now: f64, rate: Option<u32>) -> bool {
        const SLACK_SECONDS: f64 = 0.001;
        let period = rate.map_or(0.0, |rate| 1.0 / f64::from(rate));
        let is_due = rate.is_none() || now + SLACK_SECONDS >= self.next_at;
        if is_due {
            let is_on_time = (0.0..period).contains(&(now + SLACK_SECONDS - self.next_at));
            self.next_at = period + if is_on_time { self.next_at } else { now };
            self.drawn.retain(|&then| now - then < 1.0);
            self.drawn.push_back(now);
        }
        is_due
    }

    pub(super) fn wait(&self, now: f64) -> Duration {
        Duration::from_secs_f64((self.next_at - now).max(0.0))
    }

    pub(super) fn frames_per_second(&self) -> u32 {
        let span =
            self.drawn.back().zip(self.drawn.front()).map_or(0.0, |(last, first)| last - first);
        if span > 0.0 { ((self.drawn.len() - 1) as f64 / span).round() as u32 } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_gap_between_frames_is_not_caught_up_on() {
        let mut pacer = Pacer::default();
        pacer.frame(1.0);
        let seconds = pacer.frame(300.0);
        assert_eq!(pacer.steps_due(seconds, 10), 15);
    }

    #[test]
    fn a_crowded_game_slows_down_and_owes_nothing_for_it() {
        let mut pacer = Pacer::default();
        assert_eq!([10_000, 1_000_000].map(|load| pacer.steps_due(2.0, load)), [6, 1]);
        assert_eq!(pacer.steps_due(0.0, 10), 0);
    }
}
