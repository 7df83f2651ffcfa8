use derive_more::From;

use crate::documents::{
    arena::ArenaCommand, campaign::CampaignCommand, level::LevelCommand, tile_map::TileMapCommand,
};

/// Something that the designer asks for, by who carries it out.
#[derive(Clone, Debug, PartialEq, From)]
pub(crate) enum Command {
    Shell(ShellCommand),
    Level(LevelCommand),
    TileMap(TileMapCommand),
    Arena(ArenaCommand),
    Campaign(CampaignCommand),
}

impl Command {
    /// Whether it changes or writes the level, which the designer must then see as it is.
    pub(crate) fn discards_preview(&self) -> bool {
        use TileMapCommand::{Cut, Delete, ExportTmx, Resize, Turn};
        matches!(
            self,
            Self::Shell(ShellCommand::Save | ShellCommand::SaveAs | ShellCommand::Share(_))
                | Self::Level(LevelCommand::ExportPng)
                | Self::TileMap(Cut | Delete | Turn(_) | Resize | ExportTmx)
                | Self::Arena(ArenaCommand::Duplicate | ArenaCommand::Delete)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShellCommand {
    New,
    NewCampaign,
    Open,
    Browse,
    Save,
    SaveAs,
    Import,
    Share(Share),
    OpenGames,
    /// All recorded games, and those that are still being checked.
    CloseGames,
    Settings,
    CloseTab,
    Quit,
    /// A page has it in place of Quit.
    Games,
    NextTab,
    PreviousTab,
    /// By its place in the bar.
    ShowTab(usize),
    FullScreen,
    Keys,
    Palette,
}

/// A way of sending what is shown to a friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Share {
    Page,
    Pack,
    Code,
    Link,
}
