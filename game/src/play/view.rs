use egui::{Key, Rect, Ui};
use tanchiki_art::Tune;
use tanchiki_shared::{
    Message,
    internal::{
        game::Game,
        games::{GameKind, battlefield::Players, tanchiki::Origin},
        level::Theme,
        playtest::{MatchOptions, Recordable},
    },
};
use tanchiki_ui::{
    sound::Speaker,
    storage::{Record, Settings},
};

use super::{laurels::Tally, session::ControlScheme};

/// How a level is to be started.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub origin: Origin,
    /// Makes every start alike, and overrides the level's own seed.
    pub seed: Option<u64>,
}

/// What drawing needs to know about the frame.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct FrameInfo {
    /// How far the game has got from its last step to its next, from 0 to 1.
    pub blend: f32,
    /// How far effects move on, in seconds.
    pub elapsed: f32,
    pub shake_and_flashes: bool,
    pub waits_for_player: bool,
    /// Whether orders that are given now will be carried out.
    pub takes_orders: bool,
    pub theme: Theme,
    pub is_lesson: bool,
}

/// What a game has on the other side of the field from its figures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tools {
    None,
    /// A small screen puts them away with the figures.
    ToLookUp,
    ToPlayWith,
}

/// What something does, and for each player the names of its keys.
pub type KeyHelp = Vec<(Message, Vec<Vec<Message>>)>;

/// One game as the play screen sees it: its keys, its picture, its sound and its figures.
pub trait View: Sized {
    type World: Recordable;
    type Scheme: ControlScheme;

    const GAME: GameKind;
    const TUNE: Option<Tune> = None;
    const HAS_MENUS: bool = false;
    const SHOWS_FRAME_RATE: bool = false;
    const TOOLS: Tools = Tools::None;

    /// The game's key that one on the keyboard stands for while it is held, and whose it is.
    fn key_at(key: Key, settings: &Settings) -> Option<(usize, <Self::World as Game>::Key)>;

    /// Whether the player's bindings give the key a meaning in this game.
    fn is_bound(key: Key, settings: &Settings) -> bool {
        Self::key_at(key, settings).is_some()
    }

    /// The keys that it reads by itself.
    fn own_keys() -> KeyHelp {
        KeyHelp::new()
    }

    /// The game speed that a level starts at.
    fn starting_speed(_settings: &Settings) -> u32 {
        1
    }

    fn setup(&self) -> &<Self::World as Game>::Setup;

    fn world(&self) -> &Self::World;

    /// Takes one step, with an input for each player.
    fn step(
        &mut self,
        inputs: &[<Self::World as Game>::Input],
        speaker: &Speaker,
    ) -> Vec<<Self::World as Game>::Event>;

    /// Called first in each frame.
    fn follow_settings(&mut self, _settings: &Settings) {}

    /// Also carries out the orders that were given since the last frame.
    fn read_own_keys(&mut self, _ui: &Ui, _speaker: &Speaker, _is_paused: bool) {}

    /// Carries out a command of a recording.
    fn execute(&mut self, _command: <Self::World as Game>::Command, _speaker: &Speaker) {}

    /// The commands that the player has had carried out since the last call.
    fn take_commands(&mut self) -> Vec<<Self::World as Game>::Command> {
        Vec::new()
    }

    /// Another game of the same level.
    fn anew(&self, options: MatchOptions) -> Result<Self, Message>;

    /// Goes to another moment of the same game.
    fn restore(&mut self, world: Self::World);

    /// `ghost` is the player's best game at the same moment, while they race it.
    fn draw_field(&mut self, ui: &Ui, rect: Rect, frame: FrameInfo, ghost: Option<&Self::World>);

    fn draw_panel(&mut self, ui: &mut Ui, frame: FrameInfo);

    /// The few figures that a small screen keeps in view.
    fn main_figures(&self) -> Vec<(Message, String)>;

    /// Takes room for the controls that fingers need, if there are any.
    fn draw_touch_pads(&mut self, _ui: &mut Ui, _settings: &Settings) {}

    /// The second panel of a game that has one.
    fn draw_tools(&mut self, _ui: &mut Ui, _frame: FrameInfo) {}

    /// What it has to say over the field just now.
    fn news(&mut self, _ui: &Ui) -> Option<String> {
        None
    }

    /// What a newcomer is to do next, in the first level.
    fn prompt(&self, _ui: &Ui, _keys: &KeyHelp) -> Option<String> {
        None
    }

    /// Whether the game goes on, though it can no longer be won.
    fn is_at_dead_end(&self) -> bool {
        false
    }

    /// What the level asks for, beyond what its game always does.
    fn goals(&self) -> Vec<Message> {
        Vec::new()
    }

    /// How many players the level starts with at the least.
    fn made_for(&self) -> Players {
        Players::One
    }

    fn draw_menus(&mut self, _ui: &mut Ui, _settings: &mut Settings) {}

    /// Why the game ended as it did, where that could be one of several things.
    fn verdict(&self) -> Option<Message> {
        None
    }

    /// Pairs of a name and a value, for the end of a game.
    fn figures(&self) -> Vec<(Message, String)>;

    fn tally(&self) -> Tally {
        Tally::new()
    }

    /// What the game that has ended offers as a record.
    fn result(&self) -> Option<Record>;

    /// Counts from 1.
    fn round(&self) -> u32 {
        1
    }

    /// What the round after a victory starts from, in a game that has rounds.
    fn next_round(&self) -> Option<MatchOptions> {
        None
    }

    /// Plays again. Gives the options that then hold, which for a later round are the old ones.
    fn retry(&mut self, options: MatchOptions) -> Result<MatchOptions, Message>;
}
