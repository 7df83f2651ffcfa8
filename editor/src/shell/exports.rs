use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use tanchiki_exchange::{png, tmx};
use tanchiki_platform::{
    files::{file_name, write_bytes},
    job::{Job, Link, Task},
};
use tanchiki_shared::{Message, internal::level::Level, message};

use crate::documents::Outbox;

/// Levels that are being written in another format. Each job gives what there is to tell.
#[derive(Default)]
pub(super) struct Exports(Vec<Job<Result<Message, Message>>>);

impl Exports {
    pub(super) fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn start_tmx(&mut self, level: Level, path: PathBuf, outbox: &mut Outbox) {
        self.start(outbox, move || {
            tmx::export(&level, &path, false)?;
            Ok(message!("exported", file = file_name(&path)))
        });
    }

    pub(super) fn start_png(&mut self, level: Level, path: PathBuf, outbox: &mut Outbox) {
        let cell = png::largest_cell(level.design.extent()).min(png::USUAL_CELL_PIXELS);
        let job = Job::finished(&outbox.wake, Picturing(level, cell), move |picture| {
            write_bytes(&path, &picture?)?;
            Ok(message!("exported-picture", file = file_name(&path), cell = cell))
        });
        self.add(job, outbox);
    }

    pub(super) fn start(
        &mut self,
        outbox: &mut Outbox,
        work: impl FnOnce() -> Result<Message, Message> + Send + 'static,
    ) {
        self.add(Job::local(&outbox.wake, |_| work()), outbox);
    }

    fn add(&mut self, job: Job<Result<Message, Message>>, outbox: &mut Outbox) {
        outbox.news = Some(message!("exporting"));
        self.0.push(job);
    }

    pub(super) fn wait(&mut self) {
        for job in &mut self.0 {
            job.wait();
        }
    }

    /// The outcome of one that has ended.
    pub(super) fn take_outcome(&mut self) -> Option<Result<Message, Message>> {
        let outcome = self.0.iter_mut().find_map(Job::take_result);
        self.0.retain(Job::is_busy);
        outcome.map(Result::flatten)
    }
}

/// A level as a PNG file, with so many pixels to a cell.
#[derive(Serialize, Deserialize)]
pub(crate) struct Picturing(Level, u32);

impl Task for Picturing {
    type Output = Result<Vec<u8>, Message>;
    type News = ();

    fn run(self, _: &Link<'_, ()>) -> Self::Output {
        png::encode(&self.0.design, self.0.theme, self.1)
    }
}
