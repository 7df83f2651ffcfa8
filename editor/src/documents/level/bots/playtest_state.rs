use std::{sync::Arc, time::Duration};

use enum_map::EnumMap;
use tanchiki_platform::{
    IS_BROWSER,
    job::{Job, Wake},
};
use tanchiki_shared::{
    Message,
    internal::{
        games::Replay,
        level::Level,
        playtest::{Ending, Report, Skill, Tally, Trial},
        runs::Run,
        tuning::Finding,
    },
};

use super::{
    PlaytestResult,
    result::{LevelSnapshot, Measurement},
    reviewer::Reviewer,
};
use crate::documents::FEWEST_GAMES;

/// On a large level the meter makes do with the games of this long.
const METER_TIME: Duration = Duration::from_secs(20);

type Found = Result<PlaytestResult, Message>;

/// Each bot in turn plays one snapshot.
struct BotRun {
    measurement: Measurement,
    is_cancelled: bool,
}

/// What the bots have found out about a level, and what they are working on.
pub struct PlaytestState {
    /// The level as it was when the designer's hand was last off it.
    snapshot: Arc<LevelSnapshot>,
    is_being_painted: bool,
    /// The regular bot's is also the meter's.
    results: EnumMap<Skill, Option<PlaytestResult>>,
    /// Why the bots cannot play this snapshot.
    refusal: Option<Message>,
    meter: Option<Measurement>,
    /// Whether the meter is at work on a snapshot that nobody wants any more.
    is_meter_spoilt: bool,
    /// The designer has stopped the bots, and has not changed the level since.
    is_halted: bool,
    run: Option<BotRun>,
    reviewer: Reviewer,
    replay: Job<(Message, Result<Replay, Message>)>,
}

impl PlaytestState {
    pub(crate) fn new(level: Level) -> Self {
        Self {
            snapshot: Arc::new(LevelSnapshot::of(level)),
            is_being_painted: false,
            results: EnumMap::default(),
            refusal: None,
            meter: None,
            is_meter_spoilt: false,
            is_halted: false,
            run: None,
            reviewer: Reviewer::default(),
            replay: Job::default(),
        }
    }

    pub fn result(&self, skill: Skill) -> Option<&PlaytestResult> {
        self.results[skill].as_ref()
    }

    /// Whether the level has changed since the bot played it.
    pub fn is_stale(&self, result: &PlaytestResult) -> bool {
        self.is_being_painted || !self.is_current(&result.snapshot)
    }

    /// The bot and the seed of a game that was won on the level as it is.
    pub fn proof(&self) -> Option<(Skill, u64)> {
        let mut current = self.results.values().flatten().filter(|result| !self.is_stale(result));
        current.rfind(|result| result.report().tally().wins > 0).and_then(|result| {
            Some((result.trial.skill, result.report().examples(Ending::Won).first()?.seed))
        })
    }

    pub fn refusal(&self) -> Option<&Message> {
        self.refusal.as_ref()
    }

    pub fn is_halted(&self) -> bool {
        self.is_halted
    }

    pub fn is_busy(&self) -> bool {
        self.meter.is_some() || self.run.is_some() || self.is_replaying() || self.reviewer.is_busy()
    }

    /// Of the level as it is, once they are known.
    pub fn findings(&self) -> Option<&[Finding]> {
        self.reviewer.findings.as_deref()
    }

    /// Call it each frame. They are sought only while they `are_shown`.
    pub(crate) fn follow_findings(&mut self, are_shown: bool, wake: &Wake) {
        let is_settled = are_shown && !self.is_being_painted && self.run.is_none();
        let results = self
            .results
            .values()
            .flatten()
            .filter(|it| is_settled && Arc::ptr_eq(&it.snapshot, &self.snapshot));
        if let Err(cause) = self.reviewer.follow(&results.collect::<Vec<_>>(), wake) {
            self.refusal = Some(cause);
        }
    }

    /// The meter's games so far, while it is measuring.
    pub fn meter_progress(&self) -> Option<Tally> {
        let tally = self.meter.as_ref()?.job.progress()?;
        Some(if self.is_meter_spoilt { Tally::default() } else { tally })
    }

    /// How many of a run's games have ended, and how many it has.
    pub fn run_progress(&self) -> Option<(u32, u32)> {
        let run = self.run.as_ref().filter(|run| !run.is_cancelled)?;
        let Measurement { trial: Trial { skill, games, .. }, ref job, .. } = run.measurement;
        Some((skill as u32 * games + job.progress()?.games, Skill::ALL.len() as u32 * games))
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_busy()
    }

    /// Has each bot play this many games.
    pub(crate) fn start_run(&mut self, games: u32, wake: &Wake) {
        self.run = Some(BotRun::start(Arc::clone(&self.snapshot), games, Skill::Novice, wake));
    }

    /// Stops all the bots, until the next edit or [`Self::resume`]. A run's ended games count, if they
    /// are enough.
    pub(crate) fn cancel(&mut self) {
        if let Some(run) = &mut self.run {
            run.is_cancelled = true;
            run.measurement.job.cancel();
        }
        self.spoil_meter();
        self.is_halted = true;
        self.replay = Job::default();
    }

    pub(crate) fn resume(&mut self) {
        self.is_halted = false;
    }

    /// Has one of a bot's games played again, on the level as it was then.
    pub(crate) fn start_replay(&mut self, skill: Skill, seed: u64, title: Message, wake: &Wake) {
        if let Some(result) = self.result(skill) {
            self.replay_on(Arc::clone(&result.snapshot), (result.trial, seed), title, wake);
        }
    }

    /// The same for the game that shows a finding.
    pub(crate) fn start_replay_of_finding(&mut self, nth: usize, wake: &Wake) {
        if let Some(Finding { message, game, .. }) =
            self.findings().and_then(|all| all.get(nth)).cloned()
        {
            self.replay_on(Arc::clone(&self.snapshot), game, message, wake);
        }
    }

    fn replay_on(
        &mut self,
        snapshot: Arc<LevelSnapshot>,
        (trial, seed): (Trial, u64),
        title: Message,
        wake: &Wake,
    ) {
        // A recording has copies of the world, which no worker could send back.
        self.replay =
            Job::local(wake, move |cancel| (title, snapshot.design.replay(&trial, seed, &cancel)));
    }

    /// The same for a recorded game.
    pub(crate) fn start_replay_of(
        &mut self,
        run: Run,
        level: Arc<Level>,
        title: Message,
        wake: &Wake,
    ) {
        self.replay = Job::local(wake, move |cancel| (title, run.replay(&level.design, &cancel)));
    }

    /// Each bot's report, if all have played the level as it is.
    pub(crate) fn current_reports(&self) -> Option<[&Report; 3]> {
        let [novice, regular, expert] = Skill::ALL.map(|skill| {
            self.result(skill).filter(|it| !self.is_stale(it)).map(PlaytestResult::report)
        });
        Some([novice?, regular?, expert?])
    }

    pub(crate) fn take_replay(&mut self) -> Option<(Message, Result<Replay, Message>)> {
        let result = self.replay.take_result()?;
        Some(result.unwrap_or_else(|failure| (failure.clone(), Err(failure))))
    }

    /// Call it each frame. Snapshots that pass while the meter is winding up are skipped.
    pub(crate) fn follow(&mut self, is_metered: bool, wake: &Wake) {
        self.follow_run(wake);
        if let Some(found) = self.meter.as_mut().and_then(Measurement::take_result) {
            self.meter = None;
            if !self.is_meter_spoilt {
                self.keep(found, false);
            }
        }
        // A worker cannot give way to the page as a thread does, and what it measures is being painted over.
        let is_wanted = is_metered
            && !(IS_BROWSER && self.is_being_painted)
            && self.refusal.is_none()
            && self.result(Skill::Regular).is_none_or(|found| !self.is_current(&found.snapshot));
        if !is_wanted {
            self.spoil_meter();
        } else if self.meter.is_none() && !self.is_halted {
            let (snapshot, Trial { skill, games, .. }) = (Arc::clone(&self.snapshot), Trial::USUAL);
            self.is_meter_spoilt = false;
            self.meter = Some(Measurement::start(snapshot, (skill, games), Some(METER_TIME), wake));
        }
    }

    /// The level is being painted, which makes every result stale until [`Self::set_level`].
    pub(crate) fn note_stroke(&mut self) {
        self.is_being_painted = true;
    }

    pub(crate) fn set_level(&mut self, level: Level) {
        self.is_being_painted = false;
        let snapshot = LevelSnapshot::of(level);
        if snapshot != *self.snapshot {
            // An undo may have brought back a level whose results are still here.
            let mut known = self.results.values().flatten().map(|result| &result.snapshot);
            self.snapshot = known
                .find(|known| ***known == snapshot)
                .cloned()
                .unwrap_or_else(|| Arc::new(snapshot));
            (self.refusal, self.is_halted) = (None, false);
            self.spoil_meter();
        }
    }

    fn follow_run(&mut self, wake: &Wake) {
        let Some(found) = self.run.as_mut().and_then(|run| run.measurement.take_result()) else {
            return;
        };
        let Some(BotRun { measurement, is_cancelled }) = self.run.take() else { return };
        let (Measurement { snapshot, trial, .. }, goes_on) =
            (measurement, !is_cancelled && found.is_ok());
        if found.is_ok() || self.is_current(&snapshot) {
            self.keep(found, !is_cancelled);
        }
        let next = Skill::ALL.get(trial.skill as usize + 1).filter(|_| goes_on);
        self.run = next.map(|&skill| BotRun::start(snapshot, trial.games, skill, wake));
    }

    /// Never trades a current result for a stale one, nor unasked for one of fewer games.
    fn keep(&mut self, found: Found, was_asked_for: bool) {
        let result = match found {
            Ok(result) => result,
            Err(cause) => return self.refusal = Some(cause),
        };
        let (skill, games) = (result.trial.skill, result.report().tally().games);
        let is_better = |old: &PlaytestResult| {
            let has_more = games > old.report().tally().games;
            !self.is_current(&old.snapshot)
                || (self.is_current(&result.snapshot) && (was_asked_for || has_more))
        };
        if (was_asked_for || games >= FEWEST_GAMES) && self.result(skill).is_none_or(is_better) {
            self.results[skill] = Some(result);
        }
    }

    fn spoil_meter(&mut self) {
        self.meter.iter().for_each(|meter| meter.job.cancel());
        self.is_meter_spoilt = true;
    }

    fn is_current(&self, snapshot: &Arc<LevelSnapshot>) -> bool {
        Arc::ptr_eq(snapshot, &self.snapshot)
    }
}

impl BotRun {
    fn start(snapshot: Arc<LevelSnapshot>, games: u32, skill: Skill, wake: &Wake) -> Self {
        let measurement = Measurement::start(snapshot, (skill, games), None, wake);
        Self { measurement, is_cancelled: false }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tanchiki_shared::internal::games::tanchiki::Setup;

    use super::*;
    use crate::documents::TrialJob;

    #[test]
    fn a_meter_that_panics_says_so_and_is_not_started_again() {
        let level = Level::from_tanchiki("a", Setup::generate(20, 20, 1).unwrap());
        let (sender, woken) = mpsc::channel();
        let wake: Wake = Arc::new(move || _ = sender.send(()));
        let mut playtest_state = PlaytestState::new(level);
        let job = TrialJob::of(Job::local(&wake, |_| panic!("out of step")));
        let snapshot = Arc::clone(&playtest_state.snapshot);
        playtest_state.meter = Some(Measurement { snapshot, trial: Trial::USUAL, job });
        woken.recv().unwrap();
        playtest_state.follow(true, &wake);
        assert!(
            playtest_state.refusal().unwrap().to_string().contains("out of step")
                && !playtest_state.is_busy()
        );
    }
}
