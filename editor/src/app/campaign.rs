//! What commands and the page's requests do to the campaign that is shown.

use std::path::Path;

use egui::Context;
use tanchiki::play::Host;
use tanchiki_platform::files::{file_name, full_path};
use tanchiki_shared::{Message, message};
use tanchiki_ui::tr;

use super::state::{EditorApp, FilePurpose};
use crate::{
    command::{Command, EditCommand, FileCommand, ViewCommand},
    document::CampaignFile,
    panels::{campaign::Request, menu_bar::CommandState},
    tab::CampaignTab,
};

/// How a command stands while a campaign is shown.
pub(super) fn state(tab: &CampaignTab, command: Command) -> CommandState {
    use FileCommand::{ExportPng, ExportTmx, SaveAs};
    use ViewCommand::{FullScreen, NextTab, PreviousTab};
    let is_available = match command {
        Command::File(command) => !matches!(command, SaveAs | ExportTmx | ExportPng),
        Command::View(command) => matches!(command, NextTab | PreviousTab | FullScreen),
        Command::Edit(EditCommand::Undo) => tab.file.can_undo(),
        Command::Edit(EditCommand::Redo) => tab.file.can_redo(),
        Command::Play => tab.members().next().is_some(),
        _ => matches!(command, Command::Palette | Command::Keys),
    };
    if is_available { CommandState::Available } else { CommandState::Unavailable }
}

impl EditorApp {
    pub(super) fn create_campaign(&mut self, ctx: &Context, path: &Path) {
        let created = self
            .refuse_open_file(path)
            .and_then(|()| CampaignFile::create(path, tr!(ctx, "untitled-campaign")));
        if let Some(mut file) = self.report(message!("cannot-save"), created) {
            self.tell_of_save(path, file.kept_original.take());
            self.tabs.add_campaign(CampaignTab::new(file));
            self.remember(path);
        }
    }

    /// Returns whether that has dealt with the command.
    pub(super) fn run_on_campaign(&mut self, command: Command) -> bool {
        let Some(tab) = self.tabs.campaign() else { return false };
        match command {
            _ if state(tab, command) == CommandState::Unavailable => {}

            Command::File(FileCommand::Save) => self.change_campaign(|tab| tab.file.save()),
            Command::Edit(EditCommand::Undo) => self.change_campaign(|tab| tab.file.undo()),
            Command::Edit(EditCommand::Redo) => self.change_campaign(|tab| tab.file.redo()),
            Command::Play => self.play_chosen(),
            _ => return false,
        }
        true
    }

    pub(super) fn grant(&mut self, ctx: &Context, request: Request) {
        let Some(tab) = self.tabs.campaign_mut() else { return };
        match request {
            Request::Choose(level) => tab.chosen = Some(level),
            Request::Edit(path) => self.to_open.push_back(path),
            Request::Play(level) => {
                tab.chosen = Some(level);
                self.play_chosen();
            }
            Request::PickLevel => self.pick(ctx, FilePurpose::AddToCampaign),
            Request::Add(path) => self.add_to_campaign(&path),
            Request::Sort => self.change_campaign(CampaignTab::sort_by_difficulty),
            Request::Rename(name) => {
                self.change_campaign(|tab| tab.file.change(|campaign| campaign.name = name));
            }
            Request::Remove(level) => self.change_campaign(|tab| {
                tab.file.change(|campaign| campaign.levels.retain(|other| *other != level))
            }),
            Request::Move(level, to) => {
                tab.chosen = Some(level.clone());
                self.change_campaign(|tab| tab.file.change(|campaign| campaign.shift(&level, to)));
            }
        }
    }

    /// A level that is open plays with its unsaved changes, as it does from its own tab.
    fn play_chosen(&mut self) {
        let Some(tab) = self.tabs.campaign() else { return };
        let Some((nth, member)) = tab.chosen() else { return };
        let path = full_path(&member.path);
        let open = self.tabs.iter().find(|open| open.path() == Some(&path));
        let level = open.map_or_else(|| member.level.clone(), |open| Ok(open.level().clone()));
        let host = Host::CampaignEditor { has_next: tab.members().nth(nth + 1).is_some() };
        self.start_play_test(level, host);
    }

    pub(super) fn play_next_in_campaign(&mut self) {
        self.tabs.campaign_mut().map(CampaignTab::choose_next);
        self.play_chosen();
    }

    pub(super) fn add_to_campaign(&mut self, level: &Path) {
        let mut copy = None;
        self.change_campaign(|tab| tab.file.add(level).map(|made| copy = made));
        self.news = copy
            .map(|copy| message!("copied-into-campaign", file = file_name(&copy)))
            .or(self.news.take());
    }

    fn change_campaign(&mut self, change: impl FnOnce(&mut CampaignTab) -> Result<(), Message>) {
        let Some(tab) = self.tabs.campaign_mut() else { return };
        // Another window may have written it since it was last looked at.
        tab.check_file();
        let (changed, path) = (change(tab), tab.file.path().to_owned());
        tab.refresh();
        let original = tab.file.kept_original.take();
        if self.report(message!("cannot-change-campaign"), changed).is_some() {
            self.tell_of_save(&path, original);
        }
    }
}
