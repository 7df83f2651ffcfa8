use derive_more::From;

use crate::{
    documents::{
        arena::ArenaCommand, campaign::CampaignCommand, level::LevelCommand,
        tile_map::TileMapCommand,
    },
    shell::ShellCommand,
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
            Self::Shell(ShellCommand::Save | ShellCommand::SaveAs)
                | Self::Level(LevelCommand::ExportPng)
                | Self::TileMap(Cut | Delete | Turn(_) | Resize | ExportTmx)
                | Self::Arena(ArenaCommand::Duplicate | ArenaCommand::Delete)
        )
    }
}
