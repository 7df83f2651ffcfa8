use super::scene::{CHARGING, ONE_AT_A_TIME, scene};
use crate::{
    game::{Game, Outcome},
    games::battlefield::Event,
    playtest::Skill,
};

/// The enemies' way passes the end of a passage from the base.
const SIDE_PASSAGE: &[&str] =
    &["######E#", "######.#", "######.#", "######.#", "B......#", "######.#", "######P#"];

#[test]
fn every_bot_goes_to_meet_the_enemies_and_holds_the_flag() {
    for skill in Skill::ALL {
        let mut game = scene(
            SIDE_PASSAGE,
            &[CHARGING, ONE_AT_A_TIME, ("enemies", 5.0), ("enemy_speed", 40.0)],
        );
        game.bot_plays(skill, 60.0);
        assert_eq!(game.world.outcome(), Outcome::Won, "{skill:?}");
    }
}

#[test]
fn every_bot_fetches_a_crate_and_a_better_one_does_not_wait_until_it_is_out_of_shells() {
    let rows = ["XXXXXXXE", "XXXXXXX.", "XXXXXXX.", "........", "........", "B.....P."];
    let rules = [
        CHARGING,
        ONE_AT_A_TIME,
        ("magazine", 6.0),
        ("enemies", 8.0),
        ("enemy_speed", 20.0),
        ("lives", 99.0),
    ];
    let shots_before_crate = |skill| {
        let mut game = scene(&rows, &rules);
        game.bot_plays(skill, 200.0);
        assert_eq!(game.world.outcome(), Outcome::Won, "{skill:?}");
        let taken = game.times_of(|event| matches!(event, Event::CrateTaken { .. }))[0];
        let shots =
            game.times_of(|event| matches!(event, Event::Fired { by, .. } if !by.is_enemy()));
        shots.iter().filter(|&&time| time < taken).count()
    };
    assert_eq!([Skill::Novice, Skill::Expert].map(shots_before_crate), [6, 4]);
}

#[test]
fn a_bot_goes_after_enemies_that_have_no_way_to_the_flag() {
    let rows = ["P.......XE", "........X.", "........X.", "B.......X."];
    for skill in Skill::ALL {
        let mut game = scene(&rows, &[("enemies", 3.0), ("lives", 99.0)]);
        game.bot_plays(skill, 120.0);
        assert_eq!(game.world.outcome(), Outcome::Won, "{skill:?}");
    }
}

#[test]
fn on_a_field_that_scrolls_a_bot_goes_looking_for_enemies_that_never_come() {
    let row = |left: &str, right: &str| format!("{left}{}X{right}", ".".repeat(57));
    let rows = [row("P", "E"), row(".", "."), row(".", "."), row("B", ".")];
    let mut game =
        scene(&rows.each_ref().map(String::as_str), &[("enemies", 2.0), ("lives", 99.0)]);
    game.bot_plays(Skill::Regular, 400.0);
    assert_eq!(game.world.outcome(), Outcome::Won);
}
