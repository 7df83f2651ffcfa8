use serde::{Deserialize, Serialize};
use tanchiki_platform::job::{Link, Task};
use tanchiki_shared::{
    Message,
    internal::{
        games::{Design, GameKind},
        grid::Size,
    },
};

/// A random level. It is slow in Tower Defence, where bots must play it to fit its waves.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Generating {
    pub game: GameKind,
    pub size: Size,
    pub seed: u64,
}

impl Task for Generating {
    type Output = Result<Design, Message>;
    type News = ();

    fn run(self, _: &Link<'_, ()>) -> Self::Output {
        self.game.generate(self.size, self.seed)
    }
}
