use super::scene::{STRAIGHT, Scene, group, is_near, scene, setup, walkers};
use crate::{
    game::{Game, Outcome},
    games::towers::{Event, Group, MonsterKind, Wave},
    grid::Cell,
    units::Percent,
};

fn escapes(game: &Scene) -> Vec<f64> {
    game.times_of(|event| matches!(event, Event::Escaped { .. }))
}

fn beginnings(game: &Scene) -> Vec<f64> {
    game.times_of(|event| matches!(event, Event::WaveBegan { .. }))
}

#[test]
fn each_kind_of_monster_has_its_health_and_speed() {
    let expected = [(300.0, 7.0), (200.0, 10.0), (800.0, 5.0), (2000.0, 3.0)];
    for (kind, (health, speed)) in MonsterKind::ALL.into_iter().zip(expected) {
        let mut game = scene(STRAIGHT, &[Wave(vec![group(kind, 1, 1.0)])], &[]);
        assert!(is_near(game.order("call").monster().health.points(), health));
        assert!(is_near(escapes(game.finish())[0], 29.0 * 5.0 / speed), "{kind:?}");
    }
}

#[test]
fn a_monster_takes_the_shortest_way_to_any_exit_and_stops_to_turn_at_each_bend() {
    let mut game = scene(&["E++++++F", "+.......", "++F.....", "........"], &[walkers(1)], &[]);
    let (time, event) = *game.order("call").finish().log.last().unwrap();
    assert!(matches!(event, Event::Escaped { exit, .. } if exit == Cell::new(2, 2)));
    assert!(is_near(time, 4.0 * 5.0 / 7.0 + 1.2), "{time}");
}

#[test]
fn between_equally_short_ways_each_monster_picks_at_random() {
    let level = setup(&["F+E+F", ".....", ".....", "....."], &[walkers(40)], &[("lives", 99.0)]);
    let lefts = |seed| {
        let is_left =
            |event: &Event| matches!(event, Event::Escaped { exit, .. } if exit.column == 0);
        Scene::new(&level, seed).order("call").finish().times_of(is_left)
    };
    assert!((10..30).contains(&lefts(0).len()) && lefts(0) != lefts(1));
}

#[test]
fn the_fifth_monster_to_get_out_loses_the_game_and_outlasting_the_last_wave_wins_it() {
    let mut game = scene(STRAIGHT, &[walkers(9)], &[]);
    assert_eq!((game.finish().world.outcome(), escapes(&game).len()), (Outcome::Lost, 5));
    let mut game = scene(STRAIGHT, &[walkers(2), walkers(2)], &[]);
    assert_eq!((game.finish().world.outcome(), escapes(&game).len()), (Outcome::Won, 4));
}

#[test]
fn the_first_wave_waits_a_minute_and_the_next_twenty_seconds_after_the_last_has_come_in() {
    let times = beginnings(scene(STRAIGHT, &[walkers(3), walkers(1)], &[]).finish());
    assert!(is_near(times[0], 60.0) && is_near(times[1], 82.0), "{times:?}");
}

#[test]
fn a_wave_called_early_earns_two_points_a_second_but_not_the_first_nor_while_one_is_coming_in() {
    let mut game = scene(STRAIGHT, &[walkers(3), walkers(1)], &[]);
    assert_eq!((game.order("call call").points(), beginnings(&game).len()), (400, 1));
    assert_eq!((game.play("wait:6.5").order("call").points(), beginnings(&game).len()), (430, 2));
    assert_eq!(game.play("wait:1").world.countdown(), None);
}

#[test]
fn groups_come_one_after_another_with_their_own_spacing_health_and_entry() {
    let (upper, lower) = (Cell::new(0, 0), Cell::new(0, 2));
    let brutes =
        Group { health: Percent(150), entry: Some(lower), ..group(MonsterKind::Brute, 2, 2.0) };
    let wave = Wave(vec![brutes, group(MonsterKind::Runner, 3, 0.5)]);
    let crawling = [("brute_speed", 0.1), ("runner_speed", 0.1)];
    let mut game = scene(&["E+++F", "....+", "E++++", "....."], &[wave], &crawling);
    let counts = ["call:1.9", "wait:2", "wait:0.5", "wait:0.5", "wait:0.5"]
        .map(|keys| game.play(keys).world.monsters().len());
    assert_eq!(counts, [1, 2, 3, 4, 5]);
    let cells: Vec<Cell> =
        game.world.monsters().iter().map(|monster| monster.spot.cell()).collect();
    assert_eq!(cells, [lower, lower, upper, lower, upper]);
    assert!(is_near(game.monster().health.points(), 1200.0));
}

#[test]
fn no_more_than_2000_monsters_are_on_the_field_at_once() {
    let wave = Wave(vec![group(MonsterKind::Walker, 1500, 0.0)]);
    let mut game = scene(STRAIGHT, &[wave.clone(), wave], &[("lives", 9999.0)]);
    assert_eq!(game.order("call call").world.monsters().len(), 2000);
    assert_eq!(escapes(game.finish()).len(), 3000);
}
