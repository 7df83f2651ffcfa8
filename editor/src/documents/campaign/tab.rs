use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    path::{Path, PathBuf},
};

use tanchiki_exchange::pack::CAMPAIGN_FILE;
use tanchiki_platform::{
    files::{beside, file_name, full_path, level_files, place_for},
    job::Wake,
};
use tanchiki_shared::{
    Message,
    internal::{
        level::{Campaign, Level, LevelPath},
        playtest::Skill,
        text::one_line,
        units::Percent,
    },
    message,
};

use super::{
    curve::Curve,
    grader::{CampaignGrader, Grade},
    member::Member,
    reader::{Reader, Task},
};
use crate::{
    document::{Document, Recovery, overwrite},
    documents::{
        Outbox,
        recorded::{Archive, Leavers},
    },
};

/// An open campaign. Each change is saved as it is made.
pub struct CampaignTab {
    pub document: Document<Campaign>,
    /// Its file, which a campaign always has.
    pub(super) path: PathBuf,
    pub(super) chosen: Option<LevelPath>,
    pub(super) curve: Option<Curve>,
    /// Every level that has been in the campaign, so that one that comes back need not be graded again.
    members: BTreeMap<LevelPath, Member>,
    /// The folder's other files, each with its checksum and, if it is a level, its name.
    others: BTreeMap<PathBuf, (Option<u32>, Option<String>)>,
    reader: Reader,
    /// Whether the files are to be looked at again once the reader is free.
    is_outdated: bool,
    grader: CampaignGrader,
    pub(super) leavers: Leavers,
    /// The archive's revision and the levels' checksums that those are of.
    counted: (u64, Vec<Option<u32>>),
}

impl CampaignTab {
    /// `campaign` is kept even if its file is gone or damaged by now.
    pub(crate) fn open(campaign: Campaign, path: &Path) -> Self {
        let mut tab = Self {
            document: Document::once_saved(campaign, path),
            path: full_path(path),
            chosen: None,
            curve: None,
            members: BTreeMap::new(),
            others: BTreeMap::new(),
            reader: Reader::default(),
            is_outdated: true,
            grader: CampaignGrader::default(),
            leavers: Leavers::default(),
            counted: (0, Vec::new()),
        };
        tab.list_members();
        tab
    }

    /// Whatever was at `path` is kept beside it.
    pub(crate) fn create(name: String, path: &Path, outbox: &mut Outbox) -> Result<Self, Message> {
        let campaign = Campaign { name, ..Campaign::default() };
        let original = overwrite(path, campaign.to_ron()?.as_bytes(), |_| false)?;
        outbox.tell_of_save(path, original);
        Ok(Self::open(campaign, path))
    }

    /// A name for a new one, that no file in `folder` has.
    pub(crate) fn free_name(folder: &Path) -> String {
        let with = |suffix: &str| folder.join(CAMPAIGN_FILE.replace('.', &format!("{suffix}.")));
        file_name(&place_for(&[], with))
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub(crate) fn title(&self) -> Message {
        message!("verbatim", text = file_name(&self.path))
    }

    /// In the campaign's order.
    pub(crate) fn members(&self) -> impl Iterator<Item = &Member> {
        self.document.current().levels.iter().filter_map(|level| self.members.get(level))
    }

    /// In the campaign's order, with none for one that cannot be read.
    pub(crate) fn levels(&self) -> impl Iterator<Item = Option<&Level>> {
        self.members().map(Member::level)
    }

    /// The folder's levels that are not in the campaign, with their names.
    pub(super) fn spares(&self) -> impl Iterator<Item = (&Path, &str)> {
        let taken: BTreeSet<_> = self.members().map(|member| &member.path).collect();
        let free = self.others.iter().filter(move |(path, _)| !taken.contains(path));
        free.filter_map(|(path, (_, name))| Some((path.as_path(), name.as_deref()?)))
    }

    /// The level that F5 plays, and its place in the campaign. Until one is chosen it is the first.
    pub(crate) fn chosen(&self) -> Option<(usize, &Member)> {
        let is_chosen =
            |(_, member): &(usize, &Member)| Some(&member.inner) == self.chosen.as_ref();
        self.members().enumerate().find(is_chosen).or_else(|| self.members().enumerate().next())
    }

    /// Each level's, while there is a curve.
    pub(super) fn targets(&self) -> Vec<Percent> {
        let levels = self.members().count();
        self.curve
            .iter()
            .flat_map(|curve| (0..levels).map(move |nth| curve.target(nth, levels)))
            .collect()
    }

    pub(crate) fn choose_next(&mut self) {
        let next = self.chosen().and_then(|(nth, _)| self.members().nth(nth + 1));
        self.chosen = next.map(|member| member.inner.clone());
    }

    /// Reads its own file again now, and the levels' soon.
    pub(crate) fn check_files(&mut self) {
        self.document.check_file(false);
        self.list_members();
    }

    pub(super) fn list_members(&mut self) {
        for inner in &self.document.current().levels {
            self.members
                .entry(inner.clone())
                .or_insert_with(|| Member::new(inner.clone(), beside(&self.path, inner)));
        }
        self.is_outdated = true;
    }

    pub(crate) fn follow_edits(&mut self, recovery: &Recovery) {
        self.document.keep_recovery_copy(recovery, self.document.history.revision(), |_| None);
    }

    pub(crate) fn is_being_read(&self) -> bool {
        self.is_outdated || self.reader.is_busy()
    }

    pub(crate) fn is_being_graded(&self) -> bool {
        self.grader.is_busy()
    }

    /// Whether the bots have said all that they can of its levels.
    pub(super) fn is_graded(&self) -> bool {
        !self.is_being_graded() && self.members().all(|member| member.reading.is_some())
    }

    pub(crate) fn follow_jobs(&mut self, archive: &Archive, outbox: &mut Outbox) {
        let followed = self.follow_reader(&outbox.wake).and(self.follow_grader(&outbox.wake));
        outbox.mention(followed);
        let now = (archive.revision(), self.members().map(Member::checksum).collect());
        if now != self.counted {
            (self.leavers, self.counted) =
                (archive.leavers(&self.levels().collect::<Vec<_>>()), now);
        }
    }

    fn follow_reader(&mut self, wake: &Wake) -> Result<(), Message> {
        for (path, reading) in self.reader.take_changed(wake)? {
            if let Some(other) = self.others.get_mut(&path) {
                *other = (
                    reading.checksum,
                    reading.level.as_ref().ok().map(|level| one_line(&level.name)),
                );
            }
            if let Some(member) = self.members.values_mut().find(|member| member.path == path) {
                member.set_reading(reading);
            }
        }
        if !self.reader.is_busy() && std::mem::take(&mut self.is_outdated) {
            let mut tasks: VecDeque<Task> =
                self.members().map(|member| (member.path.clone(), member.checksum())).collect();
            let is_other =
                |file: &PathBuf| *file != self.path && tasks.iter().all(|(path, _)| path != file);
            let files =
                level_files(self.folder()).into_iter().filter(is_other).take(Campaign::MOST_LEVELS);
            let mut known = std::mem::take(&mut self.others);
            self.others = files
                .map(|file| known.remove_entry(&file).unwrap_or((file, (None, None))))
                .collect();
            tasks.extend(self.others.iter().map(|(path, &(checksum, _))| (path.clone(), checksum)));
            self.reader.start(tasks, wake);
        }
        Ok(())
    }

    /// The regular bot goes through all the levels first.
    fn follow_grader(&mut self, wake: &Wake) -> Result<(), Message> {
        let mut outcome = Ok(());
        if let Some(Grade { checksum, skill, tally }) = self.grader.take_grade() {
            for member in self.members.values_mut().filter(|member| member.checksum() == checksum) {
                member.tallies[skill] = Some(tally.clone().unwrap_or_default());
            }
            outcome = tally.map(drop);
        }
        let levels =
            self.document.current().levels.iter().filter_map(|level| self.members.get(level));
        let ungraded =
            [Skill::Regular, Skill::Novice, Skill::Expert].into_iter().find_map(|skill| {
                let mut members = levels.clone().filter(|member| member.tallies[skill].is_none());
                members.find_map(|member| Some((member.level()?, member.checksum(), skill)))
            });
        if let Some((level, checksum, skill)) = ungraded.filter(|_| !self.grader.is_busy()) {
            self.grader.start(level, checksum, skill, wake);
        }
        outcome
    }

    /// The campaign with its easiest level first. Levels that are equally hard keep their order.
    pub(super) fn sorted(&self) -> Campaign {
        let ease = |level: &LevelPath| self.members.get(level).map_or(0.0, Member::ease);
        let mut campaign = self.document.current().clone();
        campaign.levels.sort_by(|one, other| ease(other).total_cmp(&ease(one)));
        campaign
    }
}
