use tanchiki_platform::{IS_BROWSER, folders::Folders};
use tanchiki_shared::{Message, internal::level::LevelPath};

use super::{
    kept_games::KeptGames,
    progress::{ANYWHERE, EarlierWins, Fingerprint, Progress, STARS},
    records::{Record, Records, offer},
    settings::Settings,
    stars::Star,
    stored::{Storable, Stored},
};

/// One user's settings, records, games and progress in campaigns.
pub struct Profile {
    pub folders: Folders,
    pub games: KeptGames,
    settings: Stored<Settings>,
    records: Stored<Records>,
    progress: Stored<Progress>,
    troubles: Vec<Message>,
    told: Vec<Message>,
}

impl Profile {
    pub fn open(folders: Folders) -> Self {
        let (settings, settings_trouble) = Stored::open(folders.config.join("settings.ron"));
        let (records, records_trouble) = Stored::open(folders.data.join("records.ron"));
        let (progress, progress_trouble) = Stored::open(folders.data.join("progress.ron"));
        let troubles = [settings_trouble, records_trouble, progress_trouble];
        Self {
            games: KeptGames::open(&folders),
            folders,
            settings,
            records,
            progress,
            troubles: troubles.into_iter().flatten().collect(),
            told: Vec::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.troubles.extend(self.settings.change(change).err());
    }

    /// Keeps what has been changed in a copy of the settings. The rest of the copy may be stale.
    pub fn set_settings(&mut self, edited: &Settings) {
        if *edited != *self.settings {
            let shown = self.settings().clone();
            self.change_settings(|settings| settings.take_changes(&shown, edited));
        }
    }

    /// Takes up what other windows have saved.
    pub fn catch_up(&mut self) {
        let troubles = [
            self.settings.catch_up().err(),
            self.records.catch_up().err(),
            self.progress.catch_up().err(),
        ];
        for trouble in troubles.into_iter().flatten() {
            // A file that stays out of reach would be told of at every return to the window.
            if !self.told.contains(&trouble) {
                self.troubles.push(trouble);
            }
        }
    }

    pub fn record(&self, name: &str) -> Option<Record> {
        self.records.get(name).copied()
    }

    /// Keeps `result` if it beats the record of this name, and returns whether it does.
    pub fn offer_record(&mut self, name: &str, result: Record) -> bool {
        let mut is_best = false;
        let saved = self.records.change(|records| is_best = offer(records, name, result));
        self.troubles.extend(saved.err());
        is_best
    }

    pub fn has_won(&self, campaign: &str, level: &LevelPath) -> bool {
        self.progress.get(campaign).is_some_and(|won| won.contains(level.as_str()))
    }

    pub fn note_win(&mut self, campaign: &str, level: &LevelPath) {
        if !self.has_won(campaign, level) {
            let saved = self.progress.change(|progress| {
                progress.entry(campaign.to_owned()).or_default().insert(level.as_str().to_owned());
            });
            self.troubles.extend(saved.err());
        }
    }

    /// Each stays once it has been earned, in whichever game. `place` is as for the level's record.
    pub fn note_stars(&mut self, place: &str, stars: &[Star]) {
        let saved = self.progress.change(|progress| {
            let earned = progress.entry(format!("{STARS}{place}")).or_default();
            earned.extend(stars.iter().map(|star| star.name().to_owned()));
        });
        self.troubles.extend(saved.err());
    }

    /// Of a level that `is_won`, which may have been before there were stars, or under another place.
    pub fn stars(&self, place: &str, is_won: bool) -> Vec<Star> {
        let earned = self.progress.get(&format!("{STARS}{place}"));
        let has = |star: &Star| {
            is_won && (*star == Star::Won || earned.is_some_and(|it| it.contains(star.name())))
        };
        Star::ALL.into_iter().filter(has).collect()
    }

    pub fn has_won_anywhere(&self, level: &Fingerprint) -> bool {
        self.progress.get(ANYWHERE).is_some_and(|won| won.contains(&level.to_string()))
    }

    pub fn note_wins_anywhere(&mut self, mut levels: Vec<Fingerprint>) {
        levels.retain(|level| !self.has_won_anywhere(level));
        if !levels.is_empty() {
            let saved = self.progress.change(|progress| {
                let won = progress.entry(ANYWHERE.to_owned()).or_default();
                won.extend(levels.iter().map(ToString::to_string));
            });
            self.troubles.extend(saved.err());
        }
    }

    pub fn earlier_wins(&self) -> EarlierWins {
        let is_carried_over = self.progress.contains_key(ANYWHERE);
        if is_carried_over { EarlierWins::default() } else { EarlierWins(self.progress.clone()) }
    }

    /// What has gone wrong with the files since the last call, for the app to show.
    pub fn take_troubles(&mut self) -> Vec<Message> {
        self.troubles.extend(self.games.take_troubles());
        let mut troubles = std::mem::take(&mut self.troubles);
        troubles.retain(|trouble| {
            // A browser's storage fails for each file in turn, and in the same words.
            let is_news = !IS_BROWSER || !self.told.contains(trouble);
            self.told.push(trouble.clone());
            is_news
        });
        troubles
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn two_windows_keep_each_others_changes() {
        let root = tempfile::tempdir().unwrap();
        let open = || Profile::open(Folders::under(root.path()));
        let (mut first, mut second) = (open(), open());
        first.change_settings(|settings| settings.game_speed = 4);
        second.change_settings(|settings| settings.scale = 150);
        assert!(first.offer_record("maze", Record::Rounds(3)));
        assert!(!second.offer_record("maze", Record::Rounds(2)));
        assert!(first.offer_record("fort", Record::Seconds(90.0)));
        assert!(second.offer_record("fort", Record::Seconds(80.0)));
        let later = open();
        assert_eq!(
            (later.settings().game_speed, later.settings().scale, later.record("maze")),
            (4, 150, Some(Record::Rounds(3)))
        );
    }

    #[test]
    fn a_newer_file_is_left_alone_and_changes_hold_for_the_run_with_one_message() {
        let root = tempfile::tempdir().unwrap();
        let (folders, newer) = (Folders::under(root.path()), "(version: 99, content: ())");
        fs::create_dir(&folders.config).unwrap();
        fs::write(folders.config.join("settings.ron"), newer).unwrap();
        let mut profile = Profile::open(folders.clone());
        assert!(profile.take_troubles()[0].to_string().contains("newer version"));
        profile.change_settings(|settings| settings.game_speed = 2);
        profile.change_settings(|settings| settings.scale = 150);
        assert_eq!((profile.take_troubles().len(), profile.settings().game_speed), (1, 2));
        assert_eq!(fs::read_to_string(folders.config.join("settings.ron")).unwrap(), newer);
    }

    #[test]
    fn a_record_that_cannot_be_saved_is_not_lost_at_the_next() {
        let root = tempfile::tempdir().unwrap();
        let mut profile = Profile::open(Folders::under(root.path()));
        profile.offer_record("saved", Record::Rounds(1));
        let path = profile.folders.data.join("records.ron");
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        for name in ["unsaved", "next"] {
            profile.offer_record(name, Record::Rounds(2));
        }
        assert_eq!(profile.record("unsaved"), Some(Record::Rounds(2)));
    }

    #[test]
    fn a_damaged_file_is_set_aside_with_a_message() {
        let root = tempfile::tempdir().unwrap();
        let folders = Folders::under(root.path());
        fs::create_dir(&folders.config).unwrap();
        let damaged = [
            "(version: 1, cont",
            "(version: 1, content: (scale: 0))",
            "(version: 1, content: (frame_rate: 0))",
            "(version: 1, content: (limits: (lives: 0)))",
            "(version: 1, content: (volumes: (overall: 900)))",
        ];
        for (number, text) in (1..).zip(damaged) {
            fs::write(folders.config.join("settings.ron"), text).unwrap();
            let mut profile = Profile::open(folders.clone());
            assert_eq!(*profile.settings(), Settings::default());
            let aside = format!("settings.ron.damaged-{number}");
            assert!(profile.take_troubles()[0].to_string().contains(&aside));
            profile.change_settings(|settings| settings.game_speed = 2);
            assert_eq!(fs::read_to_string(folders.config.join(aside)).unwrap(), text);
        }
    }

    #[test]
    fn changes_that_could_not_be_saved_go_on_top_of_another_windows() {
        let root = tempfile::tempdir().unwrap();
        let open = || Profile::open(Folders::under(root.path()));
        let (mut first, path) = (open(), root.path().join("data/records.ron"));
        fs::create_dir_all(&path).unwrap();
        first.offer_record("unsaved", Record::Rounds(1));
        fs::remove_dir(&path).unwrap();
        open().offer_record("theirs", Record::Rounds(2));
        first.offer_record("later", Record::Rounds(3));
        assert!(["unsaved", "theirs", "later"].iter().all(|name| open().record(name).is_some()));
    }

    #[test]
    fn comments_in_the_settings_are_kept_beside_them() {
        let root = tempfile::tempdir().unwrap();
        let (folders, text) = (Folders::under(root.path()), "// Mine\n(version: 1, content: ())");
        fs::create_dir(&folders.config).unwrap();
        fs::write(folders.config.join("settings.ron"), text).unwrap();
        Profile::open(folders.clone()).change_settings(|settings| settings.scale = 150);
        assert_eq!(fs::read_to_string(folders.config.join("settings.ron.orig")).unwrap(), text);
    }
}
