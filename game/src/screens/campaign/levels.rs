use egui::Context;
use tanchiki_platform::job::Job;
use tanchiki_shared::{
    Message,
    internal::{
        level::{Campaign, Level, LevelPath},
        text::one_line,
    },
    message,
};
use tanchiki_ui::{
    dialogs::card::Card,
    language::Translate,
    storage::{Fingerprint, LevelSource, Profile},
    wake_of,
};

/// A campaign's levels, and how far the player has got with them.
pub(super) struct CampaignLevels {
    pub(super) campaign: Campaign,
    /// What stands for the campaign in the player's progress.
    pub(super) key: String,
    pub(super) entries: Vec<CampaignLevel>,
    /// The fingerprints of these levels, and of those that were won before any were kept.
    reading: Job<(Vec<Option<Fingerprint>>, Vec<Fingerprint>)>,
}

pub(super) struct CampaignLevel {
    path: LevelPath,
    /// In a pack its place says nothing of it, since the next friend's pack may have the same names.
    has_place: bool,
    /// A win is noted under them all, and looked for under the first.
    fingerprints: Vec<Fingerprint>,
    pub(super) card: Card,
    /// What stands for it among the records. Played alone, a level has other rounds and records.
    pub(super) record_place: String,
}

pub(super) fn record_place(level: &LevelSource) -> String {
    format!("campaign:{}", level.key())
}

impl CampaignLevels {
    pub(super) fn new(
        ctx: &Context,
        key: String,
        (campaign, members): (Campaign, Vec<LevelSource>),
        profile: &Profile,
    ) -> Self {
        let entry = |(path, source): (&LevelPath, &LevelSource)| {
            let has_place = matches!(source, LevelSource::Shipped(_)) || source.file().is_some();
            CampaignLevel {
                path: path.clone(),
                has_place,
                fingerprints: Vec::new(),
                record_place: record_place(source),
                card: Card::new(source.clone()),
            }
        };
        let entries = campaign.levels.iter().zip(&members).map(entry).collect();
        let earlier = profile.earlier_wins();
        let reading = Job::local(&wake_of(ctx), move |_| {
            (members.iter().map(Fingerprint::of_source).collect(), earlier.fingerprints())
        });
        Self { campaign, key, entries, reading }
    }

    pub(super) fn sources(&self) -> Vec<LevelSource> {
        self.entries.iter().map(|entry| entry.card.source.clone()).collect()
    }

    pub(super) fn name(&self) -> String {
        one_line(&self.campaign.name)
    }

    /// What the player reads before any level: who made it, and what it is about or how it has ended.
    pub(super) fn preface(&self, is_won: bool) -> Vec<Message> {
        let Campaign { author, description, ending, .. } = &self.campaign;
        let text = if is_won && !ending.is_empty() { ending } else { description };
        let texts = [
            (author, message!("by-author", author = one_line(author))),
            (text, message!("verbatim", text = text.as_str())),
        ];
        texts.into_iter().filter(|(text, _)| !text.trim().is_empty()).map(|(_, it)| it).collect()
    }

    /// For the victory that completes it.
    pub(super) fn ending(&self) -> Message {
        match self.campaign.ending.trim() {
            "" => message!("campaign-completed"),
            ending => message!("verbatim", text = ending),
        }
    }

    /// Until it is false, some wins may be missing.
    pub(super) fn is_being_read(&self) -> bool {
        self.reading.is_busy()
    }

    /// Call it each frame.
    pub(super) fn follow(&mut self, profile: &mut Profile) -> Result<(), Message> {
        let Some((own, mut won)) = self.reading.take_result().transpose()? else { return Ok(()) };
        for (entry, fingerprint) in self.entries.iter_mut().zip(&own) {
            entry.fingerprints =
                fingerprint.iter().flat_map(|it| it.alone_and_at(&entry.path)).collect();
            if own.iter().filter(|&other| other == fingerprint).count() > 1 {
                entry.fingerprints.reverse();
            }
        }
        let wins = self.entries.iter().zip(self.wins(profile)).filter(|&(_, is_won)| is_won);
        won.extend(wins.flat_map(|(entry, _)| entry.fingerprints.clone()));
        profile.note_wins_anywhere(won);
        Ok(())
    }

    pub(super) fn note_win(&self, nth: usize, profile: &mut Profile) {
        let CampaignLevel { path, has_place, fingerprints, .. } = &self.entries[nth];
        if *has_place {
            profile.note_win(&self.key, path);
        }
        profile.note_wins_anywhere(fingerprints.clone());
    }

    /// One broken level does not bar the way to the others.
    pub(super) fn playable_after(&self, ctx: &Context, nth: usize) -> Option<usize> {
        let is_playable = |level: Level| level.design.survey().is_playable();
        (nth + 1..self.entries.len()).find(|&later| {
            self.entries[later].card.source.read_level(ctx.language()).is_ok_and(is_playable)
        })
    }

    /// In all.
    pub(super) fn stars(&self, profile: &Profile) -> usize {
        self.entries
            .iter()
            .zip(self.wins(profile))
            .map(|(entry, is_won)| profile.stars(&entry.record_place, is_won).len())
            .sum()
    }

    /// For each level, whether it has been won.
    pub(super) fn wins(&self, profile: &Profile) -> Vec<bool> {
        let is_won = |entry: &CampaignLevel| {
            (entry.has_place && profile.has_won(&self.key, &entry.path))
                || entry.fingerprints.first().is_some_and(|level| profile.has_won_anywhere(level))
        };
        self.entries.iter().map(is_won).collect()
    }
}
