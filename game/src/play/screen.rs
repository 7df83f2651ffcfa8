use std::ops::ControlFlow;

use egui::Ui;
use tanchiki_platform::random_seed;
use tanchiki_shared::{
    Message, Outcome, Ticks,
    internal::{
        game::Game,
        games::{Design, GameKind, Replay, TileDesign, ring, tanchiki::Origin, towers::Wave},
        grid::Size,
        level::{Level, Theme},
        playtest::{MatchOptions, Playtestable, Recordable},
        text::one_line,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    sound::Speaker,
    speech::sentences,
    storage::{Permanence, Profile, Settings},
    touch::Touch,
    tr,
};

use super::{
    cards::Choice,
    flag::FlagView,
    host::{Exit, Host},
    ring::{RingView, gear},
    session::{Keeper, LevelInfo, Session},
    tanchiki::TanchikiView,
    towers::TowersView,
    trail::Trail,
    view::{Start, View},
};

/// A level of any game being played. It has its own copy of the level.
pub enum PlayScreen {
    Tanchiki(Box<Session<TanchikiView>>),
    Flag(Box<Session<FlagView>>),
    Towers(Box<Session<TowersView>>),
    Ring(Box<Session<RingView>>),
}

/// The same expression for whichever game's session it is.
macro_rules! with_session {
    ($screen:expr, $session:ident => $expression:expr) => {
        match $screen {
            PlayScreen::Tanchiki($session) => $expression,
            PlayScreen::Flag($session) => $expression,
            PlayScreen::Towers($session) => $expression,
            PlayScreen::Ring($session) => $expression,
        }
    };
}

impl PlayScreen {
    /// Starts a level, or says why it cannot be played.
    pub fn start(
        level: &Level,
        start: Start,
        host: Host,
        profile: &Profile,
    ) -> Result<Self, Message> {
        let fixed_seed = start.seed.or(level.seed);
        let seed = fixed_seed.unwrap_or_else(random_seed);
        let options = profile
            .settings()
            .match_options(level.design.kind(), seed)
            .on_level_for(level.design.players());
        let is_passing =
            host.is_editor() || (start.origin == Origin::Generated && fixed_seed.is_none());
        let keeper = Keeper {
            games: profile.games.clone(),
            level: level.clone().into(),
            permanence: if is_passing { Permanence::Passing } else { Permanence::Lasting },
        };
        let name = one_line(&level.name);
        let info = LevelInfo {
            title: match host {
                Host::Campaign { number, .. } => format!("{number}. {name}"),
                _ => name,
            },
            author: one_line(&level.author),
            editing: host.handover(level),
            keeper: Some(keeper),
            description: level.description.clone(),
            goal: goal_of(level.design.kind()),
            par: level.par,
            theme: level.theme,
            host,
            fixed_seed,
        };
        Ok(match level.design.clone() {
            Design::Tiles(TileDesign::Tanchiki(setup)) => {
                let view = TanchikiView::new(setup, start.origin, options)?;
                Self::Tanchiki(Session::new(view, info, options).into())
            }
            Design::Arena(setup) => {
                let view = RingView::new(setup, options)?.coached(info.host.is_lesson());
                Self::Ring(Session::new(view, info, options).into())
            }
            Design::Tiles(TileDesign::Flag(setup)) => {
                Self::Flag(Session::new(FlagView::new(setup, options)?, info, options).into())
            }
            Design::Tiles(TileDesign::Towers(setup)) => {
                let is_endless =
                    start.origin == Origin::Generated && setup.waves.len() == Wave::MOST;
                Self::Towers(
                    Session::new(TowersView::new(setup, is_endless, options)?, info, options)
                        .into(),
                )
            }
        })
    }

    /// The Ring's training level.
    pub(crate) fn training(ui: &Ui) -> Result<Self, Message> {
        let options = MatchOptions::plain(0);
        let info = LevelInfo {
            description: if Touch::is_in_use(ui) {
                String::new()
            } else {
                sentences([tr!(ui, "training-text"), tr!(ui, "enter-repeats-lesson")])
            },
            fixed_seed: Some(options.seed),
            ..LevelInfo::new(
                tr!(ui, "training"),
                message!("training-text"),
                Host::at("training".into()),
            )
        };
        Ok(Self::Ring(Session::new(RingView::training(options)?, info, options).into()))
    }

    /// A level of a career on the Ring, new or under way. `news` is said before it.
    pub(crate) fn career(ui: &Ui, world: ring::World, news: &[Message]) -> Result<Self, Message> {
        let (level, attempts) = (world.number(), world.equipment().attempts);
        let brief = message!("career-brief", enemies = world.enemies().len(), attempts = attempts);
        let resumed = (world.time() > Ticks(0))
            .then(|| message!("career-resumed", gear = gear(world.player().gear)));
        let text: Vec<_> = news
            .iter()
            .chain([&brief])
            .chain(&resumed)
            .map(|message| ui.translate(message))
            .collect();
        let info = LevelInfo {
            description: text.join(" "),
            ..LevelInfo::new(tr!(ui, "ring-level", level = level), brief, Host::Career)
        };
        let view = RingView::resuming(world, ring::Setup::numbered(level)?);
        Ok(Self::Ring(Session::new(view, info, MatchOptions::plain(0)).into()))
    }

    /// Shows a game on a timeline. `fixed_seed` is for a retry after taking over, which only the editor offers.
    pub fn watch(
        replay: Replay,
        (title, theme, host): (String, Theme, Host),
        fixed_seed: Option<u64>,
        settings: &Settings,
    ) -> Result<Self, Message> {
        let info =
            |game| LevelInfo { theme, fixed_seed, ..LevelInfo::new(title, goal_of(game), host) };
        Ok(match replay {
            Replay::Tanchiki(setup, recording) => {
                let options = recording.options();
                let origin = options.round.map_or(Origin::Designed, |round| round.origin);
                let (view, info) =
                    (TanchikiView::new(setup, origin, options)?, info(GameKind::Tanchiki));
                Self::Tanchiki(Session::watching(view, info, recording, settings)?.into())
            }
            Replay::Flag(setup, recording) => {
                let (view, info) =
                    (FlagView::new(setup, recording.options())?, info(GameKind::Flag));
                Self::Flag(Session::watching(view, info, recording, settings)?.into())
            }
            Replay::Ring(setup, recording) => {
                let (view, info) =
                    (RingView::new(setup, recording.options())?, info(GameKind::Ring));
                Self::Ring(Session::watching(view, info, recording, settings)?.into())
            }
            Replay::Towers(setup, recording) => {
                let (view, info) =
                    (TowersView::new(setup, false, recording.options())?, info(GameKind::Towers));
                Self::Towers(Session::watching(view, info, recording, settings)?.into())
            }
        })
    }

    /// Plays and draws one frame. Breaks when the player leaves.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Result<ControlFlow<Exit>, Message> {
        with_session!(self, session => session.show(ui, profile, speaker))
    }

    /// Asks the player whether to give up a long game. Returns whether that is now waited for.
    pub(crate) fn ask_before_leaving(&mut self) -> bool {
        with_session!(self, session => session.ask_before(Choice::Leave))
    }

    pub(crate) fn would_lose_much_by_leaving(&self) -> bool {
        with_session!(self, session => session.would_lose_much_by(Choice::Leave))
    }

    /// Whether the player has won the level by themselves, from its start and by its rules.
    pub fn has_been_won(&self) -> bool {
        with_session!(self, session => session.has_been_won())
    }

    /// Whether the player's earlier games are being read.
    pub fn is_working(&self) -> bool {
        with_session!(self, session => session.is_working())
    }

    pub(crate) fn is_asking(&self) -> bool {
        with_session!(self, session => session.is_asking())
    }

    /// Whether game time is passing.
    pub(crate) fn is_running(&self) -> bool {
        with_session!(self, session => session.is_running())
    }

    pub(crate) fn outcome(&self) -> Outcome {
        with_session!(self, session => session.world().outcome())
    }

    /// What the player last played of the level as it was designed, if anything.
    pub fn own_run(&self) -> Option<OwnRun> {
        with_session!(self, session => OwnRun::of(session))
    }
}

/// A game that the designer played.
pub struct OwnRun {
    pub replay: Replay,
    pub trail: Trail,
    /// That of the level then.
    pub size: Size,
}

impl OwnRun {
    fn of<V: View>(session: &Session<V>) -> Option<Self> {
        let (view, recording) = (session.view(), session.own_run()?);
        Some(Self {
            trail: Trail::of(&recording, V::GAME),
            replay: V::World::replay(view.setup().clone(), recording),
            size: view.world().extent(),
        })
    }
}

/// A line on what to do in a game.
pub fn goal_of(game: GameKind) -> Message {
    match game {
        GameKind::Tanchiki => message!("tanchiki-goal"),
        GameKind::Flag => message!("flag-goal"),
        GameKind::Towers => message!("towers-goal"),
        GameKind::Ring => message!("ring-goal"),
    }
}
