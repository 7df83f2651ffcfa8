use std::{
    cell::OnceCell,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use tanchiki_platform::{
    files::{beside, file_name, level_files, read_level},
    job::Wake,
};
use tanchiki_shared::{
    Level, Message, Problem,
    level::{Campaign, Contents, LevelPath},
    message,
    playtest::{Skill, Tally},
    text::one_line,
};
use tanchiki_ui::look::Thumbnail;

use crate::{
    bots::{CampaignGrader, Grade},
    document::{CampaignFile, FileMark, Recovery, Snapshot},
};

pub(crate) struct CampaignTab {
    pub(crate) id: u64,
    pub(crate) file: CampaignFile,
    /// Why the file cannot be read any more. The tab keeps the last good campaign.
    pub(crate) trouble: Option<Message>,
    pub(crate) chosen: Option<LevelPath>,
    /// The folder's levels that are not in the campaign, with their names.
    pub(crate) spares: Vec<(PathBuf, String)>,
    members: BTreeMap<LevelPath, Member>,
    grader: CampaignGrader,
    /// What the recovery copy holds.
    kept: Option<Campaign>,
}

/// One of a campaign's levels, as it is saved.
pub(crate) struct Member {
    pub(crate) inner: LevelPath,
    pub(crate) path: PathBuf,
    pub(crate) level: Result<Level, Message>,
    /// The gravest.
    pub(crate) problem: Option<Problem>,
    /// In the order of [`Skill::ALL`].
    tallies: [Option<Tally>; 3],
    pub(crate) thumbnail: OnceCell<Thumbnail>,
}

impl Member {
    fn new(inner: LevelPath, path: PathBuf, level: Result<Level, Message>) -> Self {
        let problem = level.as_ref().ok().and_then(|level| level.problems().into_iter().next());
        Self { inner, path, level, problem, tallies: [None; 3], thumbnail: OnceCell::new() }
    }

    pub(crate) fn name(&self) -> String {
        let name = self.level.as_ref().ok().map(|level| one_line(&level.name));
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| file_name(&self.path))
    }

    pub(crate) fn tally(&self, skill: Skill) -> Option<Tally> {
        self.tallies[skill as usize].filter(|tally| tally.games > 0)
    }

    /// The mean of the bots' win rates.
    fn ease(&self) -> f64 {
        let rates = Skill::ALL.map(|skill| self.tally(skill).map_or(0.0, Tally::win_rate));
        rates.iter().sum::<f64>() / rates.len() as f64
    }
}

impl CampaignTab {
    pub(crate) fn new(file: CampaignFile) -> Self {
        let mut tab = Self {
            id: 0,
            file,
            trouble: None,
            chosen: None,
            spares: Vec::new(),
            members: BTreeMap::new(),
            grader: CampaignGrader::default(),
            kept: None,
        };
        tab.refresh();
        tab
    }

    pub(crate) fn title(&self) -> Message {
        message!("verbatim", text = file_name(self.file.path()))
    }

    /// Whether closing it would lose the only copy.
    pub(crate) fn is_changed(&self) -> bool {
        self.trouble.is_some()
    }

    /// Brings the recovery copy up to date.
    pub(crate) fn follow(&mut self, recovery: &Recovery) {
        let unsaved = self.is_changed().then(|| self.file.campaign());
        if self.kept.as_ref() != unsaved {
            self.kept = unsaved.cloned();
            let file = Some(FileMark { path: self.file.path().to_owned(), crc32: 0 });
            let contents = self.kept.clone().map(Contents::Campaign);
            recovery.keep(self.id, contents.map(|contents| Snapshot { contents, file }));
        }
    }

    /// In the campaign's order.
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.file.campaign().levels.iter().filter_map(|level| self.members.get(level))
    }

    /// The level that F5 plays, and its place in the campaign. Until one is chosen it is the first.
    pub(crate) fn chosen(&self) -> Option<(usize, &Member)> {
        let is_chosen =
            |(_, member): &(usize, &Member)| Some(&member.inner) == self.chosen.as_ref();
        self.members().enumerate().find(is_chosen).or_else(|| self.members().enumerate().next())
    }

    pub(crate) fn choose_next(&mut self) {
        let next = self.chosen().and_then(|(nth, _)| self.members().nth(nth + 1));
        self.chosen = next.map(|member| member.inner.clone());
    }

    /// The campaign's own and its levels'.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.members().map(|member| member.path.as_path()).chain([self.file.path()])
    }

    /// Reads the campaign's own file again.
    pub(crate) fn check_file(&mut self) {
        self.trouble = self.file.reload().err();
    }

    /// Reads every file again. A level that has not changed keeps its grades.
    pub(crate) fn refresh(&mut self) {
        self.check_file();
        let levels = &self.file.campaign().levels;
        for inner in levels {
            let path = beside(self.file.path(), inner);
            let level = read_level(&path);
            if self.members.get(inner).is_none_or(|member| member.level != level) {
                self.members.insert(inner.clone(), Member::new(inner.clone(), path, level));
            }
        }
        let files = level_files(self.file.folder()).into_iter();
        self.spares = files
            .filter(|file| self.paths().all(|path| path != file))
            .take(Campaign::MOST_LEVELS)
            .filter_map(|file| read_level(&file).ok().map(|level| (file, one_line(&level.name))))
            .collect();
    }

    pub(crate) fn is_being_graded(&self) -> bool {
        self.grader.is_busy()
    }

    /// Call it each frame. The regular bot goes through all the levels first.
    pub(crate) fn follow_bots(&mut self, wake: &Wake) -> Result<(), Message> {
        let mut outcome = Ok(());
        if let Some(Grade { level, skill, tally }) = self.grader.take_grade() {
            for member in
                self.members.values_mut().filter(|member| member.level.as_ref() == Ok(&level))
            {
                member.tallies[skill as usize] = Some(tally.clone().unwrap_or_default());
            }
            outcome = tally.map(drop);
        }
        let ungraded =
            [Skill::Regular, Skill::Novice, Skill::Expert].into_iter().find_map(|skill| {
                let members =
                    self.members().filter(|member| member.tallies[skill as usize].is_none());
                members
                    .filter_map(|member| member.level.as_ref().ok())
                    .map(|level| (level, skill))
                    .next()
            });
        if let Some((level, skill)) = ungraded.filter(|_| !self.grader.is_busy()) {
            self.grader.start(level.clone(), skill, wake);
        }
        outcome
    }

    /// Levels that are equally hard keep their order.
    pub(crate) fn sort_by_difficulty(&mut self) -> Result<(), Message> {
        let ease = |level: &LevelPath| self.members.get(level).map_or(0.0, Member::ease);
        self.file.change(|campaign| {
            campaign.levels.sort_by(|one, other| ease(other).total_cmp(&ease(one)));
        })
    }
}
