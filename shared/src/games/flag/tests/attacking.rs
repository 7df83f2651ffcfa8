use super::scene::{CHARGING, CRAWLING, ONE_AT_A_TIME, Scene, place, scene, setup};
use crate::{
    game::{Game, Outcome},
    games::battlefield::{Event, TankGame},
};

const THREE_ENTRIES: &[&str] = &["E..E..E.", "........", "XXXXXXXX", "P......B"];

#[test]
fn enemies_come_in_by_turns_every_three_seconds_up_to_four_at_once() {
    let mut game = scene(THREE_ENTRIES, &[CRAWLING]);
    let times = game.play("wait:20").times_of(|event| matches!(event, Event::TankArrived { .. }));
    assert_eq!(times.iter().map(|time| time.round() as u32).collect::<Vec<_>>(), [0, 3, 6, 9]);
    assert_eq!(game.arrivals()[..3], [(0, 0), (3, 0), (6, 0)]);
    assert_eq!(game.world.enemies_left(), 25);
}

#[test]
fn an_enemy_whose_entry_is_taken_comes_in_on_the_nearest_free_cell_on_its_side_of_the_walls() {
    let mut game = scene(
        &["E%.B", ".%..", ".%..", "#%.P"],
        &[CRAWLING, ("entry_period", 0.1), ("entry_shield", 60.0)],
    );
    assert_eq!(game.play("wait:1").arrivals()[0], (0, 0));
    assert!(game.arrivals().len() >= 2 && game.arrivals().iter().all(|&(column, _)| column == 0));
}

#[test]
fn an_enemy_is_shielded_for_a_second_and_then_one_hit_destroys_it() {
    let mut game = scene(
        &["E###", "X###", "...P", "B..."],
        &[("entry_period", 60.0), ("enemy_reload", 60.0), ("shield_time", 60.0)],
    );
    assert_eq!(game.play("fire:0.9").enemies_left(), 1);
    assert_eq!(game.play("fire:1").enemies_left(), 0);
    assert_eq!(game.world.enemies_left(), 24);
}

#[test]
fn enemies_drive_at_70_pixels_a_second_and_taking_the_flag_loses_the_game() {
    let mut game =
        scene(&["E......P.", "########.", ".........", "B........"], &[CHARGING, ONE_AT_A_TIME]);
    let before = place(game.play("wait:1.6").enemy()).0;
    assert!((place(game.play("wait:0.5").enemy()).0 - before - 35.0).abs() < 0.01);
    assert_eq!((game.play("wait:6").world.outcome(), game.player().lives), (Outcome::Lost, 3));
    assert!(game.world.is_flag_taken());
}

#[test]
fn an_enemy_shoots_through_concrete_at_most_every_two_seconds() {
    let mut game = scene(&["E%%%P.", "#####.", "......", "B....."], &[CHARGING, ONE_AT_A_TIME]);
    let shots = game.play("wait:20").enemy_shots();
    assert_eq!((shots.len(), game.world.outcome()), (3, Outcome::Lost));
    assert!(shots.windows(2).all(|pair| pair[1] - pair[0] > 1.99));
}

#[test]
fn an_enemy_fires_at_a_player_ahead_unless_they_hide_in_a_green_bush() {
    let shots_at =
        |rows: &[&str]| scene(rows, &[ONE_AT_A_TIME]).play("up:0.33,wait:60").enemy_shots().len();
    assert!(shots_at(&["E###", "X###", ":..P", "B..."]) > 0);
    assert_eq!(shots_at(&["E###", "X###", "&..P", "B..."]), 0);
}

#[test]
fn an_enemy_aims_at_a_player_for_a_moment_before_it_fires() {
    let first_shot = |rules: &[(&str, f64)]| {
        let rules = [rules, &[CRAWLING, ONE_AT_A_TIME, CHARGING]].concat();
        scene(&["E###", ".###", "B###", "P###"], &rules).play("wait:1.45").enemy_shots()[0]
    };
    assert!((first_shot(&[]) - first_shot(&[("enemy_aim_time", 0.0)]) - 0.3).abs() < 0.001);
}

#[test]
fn enemies_roam_at_first_and_press_more_and_more() {
    let mut rows = vec![".".repeat(60); 60];
    (rows[0], rows[59]) = (format!("E{}", ".".repeat(59)), format!("{}PB", ".".repeat(58)));
    let setup = setup(&rows.iter().map(String::as_str).collect::<Vec<_>>(), &[ONE_AT_A_TIME]);
    let mut gains = [0; 3];
    for seed in 0..20 {
        let mut game = Scene::new(&setup, seed);
        for gain in &mut gains {
            let steps_left = |game: &Scene| {
                game.world
                    .field()
                    .enemies()
                    .map(|tank| tank.centre().cell().steps_to(game.world.flag()))
                    .sum::<i32>()
            };
            let before = steps_left(game.tick());
            *gain += before - steps_left(game.play("wait:15"));
        }
    }
    assert!(gains[0] < gains[1] && gains[1] < gains[2] && gains[2] > 20 * 24, "{gains:?}");
}

#[test]
fn a_roaming_enemy_shoots_concrete_at_the_side_of_its_way() {
    let patient =
        [("enemies", 1.0), ("tank_pressure_time", 3600.0), ("game_pressure_time", 3600.0)];
    for rules in [&patient[..], &patient[..1]] {
        let setup = setup(&["E####", ".%.##", ".#.##", "##.XB", "####P"], rules);
        let is_broken = |&seed: &u64| Scene::new(&setup, seed).play("wait:60").rows()[1] == "...##";
        assert!((0..10).filter(is_broken).count() >= 8);
    }
}

#[test]
fn an_enemy_chooses_its_way_as_soon_as_it_comes_in() {
    let mut rows = vec!["..........."; 11];
    (rows[0], rows[2], rows[10]) = (".....E.....", "..P........", "..........B");
    let setup = setup(&rows, &[CHARGING, ("entry_period", 0.2), ("enemy_turn_period", 60.0)]);
    assert!((0..5).all(|seed| Scene::new(&setup, seed).play("wait:5").world.is_flag_taken()));
}
