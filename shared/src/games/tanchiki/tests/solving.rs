//! What the check says of levels with objects.

use super::scene::{Scene, level};
use crate::{
    game::{Game, Outcome},
    games::{
        Survey,
        battlefield::{Errand, Players},
        objects::{Object, Signal, Thing},
        tanchiki::{Setup, survey},
    },
    grid::{Cell, Size},
    map::Tile,
};

const OPEN: [&str; 4] = ["B....", "..#..", ".....", "F...."];
/// The finish is behind (3, 3).
const VAULT: [&str; 4] = ["B....", ".....", "...##", "....F"];

fn checked(rows: &[&str], objects: &str) -> Survey {
    survey(&level(rows, objects, ""))
}

fn said(survey: &Survey) -> Vec<String> {
    survey.problems.iter().map(|it| format!("{}: {}", it.code(), it.message)).collect()
}

fn errands(survey: &Survey) -> Vec<(Errand, (i32, i32))> {
    survey.steps.iter().map(|step| (step.errand, (step.cell.column, step.cell.row))).collect()
}

#[test]
fn the_solution_has_each_thing_that_is_needed_in_order_and_no_other() {
    let objects = "Door(at: (3, 3), opens_on: Yellow), Switch(at: (4, 0), gives: Yellow),
        Door(at: (3, 0), opens_on: Blue), Door(at: (4, 1), opens_on: Teal), Key(at: (0, 3), gives: Blue),
        Key(at: (1, 0), gives: Pink), Door(at: (2, 2), opens_on: Pink)";
    let survey = checked(&VAULT, objects);
    let wanted = [
        (Errand::Key(Signal::Blue), (0, 3)),
        (Errand::Switch(Signal::Yellow), (4, 0)),
        (Errand::Finish, (4, 3)),
    ];
    assert_eq!(errands(&survey), wanted);
    let cells = survey.route.unwrap().cells;
    assert!(cells.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1) && cells.len() == 14);
}

#[test]
fn a_key_behind_its_own_door_seals_the_finish() {
    let rows = ["B....", ".....", "..###", "....F"];
    assert_eq!(
        said(&checked(&rows, "Door(at: (2, 3), opens_on: Blue), Key(at: (3, 3), gives: Blue)")),
        ["finish-sealed: No order of keys, switches and doors reaches the finish."]
    );
}

#[test]
fn a_tank_gives_its_signal_to_a_shot_a_grenade_or_a_mine() {
    let rows = ["B..#.", "...#.", "...##", "....F"];
    let first = |objects: &str| {
        let survey = checked(&rows, &format!("Door(at: (3, 3), opens_on: Blue), {objects}"));
        survey.steps.first().map(|step| step.errand)
    };
    let walled_in = "Tank(at: (4, 0), kind: White, gives: Blue";
    assert_eq!(
        first("Tank(at: (2, 0), kind: Red, gives: Blue)"),
        Some(Errand::Tank(Some(Signal::Blue)))
    );
    assert_eq!(first(&format!("{walled_in})")), None);
    assert_eq!(
        first(&format!("{walled_in}), Pickup(at: (1, 1), kind: Grenade)")),
        Some(Errand::Grenade)
    );
    assert_eq!(first(&format!("{walled_in}, armour: 1), Pickup(at: (1, 1), kind: Grenade)")), None);
    assert_eq!(first(&format!("{walled_in}), Mine(at: (4, 1))")), Some(Errand::Finish));
}

#[test]
fn an_enemy_that_cannot_be_destroyed_seals_a_finish_that_waits_for_that() {
    let setup = level(&["B.#..", "..#W.", "..###", "F.#.."], "", "goals: [DestroyAll]");
    assert_eq!(
        said(&survey(&setup)),
        ["finish-sealed: There is no way to destroy every enemy and then reach the finish."]
    );
}

#[test]
fn going_one_way_without_the_key_is_a_dead_end_unless_the_key_is_in_the_way() {
    let rows = ["B..#..", "...>..", "####.#", "####F#"];
    let door = "Door(at: (4, 2), opens_on: Blue)";
    let survey = checked(&rows, &format!("{door}, Key(at: (2, 0), gives: Blue)"));
    assert_eq!(said(&survey), ["dead-end: A player can get here, and then no longer win."]);
    let shaded: Vec<_> =
        survey.dead_ends.unwrap().cells_where(|it| it).map(|it| (it.column, it.row)).collect();
    assert_eq!(shaded, [(4, 0), (5, 0), (3, 1), (4, 1), (5, 1)]);
    assert_eq!(said(&checked(&rows, &format!("{door}, Key(at: (2, 1), gives: Blue)"))), [""; 0]);
}

#[test]
fn shooting_the_concrete_that_stops_a_slide_can_be_a_dead_end_or_a_part_of_the_solution() {
    let survey = checked(&["B___%.", "###F##", "######", "######"], "");
    assert!(survey.route.is_some() && survey.dead_ends.is_some());
    let survey = checked(&["B___%F", "######", "######", "######"], "");
    assert_eq!(errands(&survey), [(Errand::Wall, (4, 0)), (Errand::Finish, (5, 0))]);
}

#[test]
fn two_players_are_checked_together() {
    let rows = ["B..#B.", "...#..", "####.#", "####F#"];
    let mut setup =
        level(&rows, "Door(at: (4, 2), opens_on: Blue), Key(at: (2, 1), gives: Blue)", "");
    assert!(!survey(&setup).is_playable());
    setup.players = Players::Two;
    let survey = survey(&setup);
    assert_eq!(survey.steps.iter().map(|step| step.seat).collect::<Vec<_>>(), [0, 1]);
    assert_eq!((survey.route.unwrap().cells[0], survey.other_routes.len()), (Cell::new(4, 0), 1));
}

#[test]
fn a_bad_object_is_named_with_its_fault() {
    for (objects, wanted) in [
        ("Mine(at: (5, 0))", "object-misplaced: Object 1 (Mine at (5, 0)) is outside the map."),
        ("Star(at: (2, 1))", "object-misplaced: Object 1 (Star at (2, 1)) is on the tile “Metal”."),
        (
            "Mine(at: (1, 1)), Key(at: (1, 1), gives: Teal)",
            "object-misplaced: Object 2 (Teal key at (1, 1)) is on top of object 1.",
        ),
        (
            "Teleport(at: (1, 1), to: (1, 1))",
            "object-misplaced: Object 1 (Teleport at (1, 1)) leads onto itself.",
        ),
        (
            "Teleport(at: (1, 1), to: (2, 1))",
            "object-misplaced: Object 1 (Teleport at (1, 1)) leads to (2, 1), where no tank can stand.",
        ),
        (
            "Tank(at: (1, 1), kind: Red, duty: Patrol([(1, 1), (4, 1)]))",
            "patrol-broken: Object 1 (Red tank at (1, 1)) cannot drive from (1, 1) to (4, 1) in a straight line or \
             with one corner, and stop there.",
        ),
        (
            "Tank(at: (1, 1), kind: Red, duty: Patrol([]))",
            "patrol-broken: Object 1 (Red tank at (1, 1)) has no cells to patrol.",
        ),
        (
            "Door(at: (4, 0), opens_on: Pink)",
            "signal-never-on: Object 1 (Pink door at (4, 0)) waits for the signal “Pink”, which nothing gives.",
        ),
        (
            "Pickup(at: (1, 1), kind: Shovel)",
            "foreign-object: Object 1 (Shovel at (1, 1)) belongs to another game.",
        ),
    ] {
        let survey = checked(&OPEN, objects);
        assert_eq!(said(&survey), [wanted]);
        assert_eq!(survey.problems[0].object, Some(usize::from(objects.contains("Teal"))));
    }
}

/// With a key in each of the first cells of every other row, and a door that waits for them all.
fn strewn_with_keys(count: usize) -> Setup {
    let mut setup = Setup::blank(Size::new(40, 40)).unwrap();
    setup
        .map
        .fill_cells([(19, 0), (21, 0)].map(|(column, row)| Cell::new(column, row)), Tile::Metal);
    let cells = setup.map.size().cells().filter(|cell| cell.row % 2 == 0 && cell.row > 1);
    setup.objects.extend(
        cells.take(count).map(|at| Object { at, thing: Thing::Key { gives: Signal::Blue } }),
    );
    setup
        .objects
        .push(Object { at: Cell::new(20, 1), thing: Thing::Door { opens_on: Signal::Blue } });
    setup
}

#[test]
fn hundreds_of_keys_are_solved_and_past_its_bound_the_check_says_that_it_does_not_know() {
    let mut setup = strewn_with_keys(300);
    let solved = survey(&setup);
    assert_eq!((solved.steps.len(), solved.problems.len()), (301, 0));
    setup.map[Cell::new(3, 39)] = Tile::Ice;
    assert_eq!(
        said(&survey(&setup)),
        [
            "check-incomplete: The check does not know whether the level has dead ends, since there are too many ways to try."
        ]
    );
}

fn codes_of(setup: &Setup) -> Vec<String> {
    survey(setup).problems.iter().map(|problem| problem.code().to_owned()).collect()
}

#[test]
fn a_tank_that_comes_out_through_a_door_or_a_teleport_can_be_destroyed() {
    let rows = ["B......F", "####^###", "#.....##", "########"];
    let (tank, door) = ("Tank(at: (1, 2), kind: Red)", "Door(at: (2, 2), opens_on: Blue)");
    let is_sealed = |more: &str| {
        codes_of(&level(&rows, &format!("{tank}, {more}"), "goals: [DestroyAll]"))
            .contains(&"finish-sealed".into())
    };
    assert!(is_sealed(door) && !is_sealed(&format!("{door}, Key(at: (1, 0), gives: Blue)")));
    let pen = |more| {
        let objects = format!("{tank}, {more}");
        codes_of(&level(
            &["B......F", "########", "#...####", "########"],
            &objects,
            "goals: [DestroyAll]",
        ))
    };
    assert_eq!([pen(""), pen("Teleport(at: (3, 2), to: (4, 0))")], [vec!["finish-sealed"], vec![]]);
    assert_eq!(pen("Mine(at: (3, 2)), Mine(at: (2, 2))"), [""; 0]);
    assert_eq!(pen("Mine(at: (3, 2)), Tank(at: (2, 2), kind: White)"), ["finish-sealed"]);
}

#[test]
fn a_level_that_may_be_won_by_braking_against_a_tank_is_not_refused() {
    let guard = "Tank(at: (4, 0), kind: White, duty: Guard, armour: 99)";
    let setup = level(&["B___.###", "###.####", "###F####", "########"], guard, "");
    assert_eq!(codes_of(&setup), ["check-incomplete"]);
    assert_eq!(Scene::new(&setup, 0).play("right:1.5,down:1.5").world.outcome(), Outcome::Won);
    assert_eq!(
        codes_of(&level(&["B___.###", "########", "###F####", "########"], guard, "")),
        ["finish-sealed"]
    );
}

#[test]
fn a_guard_on_an_exit_and_one_that_sees_the_base_are_problems() {
    let rows = ["B..#...F", "########", "########", "########"];
    let objects = |at| {
        format!(
            "Teleport(at: (2, 0), to: (4, 0)), Tank(at: {at}, kind: White, duty: Guard, facing: Left)"
        )
    };
    assert!(codes_of(&level(&rows, &objects("(4, 0)"), "")).contains(&"object-misplaced".into()));
    assert_eq!(codes_of(&level(&rows, &objects("(1, 0)"), "goals: [Unseen]")), ["seen-at-start"]);
    assert_eq!(codes_of(&level(&rows, &objects("(1, 0)"), "")), [""; 0]);
}
