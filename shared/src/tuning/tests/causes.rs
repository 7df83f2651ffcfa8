use super::scene::{design, tanchiki};
use crate::{
    games::Design,
    playtest::{Cause, Trial},
};

fn causes(design: &Design, is_blind: bool) -> Vec<(String, u32)> {
    let report = design.playtest(&Trial { games: 6, is_blind, ..Trial::USUAL }, &()).unwrap();
    let line = |(cause, share): (Cause, f64)| {
        (cause.label(design).to_string(), (share * 100.0).round() as u32)
    };
    report.causes(design).into_iter().map(line).collect()
}

fn only(cause: &str) -> [(String, u32); 1] {
    [(cause.to_owned(), 100)]
}

const CORRIDOR: [&str; 4] = ["#####.##", "B......F", "########", "########"];

#[test]
fn each_hit_is_put_down_to_the_tank_or_the_mine_that_dealt_it() {
    let objects = "objects: [Mine(at: (1, 1)), Mine(at: (3, 1)), Tank(at: (5, 0), kind: White, duty: Guard)],";
    let level = tanchiki(&CORRIDOR, objects, "lives: 9, shield_time: 0");
    assert_eq!(
        causes(&level, true),
        ["White tank at (5, 0)", "Mine at (1, 1)", "Mine at (3, 1)"].map(|it| (it.to_owned(), 33))
    );
}

#[test]
fn being_seen_and_losing_the_flag_have_their_causes() {
    let guard =
        "objects: [Tank(at: (5, 0), kind: White, duty: Guard, armour: 99)], goals: [Unseen],";
    assert_eq!(
        causes(
            &tanchiki(&["#####.##", "#####.##", "B......F", "########"], guard, "shell_speed: 10"),
            true
        ),
        only("White tank at (5, 0) sees a player")
    );
    let fort = design(
        r#"Flag(map: ["EP..", "XXXX", "....", "...B"], rules: (game_pressure_time: 0.1, entry_shield: 60))"#,
    );
    assert_eq!(causes(&fort, false), only("Plain tank from (0, 0) takes the flag"));
}

#[test]
fn a_leak_is_put_down_to_its_kind_and_wave() {
    let waves = "[[(kind: Walker, count: 1, health_factor: 0.01)], [(kind: Giant, count: 2, health_factor: 1000)]]";
    let road = design(&format!(
        r#"Towers(map: ["E++++++F", "........", "........", "........"], waves: {waves})"#
    ));
    assert_eq!(causes(&road, false), only("Giant of wave 2"));
}

#[test]
fn on_the_ring_a_placed_tank_is_named_by_its_place() {
    let objects =
        "[Bonus(at: (2000, 2000), kind: Fuel), Tank(at: (3000, 3600), gunner: Professional)]";
    let arena =
        design(&format!("Ring(level: 1, objects: {objects}, rules: (professional_scatter: 1))"));
    assert_eq!(causes(&arena, false), only("Tank at (3000, 3600)"));
}
