use std::path::Path;

use egui::{Context, Event, Ui};
use tanchiki_shared::{
    Message,
    internal::{games::Design, level::Level},
};

use super::{Outbox, Workspace, level::LevelCommand};
use crate::{
    command::{Command, Commands},
    document::{Document, DocumentId, Recovery},
    documents::{
        arena::ArenaTab,
        campaign::CampaignTab,
        level::{InputSource, OpenLevel, Scope},
        tile_map::TileMapTab,
    },
};

/// An open document of any kind.
pub enum Tab {
    TileMap(Box<TileMapTab>),
    Arena(Box<ArenaTab>),
    Campaign(Box<CampaignTab>),
}

impl Tab {
    pub(crate) fn of_level(document: Document<Level>) -> Self {
        Self::fitting(OpenLevel::new(document))
    }

    fn fitting(level: OpenLevel) -> Self {
        match level.current().design.clone() {
            Design::Tiles(design) => Self::TileMap(Box::new(TileMapTab::new(level, design))),
            Design::Arena(setup) => Self::Arena(Box::new(ArenaTab::new(level, setup))),
        }
    }

    /// The tab with its editor up to date. A change of game, an undo or a reload can call for the other editor.
    pub(crate) fn refitted(self) -> Self {
        match self {
            Self::TileMap(mut tab) => {
                if tab.session.catch_up() {
                    Self::TileMap(tab)
                } else {
                    Self::fitting(tab.session.level)
                }
            }
            Self::Arena(mut tab) => {
                if tab.catch_up() {
                    Self::Arena(tab)
                } else {
                    Self::fitting(tab.level)
                }
            }
            Self::Campaign(_) => self,
        }
    }

    pub fn level(&self) -> Option<&OpenLevel> {
        match self {
            Self::TileMap(tab) => Some(&tab.session.level),
            Self::Arena(tab) => Some(&tab.level),
            Self::Campaign(_) => None,
        }
    }

    pub(crate) fn level_mut(&mut self) -> Option<&mut OpenLevel> {
        match self {
            Self::TileMap(tab) => Some(&mut tab.session.level),
            Self::Arena(tab) => Some(&mut tab.level),
            Self::Campaign(_) => None,
        }
    }

    fn either<'a, T>(
        &'a self,
        of_level: impl FnOnce(&'a OpenLevel) -> T,
        of_campaign: impl FnOnce(&'a CampaignTab) -> T,
    ) -> T {
        match self {
            Self::TileMap(tab) => of_level(&tab.session.level),
            Self::Arena(tab) => of_level(&tab.level),
            Self::Campaign(tab) => of_campaign(tab),
        }
    }

    pub(crate) fn id(&self) -> DocumentId {
        self.either(|level| level.document.id(), |tab| tab.document.id())
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.either(|level| level.document.path(), |tab| tab.document.path())
    }

    /// The other files that it shows.
    pub(crate) fn shown_paths(&self) -> Vec<&Path> {
        self.either(
            |_| Vec::new(),
            |tab| tab.members().map(|member| member.path.as_path()).collect(),
        )
    }

    /// That of its level or campaign.
    pub(crate) fn name(&self) -> &str {
        self.either(|level| &level.current().name, |tab| &tab.document.current().name)
    }

    pub(crate) fn title(&self) -> Message {
        self.either(OpenLevel::title, CampaignTab::title)
    }

    /// Whether closing it would lose something.
    pub fn is_changed(&self) -> bool {
        self.either(OpenLevel::is_changed, |tab| tab.document.is_changed())
    }

    /// Whether something that the designer has asked for is still being made or read.
    pub(crate) fn is_working(&self) -> bool {
        match self {
            Self::TileMap(tab) => tab.is_working(),
            Self::Arena(tab) => tab.level.preview.is_being_generated(),
            Self::Campaign(tab) => tab.is_being_read(),
        }
    }

    /// Whether its bots have won this very level.
    pub(crate) fn has_won(&self, level: &Level) -> bool {
        let is_it = |own: &Level| own.design == level.design && own.seed == level.seed;
        self.either(
            |open| is_it(&open.shown_level()) && open.playtest_state.proof().is_some(),
            |tab| tab.members().any(|member| member.won_level().is_some_and(is_it)),
        )
    }

    pub(crate) fn are_bots_busy(&self) -> bool {
        match self {
            Self::TileMap(tab) => tab.session.level.are_bots_busy() || tab.hit_map_job.is_busy(),
            Self::Arena(tab) => tab.level.are_bots_busy(),
            Self::Campaign(tab) => tab.is_being_graded(),
        }
    }

    /// Looks for what other programs have done to its files.
    pub(crate) fn check_files(&mut self, outbox: &mut Outbox) {
        match self {
            Self::TileMap(tab) => tab.session.level.check_file(outbox),
            Self::Arena(tab) => tab.level.check_file(outbox),
            Self::Campaign(tab) => tab.check_files(),
        }
    }

    /// Brings its problems and its recovery copy up to date.
    pub(crate) fn follow_edits(&mut self, recovery: &Recovery, outbox: &mut Outbox) {
        match self {
            Self::TileMap(tab) => tab.session.level.follow_edits(recovery, outbox),
            Self::Arena(tab) => tab.level.follow_edits(recovery, outbox),
            Self::Campaign(tab) => tab.follow_edits(recovery),
        }
    }

    /// Takes in what its jobs have done since the last frame, and starts new ones.
    pub(crate) fn follow_jobs(&mut self, workspace: &mut Workspace, is_shown: bool) {
        match self {
            Self::TileMap(tab) => tab.follow_jobs(workspace, is_shown),
            Self::Arena(tab) => tab.level.follow_jobs(workspace, is_shown),
            Self::Campaign(tab) if is_shown => {
                tab.follow_jobs(&workspace.archive, &mut workspace.outbox);
            }
            Self::Campaign(_) => {}
        }
    }

    pub(crate) fn offer(&self, commands: &mut Commands, workspace: &Workspace) {
        match self {
            Self::TileMap(tab) => tab.offer(commands, workspace),
            Self::Arena(tab) => tab.offer(commands, workspace),
            Self::Campaign(tab) => tab.offer(commands),
        }
    }

    /// Ends a stroke and drops a preview, if they are in the way of `command`. Returns whether it dropped one.
    pub(crate) fn make_way_for(&mut self, command: &Command, workspace: &mut Workspace) -> bool {
        if let Self::TileMap(tab) = self {
            tab.make_way_for(command, workspace);
        }
        let Some(level) = self.level_mut() else { return false };
        if !matches!(command, Command::Level(LevelCommand::Undo | LevelCommand::View(_))) {
            level.preview.hurry(&mut level.document.history);
        }
        command.discards_preview() && level.preview.discard()
    }

    pub(crate) fn run(&mut self, ctx: &Context, command: Command, workspace: &mut Workspace) {
        match (self, command) {
            (Self::TileMap(tab), Command::TileMap(command)) => tab.run(ctx, command, workspace),
            (Self::TileMap(tab), Command::Level(command)) => {
                tab.run_on_level(ctx, command, workspace);
            }
            (Self::Arena(tab), Command::Arena(command)) => tab.run(command, workspace),
            (Self::Arena(tab), Command::Level(command)) => {
                tab.level.run(ctx, command, Scope::default(), workspace);
            }
            (Self::Campaign(tab), Command::Campaign(command)) => {
                tab.run(command, &mut workspace.outbox);
            }
            // It was meant for a tab that is no longer shown.
            _ => {}
        }
    }

    /// Takes an event that is no command's.
    pub(crate) fn handle(&mut self, ctx: &Context, event: &Event, workspace: &mut Workspace) {
        if let Self::TileMap(tab) = self {
            tab.handle(ctx, event, workspace);
        }
    }

    /// Ends what the hand is doing, for when its release will not be seen.
    pub(crate) fn let_go(&mut self, workspace: &mut Workspace) {
        workspace.level.canvas.source = InputSource::Away;
        if let Self::TileMap(tab) = self {
            tab.let_go(workspace);
        }
    }

    /// `is_in_front` is false while a menu or a dialog has the keyboard.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        commands: &Commands,
        workspace: &mut Workspace,
        is_in_front: bool,
    ) -> Option<Command> {
        match self {
            Self::TileMap(tab) => tab.show(ui, commands, workspace, is_in_front),
            Self::Arena(tab) => tab.show(ui, commands, workspace, is_in_front),
            Self::Campaign(tab) => {
                super::campaign::show(ui, tab, workspace.outbox.news.as_ref()).map(Command::from)
            }
        }
    }
}
