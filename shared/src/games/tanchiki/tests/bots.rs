use super::scene::{Scene, TARGETS, arcade, place, scene, scene_with, setup};
use crate::{
    game::{Game, Outcome},
    games::{
        battlefield::{Event, TankGame, TankKind},
        tanchiki::{Setup, World},
    },
    grid::{Cell, Direction, Size},
    map::{Map, Tile},
    playtest::{
        Skill::{self, Expert, Novice, Regular},
        Trial,
    },
};

/// A tank that stands, and fires at a player who is straight ahead.
const TURRET: &[(&str, f64)] = &[("red_speed", 0.0), ("white_turn_period", 600.0)];

fn count(game: &Scene, wanted: impl Fn(&Event) -> bool) -> usize {
    game.times_of(wanted).len()
}

fn wins(mut game: Scene, skill: Skill) -> Scene {
    game.bot_plays(skill, 200.0);
    assert_eq!(game.world.outcome(), Outcome::Won, "{skill:?}");
    game
}

#[test]
fn every_bot_shoots_through_concrete_and_drives_round_metal() {
    for skill in Skill::ALL {
        let game = wins(scene(&["F#..", "%#..", "....", "###B"]), skill);
        assert_eq!(game.column(0), "F..#");
    }
}

#[test]
fn a_bot_destroys_a_tank_that_blocks_its_only_way() {
    for skill in Skill::ALL {
        let game = scene_with(&["F###", ".###", "W###", "...B"], TARGETS);
        assert_eq!(wins(game, skill).enemies_left(), 0);
    }
}

#[test]
fn a_bot_hunts_a_tank_to_open_the_edges_when_the_finish_lies_beyond_them() {
    for skill in Skill::ALL {
        let rows = ["..#.............", "F.#..###########", "..#..XXXXXXXXXXW", "..#B.###########"];
        let game = wins(scene_with(&rows, TARGETS), skill);
        assert_eq!(count(&game, |event| *event == Event::EdgesOpened), 1);
    }
}

#[test]
fn only_the_expert_takes_a_short_cut_over_open_edges() {
    let rows = ["............", "............", "............", "F..........B"];
    let seconds = |skill| wins(scene(&rows).with_open_edges(), skill).world.time().seconds();
    assert!(seconds(Novice) > 20.0 && seconds(Regular) > 15.0 && seconds(Expert) < 3.0);
}

#[test]
fn the_novice_never_boosts_the_regular_sprints_at_the_end_and_the_expert_boosts_all_along() {
    let rows =
        [&format!("B{}F", ".".repeat(30)), &"#".repeat(32), &"#".repeat(32), &"#".repeat(32)];
    let [novice, regular, expert] = Skill::ALL
        .map(|skill| wins(scene(&rows.map(String::as_str)), skill).world.time().seconds());
    assert!((61.0..62.0).contains(&novice), "{novice}");
    assert!(regular < novice - 2.0 && expert < regular - 4.0, "{regular} {expert}");
}

#[test]
fn the_better_a_bot_is_the_further_it_goes_for_the_star() {
    let level = setup(&["B......F", "........", "........", "........"], &[("star_lives", 1.0)]);
    let furthest_row = |skill| {
        let taken = (0..30).filter_map(|seed| {
            let game = Scene::new(&level, seed);
            let star = game.world.star()?;
            (wins(game, skill).player().lives == 4).then_some(star.row)
        });
        taken.max()
    };
    assert_eq!(Skill::ALL.map(furthest_row), [Some(0), Some(1), Some(2)]);
}

#[test]
fn the_better_bots_go_round_by_the_green_bushes_while_a_red_tank_is_about() {
    let passes_bushes = |skill, tank: &str| {
        let rows = ["B.......F", "&&&&&&&&&", "#########", tank];
        let mut game = scene_with(&rows, &[("green_period", 600.0)]);
        game.bot_plays(skill, 8.0);
        game.world.field().cell_of(game.world.field().ids().next().unwrap()).row == 1
    };
    assert_eq!(Skill::ALL.map(|skill| passes_bushes(skill, "R########")), [false, true, true]);
    assert!(!passes_bushes(Expert, "W########"));
}

#[test]
fn the_expert_leads_a_tank_that_crosses_ahead() {
    let rows = ["XXXXFXXX", "W.......", "XXXX.XXX", "XXXX.XXX", "XXXX.XXX", "XXXX.XXX", "XXXXBXXX"];
    let rules = [
        ("player_speed", 1.0),
        ("white_turn_period", 600.0),
        ("white_fire_period", 600.0),
        ("shell_speed", 200.0),
    ];
    let mut game = Scene::new(&arcade(setup(&rows, &rules)), 0).enemies_facing(Direction::Right);
    game.bot_plays(Expert, 2.5);
    assert_eq!((game.player().shots, game.enemies_left()), (1, 0));
}

#[test]
fn the_expert_parries_a_shell_that_it_has_no_room_to_dodge() {
    let rows = ["R..........B.F", "##############", "##############", "##############"];
    let rules = [TURRET, &[("player_speed", 1.0)]].concat();
    let mut game = scene_with(&rows, &rules).enemies_facing(Direction::Right);
    game.bot_plays(Expert, 8.0);
    assert!(count(&game, |event| matches!(event, Event::ShellsCancelled { .. })) >= 3);
    assert_eq!(game.player().hits_taken, 0);
}

#[test]
fn the_expert_dodges_a_shell_that_it_cannot_parry() {
    let rows = ["R..............B......F", &".".repeat(23), &".".repeat(23), &".".repeat(23)];
    let rules = [TURRET, &[("player_reload", 60.0), ("player_speed", 40.0)]].concat();
    let play = |skill| {
        let mut game = scene_with(&rows, &rules).enemies_facing(Direction::Right);
        game.play("fire:0.01").bot_plays(skill, 3.9);
        assert!(count(&game, |event| matches!(event, Event::Fired { by: TankKind::Red, .. })) > 0);
        game
    };
    let game = play(Expert);
    assert!(game.player().hits_taken == 0 && place(game.player()).1 > 0.0);
}

#[test]
fn a_weaker_bot_takes_longer_to_react() {
    let rows = ["F###", "W###", ".###", "B###"];
    let first_shot = |skill| {
        let mut game = scene_with(&rows, TARGETS);
        game.bot_plays(skill, 2.0);
        game.times_of(|event| matches!(event, Event::Fired { by: TankKind::Player, .. }))[0]
    };
    let [novice, regular, expert] = Skill::ALL.map(first_shot);
    assert!(novice > regular && regular > expert && expert > 0.1);
}

#[test]
fn on_a_field_that_scrolls_a_bot_knows_nothing_of_what_is_off_the_screen() {
    let open = setup(&["B...", "....", "....", "...."], TARGETS);
    let mut map = Map::filled(Size::new(60, 60), Tile::Ground);
    (map[Cell::new(30, 59)], map[Cell::new(30, 0)]) = (Tile::Base, Tile::Finish);
    let open = arcade(Setup { map, ..open });
    let mut walled = open.clone();
    for cell in Cell::new(1, 30).through(Cell::new(59, 30)) {
        walled.map[cell] = Tile::Metal;
    }
    walled.map[Cell::new(30, 35)] = Tile::WhiteTank;
    let inputs = |setup: &Setup| Scene::of(World::start(setup, 0).unwrap()).bot_plays(Expert, 2.0);
    assert_eq!(inputs(&open), inputs(&walled));
    wins(Scene::new(&walled, 0), Expert);
}

#[test]
fn a_bot_does_not_try_to_shoot_concrete_from_across_an_edge() {
    let rows = ["%%%%", "F...", "....", "....", "....", "....", "....", "B..."];
    for skill in Skill::ALL {
        assert_eq!(wins(scene(&rows).with_open_edges(), skill).player().shots, 0);
    }
}

#[test]
fn a_star_that_is_near_the_finish_only_as_the_crow_flies_is_left() {
    let rows = ["F#.......", ".#######.", ".#######.", "........B"];
    for (seed, skill) in (0..20).flat_map(|seed| Skill::ALL.map(|skill| (seed, skill))) {
        let game = Scene::new(&setup(&rows, &[("star_lives", 1.0)]), seed);
        assert!(wins(game, skill).world.time().seconds() < 32.0);
    }
}

#[test]
fn the_time_limit_leaves_room_for_a_winding_way() {
    let mut map = Map::filled(Size::new(31, 31), Tile::Ground);
    for cell in map.size().cells().filter(|cell| cell.row % 2 == 1) {
        let gap = if cell.row % 4 == 1 { 30 } else { 0 };
        map[cell] = if cell.column == gap { Tile::Ground } else { Tile::Metal };
    }
    (map[Cell::new(0, 0)], map[Cell::new(0, 30)]) = (Tile::Base, Tile::Finish);
    let level = Setup { map, ..setup(&["B"], &[]) };
    let trial = Trial { skill: Novice, ..Trial::USUAL };
    assert_eq!(trial.record::<World>(&level, 0, &()).unwrap().outcome(), Outcome::Won);
}

#[test]
fn every_bot_answers_a_red_tank_that_fires_from_afar() {
    let rows = ["B..................R.F", &"#".repeat(22), &"#".repeat(22), &"#".repeat(22)];
    for skill in Skill::ALL {
        let mut game = scene_with(&rows, TURRET).enemies_facing(Direction::Left);
        game.bot_plays(skill, 1.5);
        assert!(game.player().shots > 0, "{skill:?}");
    }
}
