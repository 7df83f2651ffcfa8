use egui::{Rect, Ui};
use tanchiki_shared::{Game, Message, games::tanchiki::Origin};

use super::trail::Trail;

/// How a level is to be started.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub origin: Origin,
    /// Makes every start alike, and overrides the level's own seed.
    pub seed: Option<u64>,
}

/// What drawing needs to know about the frame.
#[derive(Clone, Copy)]
pub struct Moment {
    /// How far the game has got from its last step to its next, from 0 to 1.
    pub blend: f32,
    /// How far effects move on, in seconds.
    pub elapsed: f32,
    pub shake_and_flashes: bool,
    pub waits_for_player: bool,
}

/// One game as the play screen sees it: its keys, its picture and its figures.
pub trait View {
    type World: Game;

    /// The key that Shift stands for, if any.
    const SHIFT: Option<<Self::World as Game>::Key>;

    /// The game's key at this place on the keyboard.
    fn key(physical: egui::Key) -> Option<<Self::World as Game>::Key>;

    /// Pairs of a key's name and what it does.
    fn key_help() -> Vec<(Message, Message)>;

    fn goal() -> Message;

    fn world(&self) -> &Self::World;

    fn step(&mut self, input: <Self::World as Game>::Input);

    fn draw_field(&mut self, ui: &Ui, rect: Rect, moment: Moment);

    fn draw_panel(&self, ui: &mut Ui);

    /// Pairs of a name and a value, for the end of a game.
    fn figures(&self) -> Vec<(Message, String)>;

    /// What the record is kept in.
    fn rounds_won(&self) -> u32;

    fn trail(&self) -> &Trail;

    /// Goes on after a victory.
    fn next_round(&mut self) -> Result<(), Message>;

    /// Plays a won round again, or starts from the first.
    fn retry(&mut self, seed: u64) -> Result<(), Message>;
}
