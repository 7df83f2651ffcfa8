use tanchiki_shared::{
    Message, games::GameKind, grid::Symmetry, map::Tile, message, playtest::Skill,
};

use crate::{
    bots::Heat,
    tools::{Figure, Tool, Turn},
};

/// A page of the right panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Level,
    Rules,
    Randomise,
    Playtest,
}

impl Page {
    pub(crate) const ALL: [Self; 4] = [Self::Level, Self::Rules, Self::Randomise, Self::Playtest];

    pub(crate) fn label(self) -> Message {
        match self {
            Self::Level => message!("level"),
            Self::Rules => message!("rules"),
            Self::Randomise => message!("randomise"),
            Self::Playtest => message!("page-play-test"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    File(FileCommand),
    Edit(EditCommand),
    Kit(KitCommand),
    View(ViewCommand),
    Bots(BotCommand),
    Show(Page),
    Reroll,
    Resize,
    ChangeGame(GameKind),
    Play,
    PlayFromCursor,
    Palette,
    Keys,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileCommand {
    New,
    Open,
    Browse,
    Save,
    SaveAs,
    Import,
    ExportTmx,
    ExportPng,
    Settings,
    CloseTab,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditCommand {
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    /// Lets go of one thing: the gesture or preview, else the stamp, else the selection.
    Escape,
    Turn(Turn),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KitCommand {
    Tool(Tool),
    Figure(Figure),
    Tile(Tile),
    Symmetry(Symmetry),
    NextSymmetry,
    Larger,
    Smaller,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ViewCommand {
    ZoomIn,
    ZoomOut,
    Fit,
    Grid,
    Route,
    Trail,
    Meter,
    FullScreen,
    NextTab,
    PreviousTab,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BotCommand {
    Run,
    /// Shows what the meter has found, and sets it going if it was stopped.
    Measure,
    Cancel,
    Heat(Heat),
    /// That bot's game with this seed.
    Watch(Skill, u64),
    WatchLastRun,
}
