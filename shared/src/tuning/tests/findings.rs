//! Each finding has a level that shows it, and one like it that does not.

use super::scene::{design, tanchiki};
use crate::{
    games::Design,
    playtest::{Skill, Trial},
    tuning::Review,
    units::Ticks,
};

fn finds_with(code: &str, design: &Design, trials: [Trial; 3]) -> bool {
    let reports = trials.map(|trial| design.playtest(&Trial { games: 20, ..trial }, &()).unwrap());
    let reports: Vec<_> = Skill::ALL
        .into_iter()
        .zip(trials)
        .map(|(skill, it)| Trial { skill, ..it })
        .zip(&reports)
        .collect();
    let findings = Review { design, reports: &reports }.findings(&()).unwrap();
    for (trial, seed) in findings.iter().map(|finding| finding.game) {
        assert!(design.replay(&trial, seed, &()).is_ok());
    }
    findings.iter().any(|finding| finding.message.id() == code)
}

fn usual() -> [Trial; 3] {
    Skill::ALL.map(|skill| Trial { skill, ..Trial::USUAL })
}

fn finds(code: &str, design: &Design) -> bool {
    finds_with(code, design, usual())
}

#[test]
fn a_short_cut_through_concrete() {
    let level =
        |wall| tanchiki(&["F.......", &format!("{wall}######."), "B.......", "########"], "", "");
    assert!(
        finds("short-cut-through-concrete", &level('%'))
            && !finds("short-cut-through-concrete", &level('#'))
    );
}

#[test]
fn a_short_cut_over_an_edge() {
    let level = |rim| {
        let (lane, wall) = (format!("{rim}BW{}F{rim}", ".".repeat(30)), "#".repeat(35));
        tanchiki(
            &[&lane, &wall, &wall, &wall],
            "",
            "player_speed: 30, white_speed: 0, white_fire_period: 600",
        )
    };
    assert!(
        finds("short-cut-over-edge", &level('.')) && !finds("short-cut-over-edge", &level('#'))
    );
}

#[test]
fn a_level_that_is_won_blindly() {
    let level = |lives| {
        tanchiki(
            &["#########", "B.......R", "#######.#", "#######F#"],
            "",
            &format!("lives: {lives}, red_speed: 0"),
        )
    };
    assert!(finds("won-blindly", &level(9)) && !finds("won-blindly", &level(1)));
}

#[test]
fn an_enemy_that_never_matters() {
    let level =
        |wall| tanchiki(&["#####F##", &format!("B.....{wall}R"), "########", "########"], "", "");
    assert!(finds("idle-enemy", &level('#')) && !finds("idle-enemy", &level('X')));
}

#[test]
fn a_key_that_never_matters() {
    let objects = "objects: [Key(at: (3, 3), gives: Blue), Door(at: (0, 1), opens_on: Blue)],";
    let level = |row| tanchiki(&["F...", row, "....", "B..."], objects, "");
    assert!(finds("idle-key", &level(".##.")) && !finds("idle-key", &level(".###")));
}

#[test]
fn an_area_that_never_matters() {
    let level = |top| tanchiki(&[top, "............", "............", "B..........."], "", "");
    assert!(
        finds("idle-area", &level("F...........")) && !finds("idle-area", &level("...........F"))
    );
}

#[test]
fn a_wave_that_leaks_far_more_than_its_neighbours() {
    let level = |health| {
        let waves = [0.1, health, 0.1]
            .map(|health| format!("[(kind: Walker, count: 2, health_factor: {health})]"))
            .join(",");
        design(&format!(
            r#"Towers(map: ["E++++++F", "........", "........", "........"], waves: [{waves}])"#
        ))
    };
    assert!(finds("wave-spike", &level(1000.0)) && !finds("wave-spike", &level(0.1)));
}

#[test]
fn bots_that_time_out_or_rank_out_of_order() {
    let level = tanchiki(
        &["#########", "B.......R", "#######.#", "#######F#"],
        "",
        "lives: 1, red_speed: 0",
    );
    let [novice, regular, expert] = usual();
    let hasty = Trial { time_limit: Some(Ticks(1)), ..novice };
    assert!(
        finds_with("bots-time-out", &level, [hasty, regular, expert])
            && !finds("bots-time-out", &level)
    );
    let blind = Trial { is_blind: true, ..expert };
    assert!(
        finds_with("bots-out-of-order", &level, [novice, regular, blind])
            && !finds("bots-out-of-order", &level)
    );
}
