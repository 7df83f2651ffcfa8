//! What the bots' figures must show, on generated levels of every game.

use std::sync::atomic::{AtomicU32, Ordering};

use rayon::ThreadPoolBuilder;
use tanchiki_shared::{
    Cell, Outcome, Ticks,
    internal::{
        game::Game,
        games::{
            Design, GameKind, Replay,
            battlefield::{Controls, Point, TankGame},
            flag,
            flag::Cheats,
        },
        grid::Size,
        map::{Map, Tile, USUAL_SIZE},
        playtest::{
            Ending, GameResult, MatchOptions, Observer, Recordable, Recording, Report, Skill,
            Tally, Trial,
        },
        tuning::Tuner,
        units::Percent,
    },
};

fn generated(game: GameKind, seed: u64) -> Design {
    game.generate(USUAL_SIZE, seed).unwrap()
}

fn map_of(design: &mut Design) -> &mut Map {
    let Design::Tiles(design) = design else { panic!("an arena") };
    design.map_mut()
}

fn play(design: &Design, skill: Skill, games: u32) -> Report {
    design.playtest(&Trial { skill, games, ..Trial::USUAL }, &()).unwrap()
}

/// The regular bot's wins in a game each on 150 crowded Tanchiki levels, as `change` leaves them.
fn wins_after(change: impl Fn(&mut Design)) -> u32 {
    let wins = |seed| {
        let mut design = generated(GameKind::Tanchiki, seed);
        design.rules_mut().put("random_enemies", Some(20.0)).unwrap();
        change(&mut design);
        let trial = Trial { first_seed: seed, games: 1, ..Trial::USUAL };
        design.playtest(&trial, &()).unwrap().tally().wins
    };
    (0..150).map(wins).sum()
}

#[test]
fn the_expert_beats_the_regular_who_beats_the_novice_and_no_game_times_out() {
    for (game, levels) in [(GameKind::Tanchiki, 120), (GameKind::Flag, 40)] {
        let [novice, regular, expert] = Skill::ALL.map(|skill| {
            let reports: Vec<_> =
                (0..levels).map(|seed| play(&generated(game, seed), skill, 2)).collect();
            assert!(reports.iter().all(|report| report.count(Ending::TimedOut) == 0));
            reports.iter().map(|report| u64::from(report.tally().wins)).sum::<u64>()
        });
        assert!(novice < regular && regular < expert, "{game:?}: {novice} {regular} {expert}");
        assert!(expert * 10 >= 2 * levels * 9, "{game:?}: {expert}");
    }
}

#[test]
fn more_red_tanks_or_a_longer_way_lower_the_win_rate_and_cover_raises_it() {
    let usual = wins_after(|_| {});
    let redder = wins_after(|design| design.rules_mut().put("red_share", Some(60.0)).unwrap());
    let nearer = wins_after(|design| {
        let map = map_of(design);
        *map = map.map(|tile| if tile == Tile::Finish { Tile::Ground } else { tile });
        map[Cell::new(10, 13)] = Tile::Finish;
    });
    let bare = wins_after(|design| {
        let map = map_of(design);
        *map =
            map.map(|tile| if tile.stops_shells() || tile.is_bush() { Tile::Ground } else { tile });
    });
    assert!(redder + 15 < usual && bare + 15 < usual, "{redder} {bare} {usual}");
    assert!(usual + 15 < nearer, "{usual} {nearer}");
}

#[test]
fn a_report_is_the_same_on_one_thread_as_on_two() {
    for game in GameKind::ALL {
        let [one, two] = [1, 2].map(|threads| {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| play(&generated(game, 1), Skill::Novice, 16))
        });
        assert_eq!(one, two);
        assert_eq!(one.tally().games, 16);
    }
}

fn assert_replays<G: Recordable>(
    recording: &Recording<G>,
    game_result: &GameResult,
    is_blocked: fn(&G, G::Input) -> bool,
) {
    let mut world = recording.start().clone();
    let mut stuck_for = 0;
    while let Some([input, _]) = recording.inputs_at(world.time()) {
        world.step(input);
        stuck_for = if is_blocked(&world, input) { stuck_for + 1 } else { 0 };
        assert!(Ticks(stuck_for) < Ticks::from_seconds(4.0), "{game_result:?} is stuck");
    }
    assert_eq!(world.time(), game_result.length);
    assert_eq!(world.outcome() == Outcome::Won, game_result.ending == Ending::Won);
    assert_eq!(recording.hits().len(), game_result.hits as usize);
}

fn drives_in_vain<G: TankGame>(world: &G, input: Controls) -> bool {
    input.drive.is_some() && world.field().players()[0].last_move == Point::default()
}

#[test]
fn every_game_of_a_report_replays_from_its_keys_to_the_same_end_and_is_never_stuck() {
    for (game, skill) in
        GameKind::ALL.into_iter().flat_map(|game| Skill::ALL.map(|skill| (game, skill)))
    {
        let design = generated(game, skill as u64);
        let trial = Trial { skill, games: 6, first_seed: u64::MAX - 2, ..Trial::USUAL };
        let report = design.playtest(&trial, &()).unwrap();
        let game_results: Vec<_> =
            Ending::ALL.iter().flat_map(|&ending| report.examples(ending)).collect();
        assert_eq!(game_results.len(), 6);
        for game_result in game_results {
            match design.replay(&trial, game_result.seed, &()).unwrap() {
                Replay::Tanchiki(_, recording) => {
                    assert_replays(&recording, game_result, drives_in_vain);
                }
                Replay::Flag(_, recording) => {
                    assert_replays(&recording, game_result, drives_in_vain);
                }
                Replay::Ring(_, recording) => assert_replays(&recording, game_result, |_, _| false),
                Replay::Towers(_, recording) => {
                    assert_replays(&recording, game_result, |_, _| false);
                }
            }
        }
    }
}

#[test]
fn orders_that_are_given_between_steps_are_replayed_from_the_start_alone() {
    use tanchiki_shared::internal::{games::towers, map::Tile};
    let setup = towers::Setup::generate(20, 20, 1).unwrap();
    let mut world = towers::World::start(&setup, 1).unwrap();
    let mut recording = Recording::new(&world, MatchOptions::plain(1));
    let sites = setup.map.find(Tile::Ground).take(2);
    let orders = sites.map(|cell| towers::Order::Build(towers::TowerKind::Fire, cell));
    for order in orders.chain([towers::Order::CallWave]) {
        world.execute(order);
        recording.add_command(order);
        for _ in 0..30 {
            let events = world.step(towers::Orders::default()).to_vec();
            recording.add(Default::default(), &events, &world);
        }
    }
    assert_eq!(*recording.start(), towers::World::start(&setup, 1).unwrap());
    assert!(recording.world_at(world.time()) == world && world.economy().towers().len() == 2);
}

#[test]
fn a_recording_winds_to_any_moment_also_past_a_cheat_and_after_going_another_way() {
    let setup = flag::Setup::generate(40, 40, 1).unwrap();
    let mut world = flag::World::start(&setup, 1).unwrap();
    let mut recording = Recording::new(&world, MatchOptions::plain(1));
    let mut play_on = |world: &mut flag::World, keys: &str, cheats: Cheats| {
        world.execute(cheats);
        recording.cut_to(world.time());
        recording.add_command(cheats);
        for input in
            keys.parse::<tanchiki_shared::internal::script::Script<flag::World>>().unwrap().inputs()
        {
            let events = world.step(input).to_vec();
            recording.add([input, Controls::default()], &events, world);
        }
        world.clone()
    };
    let safe = Cheats { god_mode: true, unattainable_flag: true, ..Cheats::default() };
    let early = play_on(&mut world, "left+fire:3.3", Cheats::default());
    let middle = play_on(&mut world, "up+fire:70.1", safe);
    play_on(&mut world, "right:80", safe);
    let end = play_on(&mut middle.clone(), "left+fire:20.2", safe);
    assert_eq!(recording.length(), Ticks::from_seconds(93.6));
    assert_eq!(recording.world_at(early.time()).field(), early.field());
    assert_eq!(recording.world_at(middle.time()), middle);
    assert_eq!(recording.world_at(Ticks(u32::MAX)), end);
}

#[test]
fn a_report_adds_up_and_keeps_only_so_many_games_however_many_are_played() {
    let mut design = GameKind::Tanchiki.generate(Size::new(6, 6), 1).unwrap();
    let report = play(&design, Skill::Novice, 300);
    let base = map_of(&mut design).find(Tile::Base).next().unwrap();
    assert!(report.visits[base] >= 300);
    assert_eq!(u64::from(report.hit_places.values().iter().sum::<u32>()), report.hits);
    assert!(report.hits > 0 && report.count(Ending::Won) > 100);
    let seeds: Vec<u64> =
        report.examples(Ending::Won).iter().map(|game_result| game_result.seed).collect();
    assert!(seeds.len() == 100 && seeds.is_sorted());
}

#[test]
fn a_game_is_given_up_at_the_time_limit() {
    let trial = Trial { games: 3, time_limit: Some(Ticks(90)), ..Trial::USUAL };
    let report = generated(GameKind::Tanchiki, 1).playtest(&trial, &()).unwrap();
    assert_eq!((report.count(Ending::TimedOut), report.ticks), (3, 270));
    assert_eq!(report.median_win_seconds(), None);
}

#[test]
fn cancelling_stops_a_trial_in_the_middle_of_a_game() {
    struct Impatient(AtomicU32);
    impl Observer for Impatient {
        fn has_cancelled(&self) -> bool {
            self.0.fetch_add(1, Ordering::Relaxed) > 100
        }
    }
    let (trial, observer) =
        (Trial { games: 1_000_000, ..Trial::USUAL }, Impatient(AtomicU32::new(0)));
    let report = generated(GameKind::Flag, 1).playtest(&trial, &observer).unwrap();
    assert_eq!(report.tally().games, 0);
    assert!(observer.0.into_inner() < 1000);
}

#[test]
fn the_interval_is_wilsons_and_a_rate_rounds_to_all_or_nothing_only_if_it_is() {
    let tally = |wins, games| Tally { games, wins };
    let (least, most) = tally(81, 263).interval().into_inner();
    assert!((least - 0.2553).abs() < 1e-4 && (most - 0.3662).abs() < 1e-4);
    assert_eq!([0, 200].map(|wins| tally(wins, 200).interval_in_percent()), [(0, 2), (98, 100)]);
    assert_eq!([0, 1, 999, 1000].map(|wins| tally(wins, 1000).percent()), [0, 1, 99, 100]);
    assert_eq!(tally(0, 0).interval_in_percent(), (0, 100));
}

#[test]
fn a_level_aimed_at_a_win_rate_has_it_on_fresh_seeds() {
    for (game, side, target) in [(GameKind::Tanchiki, 10, 70), (GameKind::Flag, 8, 30)] {
        let make = |seed| {
            let mut design = game.generate(Size::new(side, side), seed)?;
            // Short games keep the test quick.
            let (rule, number) =
                if game == GameKind::Flag { ("enemies", 5.0) } else { ("lives", 1.0) };
            design.rules_mut().put(rule, Some(number)).map(|()| design)
        };
        let design = make(1).unwrap();
        let advice = Tuner::of_rules(Percent(target)).run(&design, &(), |_| {}).unwrap();
        assert!(advice.is_met(), "{}", advice.verdict());
        let rate = play(&advice.applied_to(&design), Skill::Regular, 300).tally().percent();
        assert!(rate.abs_diff(target) <= 10, "{game:?}: {rate}");
    }
}
