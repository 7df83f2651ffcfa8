use tanchiki_shared::{Message, internal::games::GameKind, message};

use super::{Canvas, GeneratorSettings};
use crate::documents::level::{playtest::PlaytestPage, tune::TunePage};

/// A page of the right panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Level,
    Rules,
    Randomise,
    Playtest,
    Waves,
    Tune,
}

impl Page {
    pub(crate) fn all_of(game: GameKind) -> impl Iterator<Item = Self> {
        let waves = matches!(game, GameKind::Towers | GameKind::Flag).then_some(Self::Waves);
        [Self::Level, Self::Rules, Self::Randomise, Self::Playtest]
            .into_iter()
            .chain(waves)
            .chain([Self::Tune])
    }

    pub(crate) fn label(self) -> Message {
        match self {
            Self::Level => message!("level"),
            Self::Rules => message!("rules"),
            Self::Randomise => message!("randomise"),
            Self::Playtest => message!("page-play-test"),
            Self::Tune => message!("tune"),
            Self::Waves => message!("waves"),
        }
    }
}

/// How levels are shown and randomised. All tabs share it.
pub(crate) struct LevelSettings {
    pub(crate) canvas: Canvas,
    pub(crate) page: Page,
    pub(crate) playtest_page: PlaytestPage,
    pub(crate) tune_page: TunePage,
    pub(crate) generator: GeneratorSettings,
    pub(crate) shows_meter: bool,
}

impl LevelSettings {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            canvas: Canvas::default(),
            page: Page::Randomise,
            playtest_page: PlaytestPage::default(),
            tune_page: TunePage::default(),
            generator: GeneratorSettings::new(seed),
            shows_meter: true,
        }
    }

    /// Puts away whatever `game` has no use for.
    pub(crate) fn suit(&mut self, game: GameKind) {
        self.playtest_page.heat = self.playtest_page.heat.in_game(game);
        self.page = Page::all_of(game).find(|&page| page == self.page).unwrap_or(Page::Level);
    }
}
