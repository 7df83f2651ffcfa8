//! The player's recorded games: a file for each level, which is read only when that level is wanted.

use std::{
    collections::BTreeMap,
    mem,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use serde::{Deserialize, Serialize};
use tanchiki_platform::{
    IS_BROWSER,
    files::{exists, in_file, read_bytes, remove},
    folders::Folders,
    random_seed,
};
use tanchiki_shared::{
    ErrorKind, Message,
    internal::{
        level::Level,
        runs::{GameLog, Run, Runs},
    },
    message,
};

use super::{Fingerprint, Storable, Stored, versioned::Fault};

const MOST_GAMES_ON_A_LEVEL: usize = 100;
const MOST_BYTES_ON_A_LEVEL: usize = 1 << 20;
/// Levels that were played longer ago than these limits reach keep only their best games.
const MOST_RECENT_LEVELS: usize = 500;
/// A browser's storage is small, and must keep room for the player's own levels.
const MOST_RECENT_BYTES: usize = if IS_BROWSER { 2 << 20 } else { 64 << 20 };
const MOST_PASSING_LEVELS: usize = 20;

/// Whether a player can come back to a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Permanence {
    Lasting,
    /// It was generated for one sitting, or is a draft in the editor.
    Passing,
}

/// Its clones are the same store, and may be used on any thread.
#[derive(Clone)]
pub struct KeptGames(Arc<Mutex<Store>>);

struct Store {
    folder: PathBuf,
    recent: Stored<Recent>,
    /// What could not be written, by its file's name. It can still be sent.
    unsaved: BTreeMap<String, GameLog>,
    troubles: Vec<Message>,
}

/// The levels that were played last, the oldest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Recent(Vec<RecentLevel>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct RecentLevel {
    fingerprint: String,
    bytes: usize,
    permanence: Permanence,
}

impl KeptGames {
    pub(super) fn open(folders: &Folders) -> Self {
        let (recent, trouble) = Stored::open(folders.data.join("games.ron"));
        let (folder, troubles) = (folders.data.join("games"), Vec::from_iter(trouble));
        Self(Arc::new(Mutex::new(Store { folder, recent, unsaved: BTreeMap::new(), troubles })))
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn on(&self, level: &Level) -> Option<GameLog> {
        let (fingerprint, mut store) = (fingerprint_of(level)?, self.store());
        let log =
            store.read(&fingerprint).map_err(|trouble| store.troubles.push(trouble)).ok()??;
        (log.level.design == level.design).then(|| GameLog { level: level.clone(), ..log })
    }

    /// Gives the number of its attempt. With that number, the same game takes its own place once it has gone on.
    pub fn keep(
        &self,
        (level, permanence): (&Level, Permanence),
        mut run: Run,
        attempt: Option<u32>,
    ) -> Option<u32> {
        let (fingerprint, mut store) = (fingerprint_of(level)?, self.store());
        let found = store.read(&fingerprint);
        let is_passing = |it: &RecentLevel| {
            it.fingerprint == fingerprint && it.permanence == Permanence::Passing
        };
        let was_lasting = found != Ok(None) && !store.recent.0.iter().any(is_passing);
        let (earlier, obstacle) = found.map_or_else(|it| (None, Some(it)), |log| (log, None));
        let mut log = GameLog {
            level: level.clone(),
            ..earlier.unwrap_or_else(|| GameLog::new(level.clone(), new_series()))
        };
        let attempt = attempt.unwrap_or_else(|| log.next_attempt());
        log.games.retain(|other| other.attempt != attempt);
        run.attempt = attempt;
        log.games.push(run);
        log.thin_to(MOST_GAMES_ON_A_LEVEL, MOST_BYTES_ON_A_LEVEL);

        let bytes = store.write(&fingerprint, log, obstacle);
        let permanence = if was_lasting { Permanence::Lasting } else { permanence };
        store.note(RecentLevel { fingerprint, bytes, permanence });
        Some(attempt)
    }

    /// It never waits for a job that is using the store.
    pub(super) fn take_troubles(&self) -> Vec<Message> {
        self.0.try_lock().map(|mut store| mem::take(&mut store.troubles)).unwrap_or_default()
    }
}

/// A seed is short enough to type, and with so few two of a designer's players would often get the same.
fn new_series() -> u32 {
    (random_seed() << 16 ^ random_seed()) as u32
}

/// An included level has a name in each language. A play-test that skips waves has no file, and so none of these.
fn fingerprint_of(level: &Level) -> Option<String> {
    Fingerprint::of(&Level { name: String::new(), ..level.clone() }).map(|it| it.to_string())
}

impl Store {
    fn path(&self, fingerprint: &str) -> PathBuf {
        self.folder.join(format!("{fingerprint}.ron"))
    }

    fn read(&self, fingerprint: &str) -> Result<Option<GameLog>, Message> {
        let path = self.path(fingerprint);
        match self.unsaved.get(fingerprint) {
            None if exists(&path) => read_log(&path).map_err(|fault| fault.settle(&path)),
            unsaved => Ok(unsaved.cloned()),
        }
    }

    /// Gives its size. `obstacle` is why its file could not be read, which must then not be replaced.
    fn write(&mut self, fingerprint: &str, log: GameLog, obstacle: Option<Message>) -> usize {
        let (path, runs) = (self.path(fingerprint), Runs { levels: vec![log], ..Runs::default() });
        let text = runs.to_ron().map_err(|cause| in_file(&path, cause));
        let bytes = text.as_ref().map_or(0, String::len);
        let may_replace = || match (obstacle, self.unsaved.contains_key(fingerprint)) {
            (Some(obstacle), _) => Err(obstacle),
            (None, true) if exists(&path) => {
                read_log(&path).map(drop).map_err(|it| it.settle(&path))
            }
            (None, _) => Ok(()),
        };
        match may_replace().and(text).and_then(|text| Folders::write(&path, text.as_bytes())) {
            Ok(()) => _ = self.unsaved.remove(fingerprint),
            Err(trouble) => {
                // Of failures in a row only the first is told.
                self.troubles.extend(self.unsaved.is_empty().then_some(trouble));
                self.unsaved.extend(runs.levels.into_iter().map(|log| (fingerprint.into(), log)));
            }
        }
        bytes
    }

    /// Makes a level the most recent, and thins out those that then no longer are.
    fn note(&mut self, level: RecentLevel) {
        let mut outdated = Vec::new();
        let noted = self.recent.change(|recent| {
            recent.put_last(level);
            outdated.extend(std::iter::from_fn(|| recent.take_outdated()));
        });
        self.troubles.extend(noted.err().filter(|_| self.unsaved.is_empty()));
        for RecentLevel { fingerprint, permanence, .. } in outdated {
            let Ok(Some(mut log)) = self.read(&fingerprint) else { continue };
            // With no win its last game stays, so that its attempts go on being counted.
            log.thin_to(1, 0);
            if permanence == Permanence::Lasting {
                self.write(&fingerprint, log, None);
            } else {
                self.unsaved.remove(&fingerprint);
                // A file that stays only takes up room.
                _ = remove(&self.path(&fingerprint));
            }
        }
    }
}

fn read_log(path: &Path) -> Result<Option<GameLog>, Fault> {
    let bytes = read_bytes(path, Runs::MOST_BYTES).map_err(Fault::OutOfReach)?;
    match Runs::from_bytes(&bytes) {
        Ok(mut runs) => Ok(runs.levels.pop()),
        Err(cause) if cause.kind() == ErrorKind::NewerVersion => {
            Err(Fault::OutOfReach(in_file(path, cause)))
        }
        Err(cause) => Err(Fault::Damaged(cause)),
    }
}

impl Recent {
    fn put_last(&mut self, level: RecentLevel) {
        self.0.retain(|other| other.fingerprint != level.fingerprint);
        self.0.push(level);
    }

    /// Never the last.
    fn take_outdated(&mut self) -> Option<RecentLevel> {
        let is_passing = |level: &RecentLevel| level.permanence == Permanence::Passing;
        let bytes = self.0.iter().fold(0_usize, |bytes, level| bytes.saturating_add(level.bytes));
        let nth = if self.0.iter().filter(|level| is_passing(level)).count() > MOST_PASSING_LEVELS {
            self.0.iter().position(is_passing)
        } else {
            (self.0.len() > MOST_RECENT_LEVELS || bytes > MOST_RECENT_BYTES).then_some(0)
        };
        nth.filter(|nth| nth + 1 < self.0.len()).map(|nth| self.0.remove(nth))
    }
}

impl Storable for Recent {
    fn take_changes(&mut self, old: &Self, new: &Self) {
        if old != new {
            self.0.retain(|level| new.0.contains(level) || !old.0.contains(level));
            for level in new.0.iter().filter(|level| !old.0.contains(level)) {
                self.put_last(level.clone());
            }
        }
    }

    /// Each names a file that may be removed.
    fn check(&self) -> Result<(), Message> {
        let is_plain = |it: &RecentLevel| it.fingerprint.bytes().all(|it| it.is_ascii_hexdigit());
        let allowed = "0–9, a–f";
        let refusal = message!("bad-setting", field = "fingerprint", allowed = allowed);
        self.0.iter().all(is_plain).then_some(()).ok_or(refusal)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tanchiki_shared::internal::{
        games::{battlefield::Players, tanchiki::World},
        runs::PlayedBy,
        script::Script,
    };

    use super::{Permanence::*, *};

    /// Each number gives another.
    fn level(number: u64) -> Level {
        let game = r#"Tanchiki(map: ["F...", "....", "....", "B..."], rules: (pace: Arcade, random_enemies: 0))"#;
        format!(r#"Level(version: 1, name: "a", seed: {number}, game: {game})"#).parse().unwrap()
    }

    fn play(games: &KeptGames, level: &Level, permanence: Permanence, keys: &str) {
        let script: Script<World> = keys.parse().unwrap();
        let run =
            Run::of(&script.record(level.tanchiki().unwrap(), 0).unwrap(), PlayedBy::Script, 0);
        games.keep((level, permanence), run, None);
    }

    fn attempts(games: &KeptGames, level: &Level) -> Vec<u32> {
        games.on(level).iter().flat_map(|log| &log.games).map(|run| run.attempt).collect()
    }

    fn home() -> (tempfile::TempDir, Folders) {
        let root = tempfile::tempdir().unwrap();
        let folders = Folders::under(root.path());
        (root, folders)
    }

    #[test]
    fn two_windows_keep_each_others_games_up_to_a_hundred_and_the_best() {
        let ((_root, folders), level) = (home(), level(0));
        let windows = [KeptGames::open(&folders), KeptGames::open(&folders)];
        play(&windows[0], &level, Lasting, "up:3");
        for games in windows.iter().cycle().take(104) {
            play(games, &level, Lasting, "wait:0.1");
        }
        let renamed = Level { name: "б".into(), ..level };
        assert_eq!(
            attempts(&windows[0], &renamed),
            [1].into_iter().chain(7..=105).collect::<Vec<_>>()
        );
    }

    #[test]
    fn a_level_of_long_ago_keeps_its_best_game_and_a_passing_one_nothing() {
        let (_root, folders) = home();
        let games = KeptGames::open(&folders);
        for keys in ["wait:1", "up:3", "wait:1"] {
            play(&games, &level(0), Lasting, keys);
        }
        play(&games, &level(1), Lasting, "wait:1");
        for number in 2..=22 {
            play(&games, &level(number), Passing, "up:3");
        }
        assert_eq!([0, 1, 2, 3].map(|it| attempts(&games, &level(it)).len()), [3, 1, 0, 1]);

        let huge =
            RecentLevel { fingerprint: "0".into(), bytes: MOST_RECENT_BYTES, permanence: Lasting };
        games.store().note(huge);
        assert_eq!(fs::read_dir(folders.data.join("games")).unwrap().count(), 2);
        // A play-test of it does not make it a passing level.
        for number in [0].into_iter().chain(30..60) {
            play(&games, &level(number), Passing, "wait:1");
        }
        assert_eq!(games.on(&level(0)).unwrap().best(Players::One).unwrap().attempt, 2);
    }

    #[test]
    fn games_that_cannot_be_stored_can_still_be_sent_and_a_newer_file_is_left_alone() {
        let ((_root, folders), level) = (home(), level(0));
        let games = KeptGames::open(&folders);
        let path = games.store().path(&fingerprint_of(&level).unwrap());
        Folders::write(&path, b"Runs(version: 9)").unwrap();
        for _ in 0..3 {
            play(&games, &level, Lasting, "wait:1");
        }
        assert_eq!((attempts(&games, &level).len(), games.take_troubles().len()), (3, 1));
        assert_eq!(fs::read(&path).unwrap(), b"Runs(version: 9)");
    }

    #[test]
    fn a_damaged_file_is_set_aside() {
        let ((_root, folders), level) = (home(), level(0));
        let games = KeptGames::open(&folders);
        let path = games.store().path(&fingerprint_of(&level).unwrap());
        Folders::write(&path, b"Runs(version: 1, lev").unwrap();
        assert_eq!(games.on(&level), None);
        assert!(games.take_troubles()[0].to_string().contains("damaged-1"));
        play(&games, &level, Lasting, "wait:1");
        assert_eq!(attempts(&KeptGames::open(&folders), &level), [1]);
    }
}
