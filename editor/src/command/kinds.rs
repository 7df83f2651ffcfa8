use tanchiki_shared::{
    Message, games::GameKind, grid::Symmetry, map::Tile, message, playtest::Skill,
    towers::TowerKind,
};

use crate::{
    bots::Heat,
    tools::{ArenaTool, Figure, Tool, Turn},
};

/// A page of the right panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Level,
    Rules,
    Randomise,
    Playtest,
    Waves,
}

impl Page {
    pub(crate) fn all_of(game: GameKind) -> impl Iterator<Item = Self> {
        let waves = (game == GameKind::Towers).then_some(Self::Waves);
        [Self::Level, Self::Rules, Self::Randomise, Self::Playtest].into_iter().chain(waves)
    }

    pub(crate) fn label(self) -> Message {
        match self {
            Self::Level => message!("level"),
            Self::Rules => message!("rules"),
            Self::Randomise => message!("randomise"),
            Self::Playtest => message!("page-play-test"),
            Self::Waves => message!("waves"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    File(FileCommand),
    Edit(EditCommand),
    ToolSettings(ToolCommand),
    View(ViewCommand),
    Bots(BotCommand),
    Arena(ArenaCommand),
    Show(Page),
    Reroll,
    Resize,
    ChangeGame(GameKind),
    Play,
    PlayFromCursor,
    PlayFromWave,
    Palette,
    Keys,
}

impl Command {
    /// Whether a level of this game has any use for it.
    pub(crate) fn suits(self, game: GameKind) -> bool {
        match self {
            Self::Edit(EditCommand::Undo | EditCommand::Redo | EditCommand::Escape) => true,
            Self::Arena(_) => !game.has_map(),
            Self::Edit(_)
            | Self::ToolSettings(_)
            | Self::Resize
            | Self::File(FileCommand::ExportTmx)
            | Self::View(ViewCommand::Route) => game.has_map(),
            Self::PlayFromCursor => game.most_of(Tile::Base).is_some(),
            Self::PlayFromWave | Self::Show(Page::Waves) | Self::Bots(BotCommand::Aim(_)) => {
                game == GameKind::Towers
            }
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArenaCommand {
    Tool(ArenaTool),
    Next,
    Duplicate,
    Delete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileCommand {
    New,
    NewCampaign,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ToolCommand {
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
    /// Shows how well this kind of tower would hit from each cell, or stops showing that.
    Aim(TowerKind),
    /// That bot's game with this seed.
    Watch(Skill, u64),
    WatchLastRun,
}
