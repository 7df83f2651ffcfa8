use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tanchiki_shared::internal::{
    playtest::{Observer, PlayedGame},
    text::printable,
};

/// Counts games on standard error, if that is a terminal, and leaves no trace when it is dropped.
pub(super) struct GameCounter(ProgressBar);

impl GameCounter {
    pub(super) fn new(title: &str, total: u32) -> Self {
        let (bar, template) =
            (ProgressBar::new(total.into()), "{msg} {wide_bar} {pos}/{len} games, {eta} left");
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
        let bar = bar
            .with_style(style)
            .with_message(printable(title))
            .with_finish(ProgressFinish::AndClear);
        // The first game of a large level can take a while.
        bar.tick();
        Self(bar)
    }
}

impl Observer for GameCounter {
    fn note(&self, _: &PlayedGame) {
        self.0.inc(1);
    }
}
