//! Every game here is a script's, a bot's or made of random keys.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::{
        GameKind,
        battlefield::Players,
        flag::Limits,
        tanchiki::{self, LaterRound, Origin},
    },
    grid::Size,
    level::Level,
    playtest::{Hit, MatchOptions, Position, Recordable, Recording, Report, Skill, Spelt, Trial},
    script::Script,
    text::ErrorKind,
    units::Ticks,
    with_game,
};

const SIZE: Size = Size::new(12, 12);

fn generated(game: GameKind) -> Level {
    Level::new("Поле".into(), game.generate(SIZE, 1).unwrap())
}

fn bots_games(level: Level, skill: Skill, games: u32) -> GameLog {
    let mut log = GameLog::new(level, 0);
    log.add_trial(&Trial { skill, games, ..Trial::USUAL }).unwrap();
    log
}

fn file_of(log: GameLog) -> String {
    Runs { player: "Ия".into(), levels: vec![log] }.to_ron().unwrap()
}

fn verdicts(text: &str) -> Vec<Result<(), String>> {
    let runs = Runs::from_bytes(text.as_bytes()).unwrap();
    let verdicts = runs.levels[0].verify(Allowance::for_each_of(&runs), &());
    verdicts.into_iter().map(|verdict| verdict.map_err(|cause| cause.id().to_owned())).collect()
}

/// One game for each script, on a short way north with no enemy.
fn scripted(scripts: &[&str]) -> GameLog {
    let level: Level = r#"Level(version: 1, name: "North", game: Tanchiki(
        map: ["F...", "....", "....", "B..."], rules: (pace: Arcade, random_enemies: 0)))"#
        .parse()
        .unwrap();
    let mut log = GameLog::new(level, 7);
    for script in scripts {
        let script: Script<tanchiki::World> = script.parse().unwrap();
        let recording = script.record(log.level.tanchiki().unwrap(), 41).unwrap();
        log.games.push(Run::of(&recording, PlayedBy::Script, log.next_attempt()));
    }
    log
}

/// A key's name and a command's spelling, if the game has any, both at random.
fn random_words(game: GameKind, chance: &mut Chance) -> (String, Option<String>) {
    let mut any =
        |words: &str| chance.pick(&words.split(' ').collect::<Vec<_>>()).unwrap().to_owned();
    let tank = any("up down left right fire boost");
    let place = format!("@{}x{}", any("0 2 3 5 8 99"), any("1 2 4 6 9 -1"));
    match game {
        GameKind::Tanchiki => (tank, None),
        GameKind::Flag => (tank, Some(any(" god-mode easy-move+unlimited-ammo unattainable-flag"))),
        GameKind::Towers => {
            let key = any("fire ice dark upgrade sell weakest last") + &place;
            (key, Some(any(&format!("call research-ice fire{place} dark{place} sell{place}"))))
        }
        GameKind::Ring => (any("left right faster slower further fire radar refuel fetch"), None),
    }
}

/// Also gives the world at each moment, after that moment's commands.
fn random_game<G: Recordable>(
    game: GameKind,
    setup: &G::Setup,
    options: MatchOptions,
) -> (Run, Vec<G>) {
    let (mut chance, mut world) = (Chance::new(options.seed), G::start_on(setup, options).unwrap());
    let (mut recording, mut worlds) = (Recording::new(&world, options), Vec::new());
    let mut inputs = [G::Input::default(); 2];
    for _ in 0..900 {
        while let (_, Some(command)) = random_words(game, &mut chance)
            && chance.below(40) == 0
        {
            let command = G::Command::from_spelling(&command).unwrap();
            world.execute(command);
            recording.add_command(command);
        }
        worlds.push(world.clone());
        if world.outcome() != Outcome::Playing || worlds.len() == 900 {
            break;
        }
        for input in inputs.iter_mut().take(options.players.count()) {
            if chance.below(12) == 0 {
                let keys = (0..chance.below(4)).map(|_| random_words(game, &mut chance).0);
                *input = keys.map(|key| key.parse().unwrap()).collect();
            }
        }
        recording.play(inputs, &mut world);
    }
    (Run::of(&recording, PlayedBy::Script, 1), worlds)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_saved_game_gives_the_same_world_at_every_step(seed: u64, two: bool, later: bool, lives in prop::option::of(1..9_u32)) {
        static LEVELS: std::sync::LazyLock<[Level; 4]> = std::sync::LazyLock::new(|| GameKind::ALL.map(generated));
        for level in &*LEVELS {
            let game = level.design.kind();
            let options = MatchOptions {
                seed,
                players: Players::ALL[usize::from(two)],
                bot_partner: false,
                limits: Limits { lives, enemies: None },
                round: later.then_some(LaterRound { number: 3, lives: [5, 0], origin: Origin::Generated }),
            };
            with_game!(&level.design, |setup, World| {
                let (run, worlds) = random_game::<World>(game, setup, options.in_game(game));
                let text = file_of(GameLog { games: vec![run], ..GameLog::new(level.clone(), 1) });
                let log = Runs::from_bytes(text.as_bytes()).unwrap().levels.remove(0);
                let again = log.games[0].recording::<World>(&log.level.design, setup, Allowance::WHOLE, &()).unwrap();
                prop_assert_eq!(again.length(), Ticks(worlds.len() as u32 - 1));
                for world in worlds {
                    prop_assert!(again.world_at(world.time()) == world, "{:?} at {:?}", game, world.time());
                }
            });
        }
    }
}

#[test]
fn every_bots_games_are_verified_add_up_to_its_report_and_take_a_few_kilobytes_a_minute() {
    for game in GameKind::ALL {
        let log = bots_games(generated(game), Skill::Regular, 6);
        let mut report = Report::new(log.level.design.extent());
        log.games.iter().for_each(|run| report.add(&run.played_game()));
        let trial = Trial { games: 6, ..Trial::USUAL };
        let figures =
            |it: Report| (it.tally(), it.ticks, it.visits, it.hit_places, it.hits_by_wave);
        assert_eq!(
            figures(report.clone()),
            figures(log.level.design.playtest(&trial, &()).unwrap()),
            "{game:?}"
        );

        let (promised, level) =
            (log.games.iter().map(Run::bytes).sum::<usize>(), log.level.to_ron().unwrap());
        let text = file_of(log);
        assert_eq!(verdicts(&text), vec![Ok(()); 6], "{game:?}");
        let (bytes, minutes) = (text.len() - level.len(), report.ticks as f64 / 3600.0);
        assert!(
            bytes as f64 / minutes < 6000.0 && bytes < promised + 3000,
            "{game:?}: {bytes} in {minutes}"
        );
    }
}

#[test]
fn a_game_that_is_altered_opens_with_its_stored_result_and_is_not_verified() {
    let text = file_of(scripted(&["right:0.5,wait:0.5"]));
    assert_eq!(verdicts(&text), [Ok(())]);
    for (from, to, cause) in [
        ("seed: 41", "seed: 42", "plays-out-otherwise"),
        ("Unfinished", "Won", "plays-out-otherwise"),
        ("right*", "up*", "plays-out-otherwise"),
        ("way: \"0x3", "way: \"0x0 0x3", "plays-out-otherwise"),
        ("\"B...\"", "\"B#..\"", "plays-out-otherwise"),
        ("outcome:", "commands: [(9999, \"\")], outcome:", "plays-out-otherwise"),
        ("outcome:", "commands: [(1, \"call\")], outcome:", "game-has-no-commands"),
        ("keys:", "limits: (lives: 9), keys:", "plays-out-otherwise"),
        ("right*30", "right*0", "bad-hold"),
        ("right*", "rihgt*", "unknown-word-near"),
        ("keys:", "round: (number: 0, lives: (1, 1), origin: Designed), keys:", "no-such-round"),
    ] {
        assert!(text.contains(from), "{text}");
        assert_eq!(verdicts(&text.replace(from, to)), [Err(cause.to_owned())], "{to}");
    }
    let boast = Runs::from_bytes(text.replace("Unfinished", "Won").as_bytes()).unwrap();
    assert_eq!(boast.levels[0].games[0].result.outcome, Outcome::Won);
}

#[test]
fn a_file_that_makes_no_sense_or_is_past_a_limit_is_refused_with_the_cause() {
    let log = scripted(&["up:3"]);
    let steps = format!("steps: {}", log.games[0].result.length.0);
    let text = file_of(log);
    let refusal = |text: &str| Runs::from_bytes(text.as_bytes()).unwrap_err();
    let game = &text[text.find("(\n                    by:").unwrap()
        ..text.find("],\n            level").unwrap()];
    for (from, to, cause) in [
        ("version: 1", "version: 2, clips: 7", "newer than this program's"),
        ("Runs", "Level", "not recorded games"),
        (&steps, "steps: 4000000000", "game 1: it is longer than the limit of 12 hours"),
        ("uuu", &"ud".repeat(99), "longer than it has steps"),
        ("uuu", "uuuu", "not a way on this level"),
        ("way:", "hits: [(step: 1, at: (4.0, 0.0))], way:", "outside the level"),
        ("way:", "hits: [(step: 1, at: (NaN, 0.0))], way:", "outside the level"),
        ("way:", "hits: [(step: 1, at: (0.0, 0.0), wave: 0)], way:", "outside the level"),
        (game, "", "from 1 to"),
        (game, &game.repeat(Runs::MOST_GAMES + 1), "from 1 to"),
        (game, &game.replace(&steps, "steps: 2500000").repeat(9), "limit of 100 hours"),
        ("Ия", &"я".repeat(201), "200 characters"),
        ("Ия", &" ".repeat(Runs::MOST_BYTES), "limit of 16 MiB"),
    ] {
        let error = refusal(&text.replacen(from, to, 1)).to_string();
        assert!(error.contains(cause), "{error}");
    }
    let newer_level = text.replace("version: 2,\n                name", "version: 99, name");
    assert_eq!(refusal(&newer_level).kind(), ErrorKind::NewerVersion);
    for length in 0..text.trim_end().len() {
        assert!(Runs::from_bytes(&text.as_bytes()[..length]).is_err());
    }
    assert_eq!(text.parse::<Level>().unwrap_err().id(), "is-recorded-games");
}

#[test]
fn a_file_as_people_save_it_is_the_clean_one() {
    let text = file_of(scripted(&["up:3"]));
    let resaved = format!("\u{feff}// From a chat\n{text}").replace('\n', "\r\n");
    let wide: Vec<u8> = resaved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [resaved.as_bytes(), &wide] {
        assert!(Runs::is_in(bytes));
        assert_eq!(Runs::from_bytes(bytes), Runs::from_bytes(text.as_bytes()));
    }
}

#[test]
fn thousands_of_games_on_the_largest_level_are_not_played_again() {
    let mut log = scripted(&["wait:1"]);
    log.level.design = GameKind::Tanchiki.blank(Size::new(512, 512)).unwrap();
    log.games[0].result.length = Ticks(7000);
    log.games = vec![log.games[0].clone(); 3000];
    assert_eq!(verdicts(&file_of(log)), vec![Err("too-long-to-check".to_owned()); 3000]);
}

#[test]
fn a_game_on_a_large_level_is_verified_among_thousands_on_a_small_one() {
    let mut small = scripted(&["wait:0.1"]);
    small.games = vec![small.games[0].clone(); 5000];
    let large = Level::new("a".into(), GameKind::Tanchiki.blank(Size::new(300, 300)).unwrap());
    let runs =
        Runs { player: String::new(), levels: vec![small, bots_games(large, Skill::Expert, 1)] };
    let verdicts =
        runs.levels.iter().flat_map(|log| log.verify(Allowance::for_each_of(&runs), &()));
    assert_eq!(verdicts.collect::<Vec<_>>(), vec![Ok(()); 5001]);
}

#[test]
fn thinning_drops_the_oldest_games_but_never_the_best_or_the_first_win() {
    let mut log = scripted(&["wait:1", "wait:2,up:3", "up:3", "wait:1,up:3", "wait:1", "wait:1"]);
    let attempts = |log: &GameLog| log.games.iter().map(|run| run.attempt).collect::<Vec<_>>();
    assert_eq!(log.best(Players::One).unwrap().attempt, 3);
    assert_eq!(log.best(Players::Two), None);
    log.thin_to(4, usize::MAX);
    assert_eq!(attempts(&log), [2, 3, 5, 6]);
    log.thin_to(4, 0);
    assert_eq!(attempts(&log), [2, 3, 6]);
    log.thin_to(0, 0);
    assert_eq!((attempts(&log), log.next_attempt()), (vec![2, 3], 7));
}

#[test]
fn a_win_with_a_cheat_or_other_numbers_of_tanks_is_nobodys_best() {
    let mut log = bots_games(generated(GameKind::Flag), Skill::Expert, 4);
    let best = log.best(Players::One).unwrap().clone();
    let cheated = Run { commands: vec![(Ticks(9), "god-mode".into())], ..best.clone() };
    let limits = Limits { enemies: Some(1), lives: None };
    log.games = vec![cheated, Run { options: MatchOptions { limits, ..best.options }, ..best }];
    assert!(log.games.iter().all(|run| run.standing(&log.level.design) == Standing::Helped));
    assert_eq!(log.best(Players::One), None);
}

#[test]
fn the_best_of_tower_defence_lets_the_fewest_monsters_through() {
    let mut log = bots_games(generated(GameKind::Towers), Skill::Expert, 1);
    let slow = log.games[0].clone();
    let leak = Hit { place: Position { x: 0.0, y: 0.0 }, is_fatal: false, wave: Some(1) };
    let mut quick = Run { attempt: 2, ..slow.clone() };
    quick.result.length = Ticks(1);
    quick.result.hits.push((Ticks(1), leak));
    log.games.push(quick);
    assert_eq!(log.best(Players::One), Some(&slow));
}

#[test]
fn too_many_games_for_a_file_lose_their_latest_attempts_on_every_level_alike() {
    let mut log = scripted(&["wait:1"]);
    log.games = (1..=6000).map(|attempt| Run { attempt, ..log.games[0].clone() }).collect();
    let mut runs = Runs { player: String::new(), levels: vec![log.clone(), log] };
    runs.fit_into_a_file();
    assert!(runs.levels.iter().all(|log| log.next_attempt() == 5001) && runs.to_ron().is_ok());
}

#[test]
fn a_bots_other_games_are_most_like_that_bot_once_there_are_enough() {
    let design = GameKind::Tanchiki.generate(Size::new(20, 20), 1).unwrap();
    let report = |skill, first_seed, games| {
        design.playtest(&Trial { skill, first_seed, games, ..Trial::USUAL }, &()).unwrap()
    };
    let bots = Skill::ALL.map(|skill| report(skill, 0, 100));
    for skill in Skill::ALL {
        assert_eq!(most_like(&report(skill, 500, 40), bots.each_ref()), Some(skill));
        assert_eq!(most_like(&report(skill, 500, 19), bots.each_ref()), None);
    }
}
