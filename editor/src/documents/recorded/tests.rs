//! The games are scripts', which are passed off as people's to see how those are counted.

use tanchiki::recorded::CheckedRuns;
use tanchiki_shared::{
    Cell, Ticks,
    internal::{
        games::tanchiki::World,
        level::Level,
        playtest::Tally,
        runs::{Allowance, GameLog, PlayedBy, Run, Runs},
        script::Script,
    },
};

use super::*;

const WIN: &str = "up:3";
const GIVE_UP: &str = "right:2";

fn level(name: &str, top_row: &str) -> Level {
    let map = [top_row, "....", "....", "B..."];
    let game = format!("Tanchiki(map: {map:?}, rules: (pace: Arcade, random_enemies: 0))");
    format!("Level(version: 1, name: {name:?}, game: {game})").parse().unwrap()
}

fn log(level: &Level, series: u32, scripts: &[&str]) -> GameLog {
    let mut log = GameLog::new(level.clone(), series);
    for script in scripts {
        let recording =
            script.parse::<Script<World>>().unwrap().record(level.tanchiki().unwrap(), 5);
        log.games.push(Run::of(&recording.unwrap(), PlayedBy::Person, log.next_attempt()));
    }
    log
}

fn checked(levels: Vec<GameLog>) -> CheckedRuns {
    let verdicts = levels.iter().flat_map(|log| log.verify(Allowance::WHOLE, &())).collect();
    CheckedRuns { runs: Runs { player: String::new(), levels }, verdicts }
}

fn games_on(archive: &Archive, level: &Level) -> LevelGames {
    let mut games = LevelGames::default();
    games.follow(archive, 0, || level.clone());
    games
}

fn tallies(games: &LevelGames) -> Vec<(Option<usize>, u32, u32)> {
    let figures =
        |(version, group): (_, &Group)| group.tally().map(|it| (version, it.wins, it.games));
    games.groups().filter_map(figures).collect()
}

#[test]
fn a_game_counts_once_however_often_it_comes_and_alike_games_count_each() {
    let (level, mut archive) = (level("a", "F..."), Archive::default());
    let early = log(&level, 1, &[GIVE_UP, GIVE_UP, "up:0.1"]);
    let late = log(&level, 1, &[GIVE_UP, GIVE_UP, WIN, WIN]);
    let news = [&early, &early, &late, &early, &log(&level, 2, &[GIVE_UP])].map(|log| {
        let added = archive.add(checked(vec![log.clone()]));
        (added.new, added.known)
    });
    assert_eq!(news, [(3, 0), (0, 3), (2, 2), (0, 3), (1, 0)]);
    let games = games_on(&archive, &level);
    let (_, people) = games.groups().next().unwrap();
    assert_eq!(people.tally(), Some(Tally { games: 5, wins: 2 }));
    assert_eq!(people.first_wins(), FirstWins { players: 2, attempts: vec![3] });
    assert_eq!(people.given_up().collect::<Vec<_>>(), [(Ticks(120), Some(Cell::new(3, 3))); 3]);
}

#[test]
fn games_on_an_earlier_version_are_counted_apart_and_prove_nothing_even_after_a_new_name() {
    let (first, mut archive) = (level("a", "F..."), Archive::default());
    archive.add(checked(vec![log(&first, 1, &[WIN]), log(&level("other", "F.##"), 2, &[WIN])]));
    let mut games = games_on(&archive, &first);
    assert!(tallies(&games) == [(None, 1, 1)] && games.proof().is_some());
    let second = level("a", "F..#");
    archive.add(checked(vec![log(&second, 3, &[GIVE_UP])]));
    games.follow(&archive, 1, || second.clone());
    assert!(tallies(&games) == [(None, 0, 1), (Some(1), 1, 1)] && games.proof().is_none());
    games.follow(&archive, 2, || level("renamed", "F#.."));
    assert_eq!(tallies(&games), [(Some(1), 1, 1), (Some(2), 0, 1)]);
}

#[test]
fn a_win_that_is_not_verified_or_from_another_start_than_the_levels_own_is_no_proof() {
    let (level, mut archive) = (level("a", "F..."), Archive::default());
    let mut altered = log(&level, 1, &[WIN]);
    altered.games[0].options.seed += 1;
    assert_eq!(archive.add(checked(vec![altered])).unverified, 1);
    assert!(archive.proof(&level).is_none());
    let [own, other] = [5, 6].map(|seed| Level { seed: Some(seed), ..level.clone() });
    archive.add(checked([&level, &own, &other].map(|level| log(level, 1, &[WIN])).into()));
    assert_eq!([&level, &own, &other].map(|it| archive.proof(it).is_some()), [true, true, false]);
    let versions: Vec<_> = tallies(&games_on(&archive, &own)).iter().map(|it| it.0).collect();
    assert_eq!(versions, [None, Some(1), Some(1), Some(2)]);
}

#[test]
fn wins_that_outlived_a_players_other_games_show_the_first_win_and_do_not_raise_the_rate() {
    let (level, mut archive) = (level("a", "F..."), Archive::default());
    let whole = log(&level, 1, &[GIVE_UP, WIN, GIVE_UP, GIVE_UP]);
    for (most_games, tally) in [(1, vec![]), (2, vec![(None, 0, 1)]), (4, vec![(None, 1, 4)])] {
        let mut thinned = whole.clone();
        thinned.thin_to(most_games, usize::MAX);
        archive.add(checked(vec![thinned]));
        let games = games_on(&archive, &level);
        assert_eq!(tallies(&games), tally);
        assert_eq!(games.groups().next().unwrap().1.first_wins().attempts, [2]);
    }
}

#[test]
fn a_player_leaves_a_campaign_at_the_furthest_level_that_they_have_played() {
    let levels = [level("a", "F..."), level("b", "F..#"), level("c", "F.##")];
    let [a, b, c] = &levels;
    let mut archive = Archive::default();
    for file in [
        vec![log(a, 1, &[WIN])],
        vec![log(a, 1, &[WIN]), log(b, 2, &[GIVE_UP])],
        vec![log(a, 3, &[WIN]), log(&level("b", "F###"), 4, &[WIN])],
        vec![log(a, 5, &[GIVE_UP, WIN]), log(c, 6, &[WIN])],
    ] {
        archive.add(checked(file));
    }
    let tallies = [(4, 3), (1, 0), (1, 1)].map(|(games, wins)| Some(Tally { games, wins })).into();
    assert_eq!(
        archive.leavers(&levels.each_ref().map(Some)),
        Leavers { players: 3, left_at: vec![0, 2, 0], tallies, earlier: vec![0, 1, 0] }
    );
}
