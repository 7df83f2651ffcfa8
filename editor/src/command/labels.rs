use tanchiki_shared::{Message, grid::Symmetry, message};

use super::kinds::{
    ArenaCommand, BotCommand, Command, EditCommand, FileCommand, ToolCommand, ViewCommand,
};

impl Command {
    pub(crate) fn label(self) -> Message {
        match self {
            Self::File(command) => command.label(),
            Self::Edit(command) => command.label(),
            Self::ToolSettings(command) => command.label(),
            Self::View(command) => command.label(),
            Self::Bots(command) => command.label(),
            Self::Arena(ArenaCommand::Tool(tool)) => tool.label(),
            Self::Arena(ArenaCommand::Next) => message!("next-object"),
            Self::Arena(ArenaCommand::Duplicate) => message!("duplicate"),
            Self::Arena(ArenaCommand::Delete) => message!("delete"),
            Self::Show(page) => page.label(),
            Self::Reroll => message!("re-roll"),
            Self::Resize => message!("resize-command"),
            Self::ChangeGame(game) => game.label(),
            Self::Play => message!("play"),
            Self::PlayFromCursor => message!("play-from-cursor"),
            Self::PlayFromWave => message!("play-from-wave"),
            Self::Palette => message!("palette-command"),
            Self::Keys => message!("keys"),
        }
    }
}

impl FileCommand {
    fn label(self) -> Message {
        match self {
            Self::New => message!("new-command"),
            Self::NewCampaign => message!("new-campaign-command"),
            Self::Open => message!("open-command"),
            Self::Browse => message!("browse-command"),
            Self::Save => message!("save"),
            Self::SaveAs => message!("save-as-command"),
            Self::Import => message!("import-command"),
            Self::ExportTmx => message!("export-tmx-command"),
            Self::ExportPng => message!("export-png-command"),
            Self::Settings => message!("settings-command"),
            Self::CloseTab => message!("close-tab"),
            Self::Quit => message!("quit"),
        }
    }
}

impl EditCommand {
    pub(crate) fn label(self) -> Message {
        match self {
            Self::Undo => message!("undo"),
            Self::Redo => message!("redo"),
            Self::Cut => message!("cut"),
            Self::Copy => message!("copy"),
            Self::Paste => message!("paste"),
            Self::Delete => message!("delete"),
            Self::SelectAll => message!("select-all"),
            Self::Escape => message!("deselect"),
            Self::Turn(turn) => turn.label(),
        }
    }
}

impl ToolCommand {
    fn label(self) -> Message {
        match self {
            Self::Tool(tool) => tool.label(),
            Self::Figure(figure) => figure.label(),
            Self::Tile(tile) => tile.label(),
            Self::Symmetry(Symmetry::Off) => message!("symmetry-off"),
            Self::Symmetry(Symmetry::LeftRight) => message!("symmetry-left-right"),
            Self::Symmetry(Symmetry::TopBottom) => message!("symmetry-top-bottom"),
            Self::Symmetry(Symmetry::Both) => message!("symmetry-both"),
            Self::Symmetry(Symmetry::HalfTurn) => message!("symmetry-half-turn"),
            Self::NextSymmetry => message!("next-symmetry"),
            Self::Larger => message!("larger-brush"),
            Self::Smaller => message!("smaller-brush"),
        }
    }
}

impl ViewCommand {
    fn label(self) -> Message {
        match self {
            Self::ZoomIn => message!("zoom-in"),
            Self::ZoomOut => message!("zoom-out"),
            Self::Fit => message!("fit"),
            Self::Grid => message!("show-grid"),
            Self::Route => message!("show-route"),
            Self::Trail => message!("show-trail"),
            Self::Meter => message!("show-meter"),
            Self::FullScreen => message!("full-screen"),
            Self::NextTab => message!("next-tab"),
            Self::PreviousTab => message!("previous-tab"),
        }
    }
}

impl BotCommand {
    pub(crate) fn label(self) -> Message {
        match self {
            Self::Run => message!("run-bots"),
            Self::Measure => message!("show-meter"),
            Self::Cancel => message!("stop-bots"),
            Self::Heat(heat) => heat.label(),
            Self::Aim(kind) => message!("aim-map-of", kind = kind.label()),
            Self::Watch(..) => message!("watch"),
            Self::WatchLastRun => message!("watch-last-run"),
        }
    }
}
