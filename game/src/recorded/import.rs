//! Reading a file of recorded games and checking each, in the background.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use serde::{Deserialize, Serialize};
use tanchiki_platform::{
    files::in_file,
    job::{self, Job, Link, Task, Wake},
};
use tanchiki_shared::{
    Message,
    internal::{
        playtest::{Observer, PlayedGame},
        runs::{Allowance, GameLog, Runs, Verdict},
    },
};

pub struct CheckedRuns {
    pub runs: Runs,
    /// In the order of its games.
    pub verdicts: Vec<Verdict>,
}

pub struct GamesImport {
    /// What messages call it.
    path: PathBuf,
    wake: Wake,
    reading: Job<Result<Runs, Message>>,
    runs: Option<Runs>,
    /// The games are dealt out to these in turn. Each has its verdicts once it has ended.
    parts: Vec<(Job<Vec<Verdict>>, Vec<Verdict>)>,
    checked: Arc<AtomicU32>,
}

impl GamesImport {
    pub fn start(wake: &Wake, path: &Path, bytes: Vec<u8>) -> Self {
        Self {
            path: path.to_owned(),
            wake: Wake::clone(wake),
            reading: Job::start(wake, ReadingGames(bytes)),
            runs: None,
            parts: Vec::new(),
            checked: Arc::default(),
        }
    }

    /// How many games have been checked, and how many there are, once that is known.
    pub fn progress(&self) -> Option<(u32, u32)> {
        Some((self.checked.load(Ordering::Relaxed), self.runs.as_ref()?.games().count() as u32))
    }

    /// Call it each frame, until it gives something.
    pub fn take_result(&mut self) -> Option<Result<CheckedRuns, Message>> {
        self.follow().map_err(|cause| in_file(&self.path, cause)).transpose()
    }

    fn follow(&mut self) -> Result<Option<CheckedRuns>, Message> {
        if let Some(runs) = self.reading.take_result() {
            self.start_checking(runs??);
        }
        for (job, verdicts) in &mut self.parts {
            verdicts.extend(job.take_result().transpose()?.into_iter().flatten());
        }
        let is_done = self.parts.iter().all(|(job, _)| !job.is_busy());
        let Some(runs) = self.runs.take_if(|_| is_done) else { return Ok(None) };
        let mut parts: Vec<_> = self.parts.drain(..).map(|(_, part)| part.into_iter()).collect();
        let turns = (0..parts.len()).cycle();
        Ok(Some(CheckedRuns { runs, verdicts: turns.map_while(|nth| parts[nth].next()).collect() }))
    }

    fn start_checking(&mut self, runs: Runs) {
        let count = (job::jobs_for_every_core() as usize).min(runs.games().count());
        for part in 0..count {
            let mut turns = (0..count).cycle();
            let mut logs = runs.levels.clone();
            for log in &mut logs {
                log.games.retain(|_| turns.next() == Some(part));
            }
            let (task, checked) = (
                Verifying { logs, allowance: Allowance::for_each_of(&runs) },
                Arc::clone(&self.checked),
            );
            let count_one = move |()| _ = checked.fetch_add(1, Ordering::Relaxed);
            self.parts.push((Job::followed(&self.wake, task, count_one), Vec::new()));
        }
        self.runs = Some(runs);
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReadingGames(Vec<u8>);

impl Task for ReadingGames {
    type Output = Result<Runs, Message>;
    type News = ();

    fn run(self, _: &Link<'_, ()>) -> Self::Output {
        Runs::from_bytes(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Verifying {
    logs: Vec<GameLog>,
    allowance: Allowance,
}

impl Task for Verifying {
    type Output = Vec<Verdict>;
    /// One for each game.
    type News = ();

    fn run(self, link: &Link<'_, ()>) -> Self::Output {
        let verify = |log: &GameLog| log.verify(self.allowance, &Counter(link));
        job::on_every_core(|| self.logs.iter().flat_map(verify).collect())
    }
}

struct Counter<'a>(&'a Link<'a, ()>);

impl Observer for Counter<'_> {
    fn note(&self, _: &PlayedGame) {
        self.0.tell(());
    }

    fn has_cancelled(&self) -> bool {
        self.0.cancel.is_requested()
    }
}
