//! An open campaign. Each change is saved as it is made.

use std::path::{Path, PathBuf};

use tanchiki_platform::{
    files::{
        clear_drafts_beside, file_name, full_path, in_file, place_for, read_bytes, read_contents,
        write_bytes,
    },
    folders::Folders,
};
use tanchiki_shared::{
    Level, Message,
    level::{Campaign, Contents, LevelPath, MOST_BYTES},
    message,
};
use tanchiki_ui::storage::CAMPAIGN_FILE;

use super::file::replace;

pub struct CampaignFile {
    path: PathBuf,
    /// As it has been, and as it was before any undoing.
    history: Vec<Campaign>,
    position: usize,
    /// Where a save has put the file's earlier text, until the designer has been told.
    pub kept_original: Option<PathBuf>,
}

impl CampaignFile {
    pub fn open(path: &Path, campaign: Campaign) -> Self {
        clear_drafts_beside(&full_path(path));
        Self { path: full_path(path), history: vec![campaign], position: 0, kept_original: None }
    }

    /// Whatever was at `path` is kept beside it.
    pub fn create(path: &Path, name: String) -> Result<Self, Message> {
        let campaign = Campaign { name, levels: Vec::new() };
        let kept_original = replace(path, &campaign.to_ron()?, |_| false)?;
        Ok(Self { kept_original, ..Self::open(path, campaign) })
    }

    /// A name for a new one, that no file in `folder` has.
    pub fn free_name(folder: &Path) -> String {
        let with = |suffix: &str| folder.join(CAMPAIGN_FILE.replace('.', &format!("{suffix}.")));
        file_name(&place_for(&[], with))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn campaign(&self) -> &Campaign {
        &self.history[self.position]
    }

    /// A change that cannot be saved is not made. Changes of the name, one after another, are one step.
    pub fn change(&mut self, change: impl FnOnce(&mut Campaign)) -> Result<(), Message> {
        let mut changed = self.campaign().clone();
        change(&mut changed);
        if changed != *self.campaign() {
            self.write(&changed)?;
            let is_renamed = |earlier: &[Campaign]| {
                earlier.iter().all(|earlier| earlier.levels == changed.levels)
            };
            if self.position > 0 && is_renamed(&self.history[self.position - 1..=self.position]) {
                self.position -= 1;
            }
            self.step_to(changed);
        }
        Ok(())
    }

    /// A level from outside the campaign's folder is copied into it. Gives the copy's path.
    pub fn add(&mut self, level: &Path) -> Result<Option<PathBuf>, Message> {
        let (bytes, stem) = (read_bytes(level, MOST_BYTES)?, level.file_stem().unwrap_or_default());
        Level::from_bytes(&bytes).map_err(|cause| in_file(level, cause))?;
        let copy = (!full_path(level).starts_with(self.folder())).then(|| {
            place_for(&bytes, |suffix| {
                self.folder().join(format!("{}{suffix}.ron", stem.display()))
            })
        });
        let path = copy.clone().unwrap_or_else(|| full_path(level));
        let inner = path.strip_prefix(self.folder()).ok().and_then(Path::to_str);
        let mut longer = self.campaign().clone();
        longer.push(LevelPath::new(
            inner.ok_or_else(|| in_file(level, message!("name-not-unicode")))?,
        )?)?;
        if let Some(copy) = &copy {
            write_bytes(copy, &bytes)?;
        }
        self.change(|campaign| *campaign = longer).map(|()| copy)
    }

    pub fn can_undo(&self) -> bool {
        self.position > 0
    }

    pub fn can_redo(&self) -> bool {
        self.position + 1 < self.history.len()
    }

    pub fn undo(&mut self) -> Result<(), Message> {
        self.go_to(self.position - usize::from(self.can_undo()))
    }

    pub fn redo(&mut self) -> Result<(), Message> {
        self.go_to(self.position + usize::from(self.can_redo()))
    }

    /// Only a file that another program has spoilt or deleted needs this.
    pub fn save(&mut self) -> Result<(), Message> {
        Folders::create(self.folder())?;
        self.go_to(self.position)
    }

    fn go_to(&mut self, position: usize) -> Result<(), Message> {
        self.write(&self.history[position].clone())?;
        self.position = position;
        Ok(())
    }

    /// Takes up what another program has written, as a step that can be undone.
    pub fn reload(&mut self) -> Result<(), Message> {
        let Contents::Campaign(campaign) = read_contents(&self.path)? else {
            return Err(in_file(&self.path, message!("no-longer-a-campaign")));
        };
        if campaign != *self.campaign() {
            self.step_to(campaign);
        }
        Ok(())
    }

    fn step_to(&mut self, campaign: Campaign) {
        self.position += 1;
        self.history.splice(self.position.., [campaign]);
    }

    fn write(&mut self, campaign: &Campaign) -> Result<(), Message> {
        let text = campaign.to_ron().map_err(|cause| in_file(&self.path, cause))?;
        self.kept_original =
            replace(&self.path, &text, |old| matches!(old, Contents::Campaign(_)))?;
        Ok(())
    }
}
