use tanchiki_shared::Ticks;

/// After a window was hidden a frame can seem minutes long. The game does not catch up on those.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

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

    pub(super) fn steps_due(&mut self, game_seconds: f64) -> u32 {
        self.owed_ticks += game_seconds * f64::from(Ticks::PER_SECOND);
        let due = (self.owed_ticks + SLACK_TICKS).floor();
        self.owed_ticks -= due;
        due as u32
    }

    /// How far time has got from the last step to the next, from 0 to 1.
    pub(super) fn blend(&self) -> f32 {
        self.owed_ticks.clamp(0.0, 1.0) as f32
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
        assert_eq!(pacer.steps_due(seconds), 15);
    }
}
