use super::scene::{CRAWLING, RICH, STRAIGHT, Scene, TOUGH, group, is_near, scene, setup, walkers};
use crate::{
    game::Game,
    games::towers::{Event, Group, Monster, MonsterKind, TowerKind, Walks, Wave},
    grid::Cell,
    units::Percent,
};

const NO_BURN: (&str, f64) = ("burn_damage", 0.0);

/// The road leads away from the ground on its left, so that every shot from there hits.
const AWAY: &[&str] = &["..........E+++F", "...............", "...............", "..............."];

fn gaps(times: &[f64]) -> impl Iterator<Item = f64> {
    times.windows(2).map(|pair| pair[1] - pair[0])
}

/// A tower this many cells from a monster that hardly moves, until its first hit.
fn first_hit(kind: &str, cells: i32, rules: &[(&str, f64)]) -> Scene {
    let mut game = scene(AWAY, &[walkers(1)], &[&[RICH, TOUGH, CRAWLING], rules].concat());
    game.order(&format!("{kind}@{}x0", 10 - cells)).play("call:0.01");
    game.wait_until(|game| !game.hits().is_empty());
    game
}

#[test]
fn each_tower_has_its_damage_its_time_between_shots_and_its_shot_speed() {
    for (kind, damage, reload, speed) in
        [("fire", 95.0, 1.0, 110.0), ("ice", 55.0, 2.0, 80.0), ("dark", 170.0, 3.5, 50.0)]
    {
        let mut game = first_hit(kind, 4, &[NO_BURN]);
        assert!(is_near(game.damage(), damage), "{kind}");
        let flight = game.hits()[0] - game.shots()[0];
        assert!((0.0..0.02).contains(&(flight - 19.1 / speed)), "{kind}: {flight}");
        let shots = game.play("wait:8").shots();
        assert!(shots.len() > 2 && gaps(&shots).all(|gap| (gap - reload).abs() < 1e-9), "{kind}");
    }
}

#[test]
fn each_tower_opens_fire_as_a_monster_comes_into_its_range() {
    let rows = ["E+++++++++++F.", "..............", "..............", ".............."];
    for (kind, range) in [("fire", 25.0), ("ice", 30.0), ("dark", 40.0)] {
        let mut game = scene(&rows, &[walkers(1)], &[]);
        game.order(&format!("{kind}@13x0 call")).wait_until(|game| !game.shots().is_empty());
        let distance = 13.5 * 5.0 - game.monster().spot.x.units();
        assert!((range - 0.12..=range).contains(&distance), "{kind}: {distance}");
    }
}

#[test]
fn fire_burns_for_five_seconds_and_another_hit_renews_that_without_adding_to_it() {
    let mut game = first_hit("fire", 1, &[("fire_reload", 600.0)]);
    assert!(is_near(game.play("wait:2").damage(), 95.0 + 20.0));
    assert!(is_near(game.play("wait:9").damage(), 95.0 + 50.0));

    let mut game = first_hit("fire", 1, &[("fire_damage", 0.0)]);
    assert!(is_near(game.play("wait:9").damage(), 90.0));
}

#[test]
fn ice_halves_the_speed_for_five_seconds() {
    let mut game = scene(STRAIGHT, &[walkers(1)], &[TOUGH, ("ice_reload", 600.0)]);
    game.order("ice@0x1 call").wait_until(|game| !game.hits().is_empty());
    let mut places = vec![game.monster().spot.x.units()];
    places.extend([(); 2].map(|()| game.play("wait:5").monster().spot.x.units()));
    assert!(
        gaps(&places).zip([17.5, 35.0]).all(|(walked, expected)| is_near(walked, expected)),
        "{places:?}"
    );
}

#[test]
fn a_shadow_adds_half_to_all_damage_for_ten_seconds() {
    let mut game = first_hit("dark", 1, &[("dark_reload", 600.0), ("fire_reload", 12.0)]);
    assert!(is_near(game.order("fire@8x0").play("wait:11").damage(), 170.0 + 1.5 * 145.0));
    assert!(is_near(game.play("wait:11").damage(), 170.0 + 2.5 * 145.0));
}

#[test]
fn slow_and_shadow_are_renewed_by_another_hit_and_do_not_add_up() {
    let mut game = scene(STRAIGHT, &[walkers(1)], &[TOUGH]);
    game.order("ice@3x1 ice@4x1 call").wait_until(|game| game.hits().len() == 2);
    let start = game.monster().spot.x.units();
    assert!(is_near(game.play("wait:8").monster().spot.x.units() - start, 28.0));

    let mut game = first_hit("dark", 1, &[]);
    assert!(is_near(game.play("wait:15").damage(), 170.0 + 4.0 * 255.0));
}

#[test]
fn each_kind_of_monster_pays_its_points() {
    for (kind, points) in MonsterKind::ALL.into_iter().zip([20, 25, 60, 150]) {
        let mut game = scene(AWAY, &[Wave(vec![group(kind, 1, 0.0)])], &[("fire_damage", 9999.0)]);
        assert_eq!(game.order("fire@9x0 call").finish().points(), 210 + points);
    }
}

#[test]
fn the_slowest_walk_and_shot_still_give_a_prospect() {
    let level = setup(
        STRAIGHT,
        &[walkers(1)],
        &[CRAWLING, ("dark_shot_speed", 1.0), ("dark_range", 100.0)],
    );
    let prospect = Walks::of(&level).prospects(TowerKind::Dark)[Cell::new(15, 1)];
    assert!(prospect.in_range.seconds() > 1000.0);
}

#[test]
fn a_tower_fires_at_the_monster_that_its_targeting_names() {
    let of_health =
        |health| Group { health: Percent(health), ..group(MonsterKind::Walker, 1, 0.5) };
    let wave = Wave([100, 300, 100, 50, 100].map(of_health).into());
    for (targeting, nth) in
        [("first", 0), ("strongest", 1), ("nearest", 2), ("weakest", 3), ("last", 4)]
    {
        let mut game = scene(STRAIGHT, std::slice::from_ref(&wave), &[]);
        game.play("call:2.4").play(&format!("dark@2x2+{targeting}@2x2:0.01"));
        assert_eq!(game.tower().aim, game.world.monsters()[nth].spot, "{targeting}");
    }
}

#[test]
fn a_shot_hurts_and_afflicts_the_first_monster_in_its_way_and_not_the_one_aimed_at() {
    let mut game = scene(AWAY, &[walkers(2)], &[]);
    game.play("call:1.2").order("ice@9x0").wait_until(|game| !game.hits().is_empty());
    let [aimed_at, behind] = game.world.monsters() else { panic!() };
    let is_touched = |monster: &Monster| {
        (monster.health < monster.full_health, monster.suffers(TowerKind::Ice, game.world.time()))
    };
    assert_eq!([aimed_at, behind].map(is_touched), [(false, false), (true, true)]);
}

#[test]
fn a_shot_that_misses_fades_a_tenth_past_the_range() {
    let mut game = scene(STRAIGHT, &[walkers(1)], &[("walker_speed", 30.0)]);
    game.order("dark@0x3 call").play("wait:2");
    let faded = game.log.iter().find_map(|(_, event)| match event {
        Event::Missed { at, .. } => Some((at.x.units() - 2.5).hypot(at.y.units() - 17.5)),
        _ => None,
    });
    assert!(is_near(faded.unwrap(), 44.0));
    assert_eq!((game.tower().hits, game.tower().misses), (0, 1));
}

#[test]
fn a_kill_pays_once_and_no_tower_fires_at_the_dead() {
    let mut game =
        scene(AWAY, &[walkers(1), walkers(1)], &[RICH, CRAWLING, ("walker_health", 90.0)]);
    let before = game.order("fire@10x1 fire@9x0 dark@4x0").points();
    game.order("call").play("wait:10");
    assert_eq!((game.points(), game.shots().len(), game.hits().len()), (before + 20, 3, 1));
}

/// Of the shots of a tower on `cell` at a lone monster, in percent.
fn hit_rate(
    rows: &[&str],
    kind: TowerKind,
    (column, row): (i32, i32),
    monster: MonsterKind,
) -> u32 {
    // The effects would change what later shots meet. A short reload gives many shots.
    let rules = [
        ("monster_health", 10_000.0),
        ("slow_time", 0.0),
        ("lives", 99.0),
        (&format!("{}_reload", kind.name()), 0.35),
    ];
    let mut game = scene(rows, &[Wave(vec![group(monster, 1, 0.0)])], &rules);
    let tower = game.order(&format!("{}@{column}x{row} call", kind.name())).finish().tower();
    100 * tower.hits / (tower.hits + tower.misses)
}

const BEND: &[&str] = &[
    "E+++++++++++..........",
    "...........+..........",
    "...........+..........",
    "...........+..........",
    "...........+..........",
    "...........+..........",
    "...........+..........",
    "...........+..........",
    "...........+..........",
    "...........+..........",
    "...........F..........",
];

#[test]
fn the_further_beside_a_straight_and_the_slower_its_shot_the_less_a_tower_hits() {
    let rates =
        |kind| [1, 2, 3].map(|row| hit_rate(STRAIGHT, kind, (14, row), MonsterKind::Walker));
    let [fire, ice, dark] = TowerKind::ALL.map(rates);
    assert!(fire[1] > 90 && fire[2] < 30, "{fire:?}");
    assert!(ice[0] > 90 && ice[1] < fire[1] && ice[2] == 0, "{ice:?}");
    assert!(dark[0] > 90 && dark[1] == 0, "{dark:?}");
    assert!(hit_rate(STRAIGHT, TowerKind::Dark, (14, 2), MonsterKind::Brute) > 90);
}

#[test]
fn a_slow_tower_hits_more_often_beside_a_bend_and_most_often_head_on() {
    for kind in [TowerKind::Ice, TowerKind::Dark] {
        let beside_straight = hit_rate(STRAIGHT, kind, (14, 3), MonsterKind::Walker);
        let beside_bend = hit_rate(BEND, kind, (8, 3), MonsterKind::Walker);
        let head_on = hit_rate(
            &["E+++++++++++F...", "................", "................", "................"],
            kind,
            (15, 0),
            MonsterKind::Walker,
        );
        assert!(
            beside_straight < beside_bend && beside_bend < head_on && head_on > 80,
            "{kind:?}: {beside_straight} {beside_bend} {head_on}"
        );
    }
}

#[test]
fn a_sites_prospect_foretells_its_hit_rate_in_play() {
    let level = setup(BEND, &[walkers(1)], &[]);
    for kind in TowerKind::ALL {
        let prospects = Walks::of(&level).prospects(kind);
        for (column, row) in [(5, 1), (8, 3), (13, 0), (14, 2)] {
            let prospect = prospects[Cell::new(column, row)];
            let foretold = 100 * prospect.hitting.0 / prospect.in_range.0;
            let played = hit_rate(BEND, kind, (column, row), MonsterKind::Walker);
            assert!(
                foretold.abs_diff(played) < 12,
                "{kind:?} ({column}, {row}): {foretold} {played}"
            );
        }
    }
}

#[test]
fn selling_and_building_again_fires_no_sooner_than_keeping_the_tower() {
    for rebuilding in ["sell@6x0 dark@6x0", "sell@6x0 dark@7x0"] {
        let mut game = first_hit("dark", 4, &[]);
        game.order(rebuilding).wait_until(|game| game.shots().len() == 2);
        assert!(gaps(&game.shots()).all(|gap| is_near(gap, 3.5)), "{rebuilding}");
    }
}

#[test]
fn a_tower_built_after_a_sale_waits_no_longer_than_its_own_reload() {
    let mut game = first_hit("dark", 4, &[("dark_reload", 60.0)]);
    let now = game.order("sell@6x0").world.time().seconds();
    game.order("fire@6x0").wait_until(|game| game.shots().len() == 2);
    assert!(is_near(game.shots()[1] - now, 1.0));
}

#[test]
fn a_tower_holds_its_fire_while_eight_of_its_shots_are_in_flight() {
    let rules = [RICH, TOUGH, CRAWLING, ("fire_reload", 0.05), ("fire_shot_speed", 1.0)];
    let mut game = scene(AWAY, &[walkers(1)], &rules);
    assert_eq!(game.order("fire@6x0 call").play("wait:10").world.shots().count(), 8);
    assert_eq!(game.wait_until(|game| game.hits().len() == 8).shots().len(), 16);
}
