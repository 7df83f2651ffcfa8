use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
    sync::Arc,
};

use tanchiki::recorded::CheckedRuns;
use tanchiki_shared::{
    Outcome,
    internal::{
        level::Level,
        playtest::Tally,
        runs::{PlayedBy, Standing},
    },
};

use super::group::{Group, GroupKind, RecordedGame};

/// Every recorded game that has been opened, whatever level it is of.
#[derive(Default)]
pub(crate) struct Archive {
    /// In the order in which they came.
    pub(super) versions: Vec<Version>,
    /// For each person, their series on each level. Those that come in one file are one person's.
    people: Vec<BTreeSet<u32>>,
    revision: u64,
}

/// One state of a level that was played.
pub(super) struct Version {
    pub(super) level: Arc<Level>,
    pub(super) groups: Vec<Rc<Group>>,
    /// How many each series has had, be they here or not.
    attempts: BTreeMap<u32, u32>,
}

/// What a file has brought.
#[derive(Default)]
pub(crate) struct Added {
    pub(crate) new: usize,
    pub(crate) known: usize,
    pub(crate) unverified: usize,
    pub(crate) levels: Vec<Arc<Level>>,
}

/// How people have fared in a campaign.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Leavers {
    pub(crate) players: u32,
    /// For each level, how many got no further. Whoever has won the last has not left.
    pub(crate) left_at: Vec<u32>,
    /// For each level, the games that stand beside the bots'.
    pub(crate) tallies: Vec<Option<Tally>>,
    /// For each level, how many games people played on other versions of it.
    pub(crate) earlier: Vec<usize>,
}

impl Archive {
    /// Grows with each change.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.versions.is_empty()
    }

    pub(crate) fn clear(&mut self) {
        *self = Self { revision: self.revision + 1, ..Self::default() };
    }

    pub(crate) fn add(&mut self, CheckedRuns { runs, verdicts }: CheckedRuns) -> Added {
        let (mut added, mut verdicts) = (Added::default(), verdicts.into_iter());
        self.note_person(runs.levels.iter().map(|log| log.series).collect());
        let mut by_version = BTreeMap::<usize, Vec<RecordedGame>>::new();
        for log in runs.levels {
            let (series, played) = (log.series, log.next_attempt() - 1);
            let nth = self.place_of(log.level);
            let known = self.versions[nth].attempts.entry(series).or_default();
            *known = played.max(*known);
            let games = log.games.into_iter().zip(&mut verdicts);
            let game =
                |(run, verdict)| RecordedGame { run, series, player: runs.player.clone(), verdict };
            by_version.entry(nth).or_default().extend(games.map(game));
        }
        for (nth, games) in by_version {
            self.versions[nth].add(games, &mut added);
            added.levels.push(Arc::clone(&self.versions[nth].level));
        }
        self.revision += 1;
        added
    }

    fn note_person(&mut self, mut series: BTreeSet<u32>) {
        let same: Vec<_> =
            self.people.extract_if(.., |known| !known.is_disjoint(&series)).collect();
        series.extend(same.into_iter().flatten());
        self.people.push(series);
    }

    fn place_of(&mut self, level: Level) -> usize {
        let known = self.versions.iter().position(|known| plays_alike(&known.level, &level));
        known.unwrap_or_else(|| {
            self.versions.push(Version {
                level: level.into(),
                groups: Vec::new(),
                attempts: BTreeMap::new(),
            });
            self.versions.len() - 1
        })
    }

    /// `levels` are a campaign's, with none for one that cannot be read.
    pub(crate) fn leavers(&self, levels: &[Option<&Level>]) -> Leavers {
        let mut leavers = Leavers {
            players: 0,
            left_at: vec![0; levels.len()],
            earlier: vec![0; levels.len()],
            tallies: levels.iter().map(|level| self.tally_of_people((*level)?)).collect(),
        };
        // For each series, the place of its level and whether that was won.
        let mut reached = BTreeMap::<u32, (usize, bool)>::new();
        for version in &self.versions {
            let first = |fits: fn(&Level, &Level) -> bool| {
                levels.iter().position(|level| level.is_some_and(|it| fits(&version.level, it)))
            };
            let Some(nth) = first(plays_alike).or_else(|| first(is_namesake)) else {
                continue;
            };
            let is_earlier = first(plays_alike).is_none();
            let counts = |group: &&Rc<Group>| {
                let GroupKind { is_unverified, standing, by } = group.kind;
                !is_unverified && by == PlayedBy::Person && standing != Standing::LaterRound
            };
            for game in version.groups.iter().filter(counts).flat_map(|group| &group.games) {
                leavers.earlier[nth] += usize::from(is_earlier);
                reached.entry(game.series).or_insert((nth, false)).1 |=
                    game.run.result.outcome == Outcome::Won;
            }
        }
        for person in &self.people {
            let Some(&(nth, is_won)) = person.iter().filter_map(|series| reached.get(series)).max()
            else {
                continue;
            };
            leavers.players += 1;
            leavers.left_at[nth] += u32::from(!is_won || nth + 1 < levels.len());
        }
        leavers
    }

    fn groups_on(&self, level: &Level) -> impl Iterator<Item = &Rc<Group>> {
        let versions = self.versions.iter().filter(|version| plays_alike(&version.level, level));
        versions.flat_map(|version| &version.groups)
    }

    fn tally_of_people(&self, level: &Level) -> Option<Tally> {
        self.groups_on(level)
            .find(|group| group.kind == GroupKind::PEOPLE)
            .and_then(|group| group.tally())
    }

    /// A verified game that has won this very level by its own rules, from a start that its players get.
    pub(crate) fn proof(&self, level: &Level) -> Option<Rc<RecordedGame>> {
        let is_plain = |group: &&Rc<Group>| {
            !group.kind.is_unverified && group.kind.standing == Standing::Plain
        };
        let mut wins =
            self.groups_on(level).filter(is_plain).flat_map(|group| group.ending_in(Outcome::Won));
        wins.find(|game| level.seed.is_none_or(|seed| seed == game.run.options.seed)).cloned()
    }
}

pub(super) fn plays_alike(one: &Level, other: &Level) -> bool {
    one.design == other.design && one.seed == other.seed
}

/// Whether `played` looks like another version of `own`.
pub(super) fn is_namesake(played: &Level, own: &Level) -> bool {
    played.name == own.name && played.design.kind() == own.design.kind()
}

impl Version {
    fn add(&mut self, new_games: Vec<RecordedGame>, added: &mut Added) {
        let place = |game: &RecordedGame| {
            (game.run.by, game.series, game.run.attempt, game.run.options.seed)
        };
        let mut attempts = BTreeMap::<_, Vec<Rc<RecordedGame>>>::new();
        for game in self.groups.iter().flat_map(|group| &group.games) {
            attempts.entry(place(game)).or_default().push(Rc::clone(game));
        }
        for game in new_games {
            let twins = attempts.entry(place(&game)).or_default();
            // In a smaller file a game may get the time to be verified.
            twins.retain(|twin| {
                !(twin.verdict.is_err() && game.verdict.is_ok() && twin.run == game.run)
            });
            if twins.iter().any(|twin| twin.run == game.run || is_start_of(&game, twin)) {
                added.known += 1;
                continue;
            }
            twins.retain(|twin| !is_start_of(twin, &game));
            (added.new, added.unverified) =
                (added.new + 1, added.unverified + usize::from(game.verdict.is_err()));
            twins.push(game.into());
        }
        let here: BTreeSet<_> =
            attempts.keys().map(|&(_, series, attempt, _)| (series, attempt)).collect();
        let last_missing = |(&series, &played): (&u32, &u32)| {
            (series, (1..=played).rfind(|&attempt| !here.contains(&(series, attempt))).unwrap_or(0))
        };
        let last_missing: BTreeMap<_, _> = self.attempts.iter().map(last_missing).collect();
        let mut groups = BTreeMap::<GroupKind, Vec<_>>::new();
        for game in attempts.into_values().flatten() {
            groups.entry(GroupKind::of(&game, &self.level)).or_default().push(game);
        }
        let group = |(kind, games)| {
            Rc::new(Group::new(Arc::clone(&self.level), kind, games, &last_missing))
        };
        self.groups = groups.into_iter().map(group).collect();
    }
}

/// A player may save their games in a pause, and again when that game has ended.
fn is_start_of(early: &RecordedGame, late: &RecordedGame) -> bool {
    let [first, second] = [early, late].map(|game| &game.run.result);
    early.run.by == PlayedBy::Person
        && early.verdict.is_ok()
        && late.verdict.is_ok()
        && first.outcome == Outcome::Playing
        && first.length < second.length
}

impl Added {
    /// Whether any of it was played on some version of `level`.
    pub(crate) fn concerns(&self, level: &Level) -> bool {
        self.levels.iter().any(|played| plays_alike(played, level) || is_namesake(played, level))
    }
}
