use std::{sync::Arc, time::Duration};

use tanchiki_platform::job::Wake;
use tanchiki_shared::{
    Message,
    games::Replay,
    playtest::{Ending, Skill, Tally, Trial},
};

use super::{
    finding::{Edition, Finding},
    shift::{FEWEST_GAMES, Shift},
};
use crate::tools::Easel;

/// On a large level the meter makes do with the games of this long.
const METER_TIME: Duration = Duration::from_secs(20);

type Found = Result<Finding, Message>;

/// Each bot in turn plays one edition.
struct Run {
    edition: Arc<Edition>,
    games: u32,
    skill: Skill,
    shift: Shift<Found>,
    is_cancelled: bool,
}

/// What the bots have found out about a level, and what they are working on.
pub struct Lab {
    /// The level as it was when the designer's hand was last off it.
    edition: Arc<Edition>,
    revision: u64,
    is_being_painted: bool,
    /// In the order of [`Skill::ALL`]. The regular bot's is also the meter's.
    findings: [Option<Finding>; 3],
    /// Why the bots cannot play this edition.
    refusal: Option<Message>,
    meter: Shift<Found>,
    /// Whether the meter is at work on an edition that nobody wants any more.
    is_meter_spoilt: bool,
    /// The designer has stopped the bots, and has not changed the level since.
    is_halted: bool,
    run: Option<Run>,
    replay: Shift<(Message, Result<Replay, Message>)>,
}

impl Lab {
    pub(crate) fn new(easel: &Easel) -> Self {
        Self {
            edition: Arc::new(Edition::of(easel.shown_level())),
            revision: easel.revision(),
            is_being_painted: false,
            findings: [None, None, None],
            refusal: None,
            meter: Shift::default(),
            is_meter_spoilt: false,
            is_halted: false,
            run: None,
            replay: Shift::default(),
        }
    }

    pub fn finding(&self, skill: Skill) -> Option<&Finding> {
        self.findings[skill as usize].as_ref()
    }

    /// Whether the level has changed since the bot played it.
    pub fn is_stale(&self, finding: &Finding) -> bool {
        self.is_being_painted || !self.is_current(&finding.edition)
    }

    /// The bot and the seed of a game that was won on the level as it is.
    pub fn proof(&self) -> Option<(Skill, u64)> {
        let mut current = self.findings.iter().flatten().filter(|finding| !self.is_stale(finding));
        current.rfind(|finding| finding.report.tally().wins > 0).and_then(|finding| {
            Some((finding.trial.skill, finding.report.examples(Ending::Won).first()?.seed))
        })
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref()
    }

    pub fn is_halted(&self) -> bool {
        self.is_halted
    }

    pub fn is_busy(&self) -> bool {
        self.meter.job.is_busy() || self.run.is_some() || self.is_replaying()
    }

    /// The meter's games so far, while it is measuring.
    pub fn meter_progress(&self) -> Option<Tally> {
        self.meter
            .progress()
            .map(|tally| if self.is_meter_spoilt { Tally::default() } else { tally })
    }

    /// How many of a run's games have ended, and how many it has.
    pub fn run_progress(&self) -> Option<(u32, u32)> {
        let run = self.run.as_ref().filter(|run| !run.is_cancelled)?;
        let ended = run.skill as u32 * run.games + run.shift.progress()?.games;
        Some((ended, Skill::ALL.len() as u32 * run.games))
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.job.is_busy()
    }

    /// Has each bot play this many games.
    pub(crate) fn start_run(&mut self, games: u32, wake: &Wake) {
        self.run = Some(Run::start(Arc::clone(&self.edition), games, Skill::Novice, wake));
    }

    /// Stops all the bots, until the next edit or [`Self::resume`]. A run's ended games count, if they
    /// are enough.
    pub(crate) fn cancel(&mut self) {
        if let Some(run) = &mut self.run {
            run.is_cancelled = true;
            run.shift.job.cancel();
        }
        self.spoil_meter();
        self.is_halted = true;
        self.replay = Shift::default();
    }

    pub(crate) fn resume(&mut self) {
        self.is_halted = false;
    }

    /// Has one of a bot's games played again, on the level as it was then.
    pub(crate) fn start_replay(&mut self, skill: Skill, seed: u64, title: Message, wake: &Wake) {
        if let Some(finding) = self.finding(skill) {
            let (edition, trial) = (Arc::clone(&finding.edition), finding.trial);
            self.replay = Shift::start(wake, None, move |observer| {
                (title, edition.design.replay(&trial, seed, observer))
            });
        }
    }

    pub(crate) fn take_replay(&mut self) -> Option<(Message, Result<Replay, Message>)> {
        let result = self.replay.job.take_result()?;
        Some(result.unwrap_or_else(|failure| (failure.clone(), Err(failure))))
    }

    /// Call it each frame. Editions that pass while the meter is winding up are skipped.
    pub(crate) fn follow(&mut self, easel: &Easel, is_metered: bool, wake: &Wake) {
        self.follow_level(easel);
        self.follow_run(wake);
        if let Some(found) = self.meter.job.take_result().filter(|_| !self.is_meter_spoilt) {
            self.keep(found.flatten(), false);
        }
        let is_wanted = is_metered
            && self.refusal.is_none()
            && self.finding(Skill::Regular).is_none_or(|found| !self.is_current(&found.edition));
        if !is_wanted {
            self.spoil_meter();
        } else if !self.meter.job.is_busy() && !self.is_halted {
            let (edition, Trial { skill, games, .. }) = (Arc::clone(&self.edition), Trial::USUAL);
            self.is_meter_spoilt = false;
            self.meter = Shift::start(wake, Some(METER_TIME), move |observer| {
                Finding::make(edition, skill, games, observer)
            });
        }
    }

    fn follow_level(&mut self, easel: &Easel) {
        self.is_being_painted = easel.is_painting();
        if easel.is_in_gesture() || self.revision == easel.revision() {
            return;
        }
        self.revision = easel.revision();
        let edition = Edition::of(easel.shown_level());
        if edition != *self.edition {
            // An undo may have brought back a level whose findings are still here.
            let mut known = self.findings.iter().flatten().map(|finding| &finding.edition);
            self.edition = known
                .find(|known| ***known == edition)
                .cloned()
                .unwrap_or_else(|| Arc::new(edition));
            (self.refusal, self.is_halted) = (None, false);
            self.spoil_meter();
        }
    }

    fn follow_run(&mut self, wake: &Wake) {
        let found =
            self.run.as_mut().and_then(|run| run.shift.job.take_result()).map(Result::flatten);
        let Some(run) = self.run.take_if(|run| !run.shift.job.is_busy()) else { return };
        let goes_on = !run.is_cancelled && matches!(found, Some(Ok(_)));
        if let Some(found) = found.filter(|found| found.is_ok() || self.is_current(&run.edition)) {
            self.keep(found, !run.is_cancelled);
        }
        let next = Skill::ALL.get(run.skill as usize + 1).filter(|_| goes_on);
        self.run = next.map(|&skill| Run::start(run.edition, run.games, skill, wake));
    }

    /// Never trades a current finding for a stale one, nor unasked for one of fewer games.
    fn keep(&mut self, found: Found, was_asked_for: bool) {
        let finding = match found {
            Ok(finding) => finding,
            Err(cause) => return self.refusal = Some(cause),
        };
        let (skill, games) = (finding.trial.skill, finding.report.tally().games);
        let is_better = |old: &Finding| {
            let has_more = games > old.report.tally().games;
            !self.is_current(&old.edition)
                || (self.is_current(&finding.edition) && (was_asked_for || has_more))
        };
        if (was_asked_for || games >= FEWEST_GAMES) && self.finding(skill).is_none_or(is_better) {
            self.findings[skill as usize] = Some(finding);
        }
    }

    fn spoil_meter(&mut self) {
        self.meter.job.cancel();
        self.is_meter_spoilt = true;
    }

    fn is_current(&self, edition: &Arc<Edition>) -> bool {
        Arc::ptr_eq(edition, &self.edition)
    }
}

impl Run {
    fn start(edition: Arc<Edition>, games: u32, skill: Skill, wake: &Wake) -> Self {
        let played = Arc::clone(&edition);
        let shift =
            Shift::start(wake, None, move |observer| Finding::make(played, skill, games, observer));
        Self { edition, games, skill, shift, is_cancelled: false }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tanchiki_shared::{Level, tanchiki::Recipe};

    use super::*;
    use crate::document::Document;

    #[test]
    fn a_meter_that_panics_says_so_and_is_not_started_again() {
        let level = Level::from_tanchiki("a", Recipe::default().generate(1).unwrap());
        let (easel, (sender, woken)) = (Easel::new(Document::new(level)), mpsc::channel());
        let wake: Wake = Arc::new(move || _ = sender.send(()));
        let mut lab = Lab::new(&easel);
        lab.meter = Shift::start(&wake, None, |_| panic!("out of step"));
        woken.recv().unwrap();
        lab.follow(&easel, true, &wake);
        assert!(lab.refusal().unwrap().to_string().contains("out of step") && !lab.is_busy());
    }
}
