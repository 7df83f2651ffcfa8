use egui::{Rect, Ui};
use tanchiki_shared::{
    Game, Message,
    games::{GameKind, battlefield::Players, tanchiki::Origin},
    playtest::Subject,
};

use crate::{
    sound::Speaker,
    storage::{Action, Limits, Record, Settings},
};

/// How a level is to be started.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub origin: Origin,
    /// Makes every start alike, and overrides the level's own seed.
    pub seed: Option<u64>,
}

/// What one game of a level is played on. They cannot change once it is under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub seed: u64,
    pub players: Players,
    pub limits: Limits,
}

impl Terms {
    pub(super) fn new(seed: u64, settings: &Settings) -> Self {
        Self { seed, players: settings.players, limits: settings.limits }
    }
}

/// What drawing needs to know about the frame.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// How far the game has got from its last step to its next, from 0 to 1.
    pub blend: f32,
    /// How far effects move on, in seconds.
    pub elapsed: f32,
    pub shake_and_flashes: bool,
    pub waits_for_player: bool,
}

/// One game as the play screen sees it: its keys, its picture, its sound and its figures.
pub trait View {
    type World: Subject;

    const GAME: GameKind;
    const HAS_MENUS: bool = false;
    const HAS_ROUNDS: bool = false;

    /// The game's key for an action, if it has a use for it.
    fn key(action: Action) -> Option<<Self::World as Game>::Key>;

    fn setup(&self) -> &<Self::World as Game>::Setup;

    fn world(&self) -> &Self::World;

    /// Takes one step, with an input for each player.
    fn step(
        &mut self,
        inputs: &[<Self::World as Game>::Input],
        speaker: &Speaker,
    ) -> Vec<<Self::World as Game>::Event>;

    /// Passes on to the world what was set in the menus. Returns whether that changed it.
    fn obey_menus(&mut self) -> bool {
        false
    }

    /// Goes to a moment of a first round.
    fn restore(&mut self, world: Self::World);

    fn draw_field(&mut self, ui: &Ui, rect: Rect, moment: Moment);

    fn draw_panel(&self, ui: &mut Ui);

    fn draw_menus(&mut self, _ui: &mut Ui, _settings: &mut Settings) {}

    /// Why the game ended as it did, where that could be one of several things.
    fn verdict(&self) -> Option<Message> {
        None
    }

    /// Pairs of a name and a value, for the end of a game.
    fn figures(&self) -> Vec<(Message, String)>;

    /// What the game that has ended offers as a record.
    fn result(&self) -> Option<Record>;

    /// Counts from 1.
    fn round(&self) -> u32 {
        1
    }

    /// Goes on after a victory.
    fn next_round(&mut self) -> Result<(), Message> {
        Ok(())
    }

    /// Plays again. Gives the terms that then hold, which for a later round are the old ones.
    fn retry(&mut self, terms: Terms) -> Result<Terms, Message>;
}
