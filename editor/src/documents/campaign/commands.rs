//! What can be done to a campaign.

use std::path::{Path, PathBuf};

use egui::Key;
use tanchiki::play::Host;
use tanchiki_platform::{
    files::{file_name, full_path, in_file, place_for, read_bytes, write_bytes},
    folders::Folders,
};
use tanchiki_shared::{
    Message,
    internal::{
        level::{Campaign, Level, LevelPath, MOST_BYTES},
        units::Percent,
    },
    message,
};

use super::{CampaignTab, curve::Curve};
use crate::{
    command::{Commands, PLAIN, Slot},
    documents::{FilePurpose, Outbox, Request},
};

/// A level goes by its path, since the list can change in mid-drag.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CampaignCommand {
    Undo,
    Redo,
    /// Sets one of its texts.
    Write(CampaignText, String),
    Choose(LevelPath),
    /// To this place in the list, from 0.
    Move(LevelPath, usize),
    Remove(LevelPath),
    PlayChosen,
    Play(LevelPath),
    PlayNext,
    Edit(PathBuf),
    Add(PathBuf),
    PickLevel,
    Sort,
    SetCurve(Option<Curve>),
    Tune(PathBuf, Percent),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CampaignText {
    Name,
    Author,
    Description,
    Ending,
}

impl CampaignText {
    pub(super) fn of(self, campaign: &mut Campaign) -> &mut String {
        match self {
            Self::Name => &mut campaign.name,
            Self::Author => &mut campaign.author,
            Self::Description => &mut campaign.description,
            Self::Ending => &mut campaign.ending,
        }
    }
}

impl CampaignTab {
    pub(crate) fn offer(&self, commands: &mut Commands) {
        let history = &self.document.history;
        commands.add_history(
            (CampaignCommand::Undo, history.can_undo()),
            (CampaignCommand::Redo, history.can_redo()),
        );
        commands
            .add(Slot::Play, CampaignCommand::PlayChosen, message!("play"))
            .key(PLAIN, Key::F5)
            .available_if(self.chosen().is_some());
    }

    pub(crate) fn run(&mut self, command: CampaignCommand, outbox: &mut Outbox) {
        // Another window may have written it since it was last looked at.
        self.document.check_file(false);
        let (mut campaign, position) =
            (self.document.current().clone(), self.document.history.position());
        let saved = match command {
            CampaignCommand::Choose(level) => return self.chosen = Some(level),
            CampaignCommand::Edit(path) => return outbox.requests.push(Request::Open(path)),
            CampaignCommand::SetCurve(curve) => return self.curve = curve,
            CampaignCommand::Tune(path, target) => {
                return outbox.requests.push(Request::Tune(path, target));
            }
            CampaignCommand::PickLevel => {
                return outbox.requests.push(Request::Pick(FilePurpose::AddToCampaign));
            }
            CampaignCommand::PlayChosen => return self.play(outbox),
            CampaignCommand::Play(level) => {
                self.chosen = Some(level);
                return self.play(outbox);
            }
            CampaignCommand::PlayNext => {
                self.choose_next();
                return self.play(outbox);
            }
            CampaignCommand::Undo => self.go_to(position.saturating_sub(1), outbox),
            CampaignCommand::Redo => self.go_to(position + 1, outbox),
            CampaignCommand::Add(level) => self.add(&level, outbox),
            CampaignCommand::Sort => self.change(self.sorted(), outbox),
            CampaignCommand::Write(text, typed) => {
                *text.of(&mut campaign) = typed;
                self.change(campaign, outbox)
            }
            CampaignCommand::Remove(level) => {
                campaign.levels.retain(|other| *other != level);
                self.change(campaign, outbox)
            }
            CampaignCommand::Move(level, to) => {
                campaign.shift(&level, to);
                self.chosen = Some(level);
                self.change(campaign, outbox)
            }
        };
        outbox.report(message!("cannot-change-campaign"), saved);
        self.list_members();
    }

    /// Only a file that another program has spoilt or deleted needs this.
    pub(crate) fn save(&mut self, outbox: &mut Outbox) {
        self.check_files();
        let saved = Folders::create(self.folder())
            .and_then(|()| self.write(self.document.current().clone(), outbox));
        outbox.report(message!("cannot-change-campaign"), saved);
    }

    fn play(&self, outbox: &mut Outbox) {
        if let Some((nth, member)) = self.chosen() {
            let host = Host::CampaignEditor { has_next: self.members().nth(nth + 1).is_some() };
            outbox.requests.push(Request::PlayFile(member.path.clone(), host));
        }
    }

    fn write(&mut self, campaign: Campaign, outbox: &mut Outbox) -> Result<(), Message> {
        let original = self.document.write(&self.path, campaign)?;
        outbox.tell_of_save(&self.path, original);
        Ok(())
    }

    /// A change that cannot be saved is not made. Changes of its texts, one after another, are one step.
    fn change(&mut self, changed: Campaign, outbox: &mut Outbox) -> Result<(), Message> {
        if changed == *self.document.current() {
            return Ok(());
        }
        self.write(changed.clone(), outbox)?;
        let history = &mut self.document.history;
        if changed.levels == history.current().levels {
            history.revise(message!("campaign-texts"), |campaign| *campaign = changed);
        } else {
            history.set(message!("campaign-levels"), changed);
        }
        Ok(())
    }

    fn go_to(&mut self, position: usize, outbox: &mut Outbox) -> Result<(), Message> {
        let before = self.document.history.position();
        self.document.history.go_to(position);
        self.write(self.document.current().clone(), outbox)
            .inspect_err(|_| self.document.history.go_to(before))
    }

    /// A level from outside the campaign's folder is copied into it.
    fn add(&mut self, level: &Path, outbox: &mut Outbox) -> Result<(), Message> {
        let (bytes, stem) = (read_bytes(level, MOST_BYTES)?, level.file_stem().unwrap_or_default());
        Level::from_bytes(&bytes).map_err(|cause| in_file(level, cause))?;
        let with_suffix =
            |suffix: &str| self.folder().join(format!("{}{suffix}.ron", stem.display()));
        let copy =
            (!full_path(level).starts_with(self.folder())).then(|| place_for(&bytes, with_suffix));
        let path = copy.clone().unwrap_or_else(|| full_path(level));
        let inner = path.strip_prefix(self.folder()).ok().and_then(Path::to_str);
        let mut longer = self.document.current().clone();
        longer.push(LevelPath::new(
            inner.ok_or_else(|| in_file(level, message!("name-not-unicode")))?,
        )?)?;
        if let Some(copy) = &copy {
            write_bytes(copy, &bytes)?;
        }
        self.change(longer, outbox)?;
        if let Some(copy) = copy {
            outbox.news = Some(message!("copied-into-campaign", file = file_name(&copy)));
        }
        Ok(())
    }
}
