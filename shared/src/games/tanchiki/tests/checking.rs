use super::scene::{Scene, setup};
use crate::{
    game::Game,
    games::tanchiki::{Setup, World, survey},
    grid::{Cell, Size},
    map::{Map, Tile},
};

fn codes(setup: &Setup) -> Vec<String> {
    let problems = survey(setup).problems;
    problems.iter().map(|problem| format!("{:?} {}", problem.severity, problem.code())).collect()
}

fn problems(rows: &[&str]) -> Vec<String> {
    codes(&setup(rows, &[]))
}

#[test]
fn a_level_needs_a_base_and_exactly_one_finish() {
    assert_eq!(problems(&["....", "....", "....", "...."]), ["Error no-base", "Error no-finish"]);
    assert_eq!(problems(&["F..F", "....", "....", "B..B"]), ["Error extra-finish"]);
    assert_eq!(problems(&["F...", "....", "....", "BB.B"]), ["Warning extra-base"]);
}

#[test]
fn tiles_of_other_games_are_errors_with_their_place() {
    let found = survey(&setup(&["F.P.", ".++.", "E...", "B=X."], &[])).problems;
    assert!(found.iter().all(|problem| problem.code() == "foreign-tile"));
    let cells: Vec<_> = found.iter().filter_map(|problem| problem.cell).collect();
    assert_eq!(cells, [Cell::new(2, 0), Cell::new(0, 2), Cell::new(1, 1)]);
}

#[test]
fn only_unbreakable_walls_seal_the_finish() {
    assert_eq!(problems(&[".#..", "=FX.", ".#..", "B..W"]), ["Error finish-sealed"]);
    assert!(problems(&[".#..", "=F%.", ".#..", "B..."]).is_empty());
}

#[test]
fn a_finish_beyond_the_edges_needs_an_enemy_that_can_be_shot() {
    assert_eq!(problems(&["F...", "####", "...W", "B..."]), ["Warning finish-beyond-edges"]);
    assert_eq!(problems(&["F...", "W...", "XXXX", "B..."]), ["Warning finish-beyond-edges"]);
    assert_eq!(problems(&["F..W", "####", "....", "B..."]), ["Error finish-sealed"]);
    assert_eq!(problems(&["F...", "####", "....", "B..."]), ["Error finish-sealed"]);
}

#[test]
fn concrete_cannot_be_shot_from_across_an_edge() {
    assert_eq!(problems(&["#%##", "#F##", "####", "B..W"]), ["Error finish-sealed"]);
    assert_eq!(problems(&["#%##", "#F##", "#X##", "B..W"]), ["Warning finish-beyond-edges"]);
    let route = survey(&setup(&["%%%.", "F...", "####", "B..W"], &[])).route.unwrap();
    assert!(route.cells.contains(&Cell::new(3, 0)));
}

#[test]
fn enemies_must_fit_the_map_and_the_limit() {
    let cramped = setup(&["####", "F###", ".###", "B###"], &[("random_enemies", 5.0)]);
    assert_eq!(codes(&cramped), ["Warning no-room-for-enemies"]);
    assert_eq!(survey(&cramped).enemies, 1);

    let mut crowded = Setup::blank(Size::new(50, 50)).unwrap();
    crowded.map =
        Map::map(&crowded.map, |tile| if tile == Tile::Ground { Tile::WhiteTank } else { tile });
    assert_eq!(codes(&crowded), ["Error too-many-enemies"]);
}

#[test]
fn the_route_goes_around_walls_and_shoots_only_when_it_must() {
    let route = |rows: &[&str]| {
        let route = survey(&setup(rows, &[])).route.unwrap();
        (route.steps(), route.walls_to_shoot, route.is_open())
    };
    assert_eq!(route(&["F...", "%%%.", "W...", "B..."]), (9, 0, true));
    assert_eq!(route(&["F...", "%%%%", "....", "B..."]), (3, 1, false));
    assert_eq!(route(&["F...", "####", "...W", "B..."]), (5, 0, false));
}

#[test]
fn a_level_with_an_error_does_not_start_and_says_why() {
    let refusal = World::start(&setup(&["....", "....", "....", "B..."], &[]), 0).unwrap_err();
    assert_eq!(refusal.to_string(), "The level cannot be played. There is no finish.");
}

#[test]
fn shells_do_not_turn_corners_to_open_the_edges() {
    assert_eq!(problems(&["BXX#..", "##X#.F", "##W#..", "####.."]), ["Error finish-sealed"]);
}

#[test]
fn a_random_enemy_that_must_start_far_away_does_not_open_the_edges() {
    let pocket = ["..#.........", "B.#.........", "###.......F.", "............"];
    assert_eq!(codes(&setup(&pocket, &[("random_enemies", 8.0)])), ["Error finish-sealed"]);
    let anywhere = [("random_enemies", 8.0), ("enemy_distance", 0.0)];
    assert_eq!(codes(&setup(&pocket, &anywhere)), ["Warning finish-beyond-edges"]);
}

#[test]
fn an_enemy_that_cannot_move_opens_the_edges_only_if_it_stands_in_a_line_of_fire() {
    let rows = ["F..W", ".###", "X###", "B..."];
    assert_eq!(problems(&rows), ["Warning finish-beyond-edges"]);
    assert_eq!(codes(&setup(&rows, &[("white_speed", 0.0)])), ["Error finish-sealed"]);
}

#[test]
fn every_start_of_a_level_with_its_finish_beyond_the_edges_has_an_enemy_that_can_be_shot() {
    let rows = [
        &["..F........."][..],
        &["............"; 2],
        &["############"],
        &["............"; 4],
        &[".....B......"],
    ]
    .concat();
    let level = setup(&rows, &[("random_enemies", 1.0)]);
    for seed in 0..50 {
        let game = Scene::new(&level, seed);
        assert!(game.enemy().centre().cell().row > 3, "seed {seed}");
    }
}
