use proptest::{prelude::*, test_runner::RngSeed};

use super::scene::{RICH, STRAIGHT, Scene, TOUGH, is_near, scene, walkers};
use crate::{
    chance::Chance,
    game::{Game, Outcome},
    games::towers::{Event, Order, Orders, Refusal, Setup, Targeting, TowerKind, Wave, World},
    grid::Cell,
    script::Script,
    units::Ticks,
};

fn field(rules: &[(&str, f64)]) -> Scene {
    scene(STRAIGHT, &[walkers(1)], rules)
}

fn refusal(game: &mut Scene, order: &str) -> Option<Refusal> {
    match game.world.execute(order.parse().unwrap()) {
        [Event::Refused(_, cause)] => Some(*cause),
        _ => None,
    }
}

#[test]
fn towers_cost_points_and_none_is_built_on_credit() {
    let mut game = field(&[]);
    let left = ["fire@0x1", "ice@1x1", "dark@2x1"].map(|order| game.order(order).points());
    assert_eq!(left, [210, 135, 30]);
    assert_eq!((refusal(&mut game, "ice@3x1"), game.points()), (Some(Refusal::TooDear), 30));
}

#[test]
fn a_tower_takes_one_cell_of_ground() {
    let mut game = scene(&["E++F", ".&%.", "....", "...."], &[walkers(1)], &[RICH]);
    game.order("fire@0x1");
    for cell in ["0x1", "0x0", "1x0", "3x0", "1x1", "2x1", "4x1", "-1x2"] {
        assert_eq!(refusal(&mut game, &format!("ice@{cell}")), Some(Refusal::NoSite), "{cell}");
    }
    assert_eq!(refusal(&mut game, "sell@3x3"), Some(Refusal::NoTower));
}

#[test]
fn no_more_than_2000_towers_stand_at_once() {
    let (road, ground) = (format!("E{}F", "+".repeat(48)), ".".repeat(50));
    let mut game = scene(
        &[&[road.as_str()][..], &[ground.as_str(); 41]].concat(),
        &[walkers(1)],
        &[("start_points", 1e6)],
    );
    let refused =
        (50..2051).filter_map(|nth| refusal(&mut game, &format!("ice@{}x{}", nth % 50, nth / 50)));
    assert!(refused.eq([Refusal::TooManyTowers]));
}

#[test]
fn each_level_of_each_kind_is_researched_once_and_then_each_tower_is_upgraded() {
    let mut game = field(&[("start_points", 2000.0)]);
    game.order("dark@0x1 dark@1x1 research-fire");
    assert_eq!(refusal(&mut game, "upgrade@0x1"), Some(Refusal::NotResearched));
    let before = game.points();
    assert_eq!(game.order("research-dark upgrade@0x1 upgrade@1x1").points(), before - 100 - 2 * 63);
    assert_eq!(refusal(&mut game, "upgrade@0x1"), Some(Refusal::NotResearched));

    let before = game.points();
    assert_eq!(game.order("research-dark upgrade@0x1").points(), before - 200 - 63);
    let figures = game.tower().figures;
    assert!(
        is_near(figures.damage.points(), 170.0 * 1.8 * 1.8) && is_near(figures.range.units(), 48.4)
    );
    for order in ["upgrade@0x1", "research-dark"] {
        assert_eq!(refusal(&mut game, order), Some(Refusal::AtTopLevel));
    }
}

#[test]
fn an_upgraded_tower_reaches_further_and_hits_harder_in_play() {
    let rows = ["E+++++++++++F.", "..............", "..............", ".............."];
    let mut game = scene(&rows, &[walkers(1)], &[RICH, TOUGH]);
    game.order("dark@13x0 research-dark upgrade@13x0 call")
        .wait_until(|game| !game.shots().is_empty());
    assert!(13.5 * 5.0 - game.monster().spot.x.units() > 43.8);
    assert!(is_near(game.wait_until(|game| !game.hits().is_empty()).damage(), 306.0));
}

#[test]
fn a_tower_sells_for_70_percent_of_all_that_it_cost_and_frees_its_cell() {
    let mut game = field(&[("start_points", 500.0)]);
    let before = game.order("dark@0x1 research-dark upgrade@0x1").points();
    assert_eq!(game.order("sell@0x1").points(), before + (105 + 63) * 7 / 10);
    assert_eq!(refusal(&mut game, "ice@0x1"), None);
}

#[test]
fn building_takes_no_time_and_an_order_that_is_held_acts_once() {
    let mut game = field(&[RICH]);
    assert_eq!((refusal(&mut game, "fire@0x1"), game.world.time()), (None, Ticks(0)));
    assert_eq!(game.play("research-ice:1").world.economy().researched(TowerKind::Ice), 2);
}

#[test]
fn a_script_names_what_is_wrong_with_an_order() {
    let error = |keys: &str| keys.parse::<Script<World>>().unwrap_err().to_string();
    assert!(
        error("fire:1").contains("as in fire@3x4")
            && error("fire@3:1").contains("a column and a row")
    );
    assert!(
        error("call@1x1:1").contains("takes no cell") && error("upgrad@1x1:1").contains("upgrade")
    );
    assert!(error(&format!("{}call:1", "sell@1x1+".repeat(8))).contains("at most 8 keys"));
}

fn any_order(chance: &mut Chance) -> Order {
    let cell = Cell::new(chance.below(8) as i32, chance.below(8) as i32);
    let (kind, targeting) =
        (chance.pick(&TowerKind::ALL).unwrap(), chance.pick(&Targeting::ALL).unwrap());
    let build = Order::Build(kind, cell);
    let orders = [
        build,
        build,
        Order::Upgrade(cell),
        Order::Sell(cell),
        Order::Target(targeting, cell),
        Order::Research(kind),
        Order::CallWave,
    ];
    chance.pick(&orders).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_ordered_points_and_monsters_add_up(seed: u64, sale in 0..=100_u32) {
        let mut setup = Setup::generate(8, 8, seed)?;
        for (name, number) in [("lives", 9999), ("start_points", 1000), ("sale_share", sale)] {
            setup.overrides.set_named(name, number.into())?;
        }
        let (mut world, mut chance) = (World::start(&setup, seed)?, Chance::new(seed));
        let worth = |world: &World| {
            world.economy().points() + world.economy().towers().iter().map(|tower| u64::from(tower.cost)).sum::<u64>()
        };
        let mut gone = 0;
        while world.outcome() == Outcome::Playing {
            let (before, order) = (worth(&world), (chance.below(10) == 0).then(|| any_order(&mut chance)));
            let (mut earned, mut may_lose) = (0, false);
            for event in world.step(order.into_iter().collect()) {
                match *event {
                    Event::Killed { points, .. } | Event::WaveBegan { bonus: points, .. } => earned += u64::from(points),
                    Event::Obeyed(Order::Sell(_) | Order::Research(_)) => may_lose = true,
                    _ => {}
                }
                gone += u64::from(matches!(event, Event::Killed { .. } | Event::Escaped { .. }));
            }
            prop_assert!(worth(&world) == before + earned || (may_lose && worth(&world) < before + earned));
        }
        prop_assert_eq!(gone, setup.waves.iter().map(Wave::monsters).sum::<u64>());
    }
}

#[test]
fn a_sale_can_be_undone_until_the_next_step() {
    let level = super::super::Setup::blank(crate::grid::Size::new(8, 4));
    let (mut world, cells) = (World::start(&level, 0).unwrap(), [Cell::new(1, 1), Cell::new(2, 1)]);
    for cell in cells {
        world.execute(Order::Build(TowerKind::Ice, cell));
    }
    let (towers, points) = (world.economy().towers().to_vec(), world.economy().points());
    for order in cells.map(Order::Sell).into_iter().chain([Order::UndoSale; 2]) {
        world.execute(order);
    }
    assert_eq!((world.economy().towers(), world.economy().points()), (&*towers, points));
    world.execute(Order::Sell(cells[0]));
    world.step(Orders::default());
    assert_eq!(world.execute(Order::UndoSale), [Event::Refused(Order::UndoSale, Refusal::NoSale)]);
}
