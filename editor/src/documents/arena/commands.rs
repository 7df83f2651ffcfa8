//! What can be done to an arena.

use egui::Key;
use tanchiki_shared::message;

use super::{ArenaTab, tools::ArenaTool};
use crate::{
    command::{CTRL, CTRL_SHIFT, Commands, Offer, PLAIN, Slot},
    documents::Workspace,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ArenaCommand {
    Tool(ArenaTool),
    Next,
    Duplicate,
    Delete,
    /// Drops the preview, or else lets go of the object and the tool.
    Escape,
}

impl ArenaTab {
    pub(crate) fn offer(&self, commands: &mut Commands, workspace: &Workspace) {
        use ArenaCommand::{Delete, Duplicate, Escape, Next};
        self.level.offer(commands, &workspace.level, false);
        let needs_object = |offer: &mut Offer| {
            _ = offer.available_if(self.chosen().is_some()).or_say(message!("choose-first"));
        };
        needs_object(
            commands.add(Slot::Clipboard, Duplicate, message!("duplicate")).key(CTRL, Key::D),
        );
        needs_object(
            commands
                .add(Slot::Clipboard, Delete, message!("delete"))
                .key(PLAIN, Key::Delete)
                .key(PLAIN, Key::Backspace),
        );
        commands.add(Slot::Clipboard, Next, message!("next-object")).key(PLAIN, Key::N);
        commands
            .add(Slot::Selection, Escape, message!("deselect"))
            .key(PLAIN, Key::Escape)
            .key(CTRL_SHIFT, Key::A);
        for tool in ArenaTool::ALL {
            commands
                .add(Slot::Tools, ArenaCommand::Tool(tool), tool.label())
                .key(PLAIN, tool.key())
                .on_if(workspace.arena.tool == tool);
        }
    }

    pub(crate) fn run(&mut self, command: ArenaCommand, workspace: &mut Workspace) {
        match command {
            ArenaCommand::Escape if self.level.preview.discard() => {}
            ArenaCommand::Escape => {
                (workspace.arena.tool, self.chosen) = (ArenaTool::Choose, Vec::new());
            }
            ArenaCommand::Tool(tool) => (workspace.arena.tool, self.chosen) = (tool, Vec::new()),
            ArenaCommand::Next => self.choose_next(),
            ArenaCommand::Duplicate => self.duplicate_chosen(),
            ArenaCommand::Delete => self.delete_chosen(),
        }
    }
}
