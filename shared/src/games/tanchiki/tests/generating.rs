use super::scene::{Scene, arcade, counts, generated, mix_of, place, setup, usual_mix};
use crate::{
    games::{
        Constraints,
        battlefield::TankGame,
        tanchiki::{Setup, generate::randomise},
    },
    grid::{Cell, Grid, Size, Symmetry},
    map::{Map, Tile, USUAL_SIZE},
};

#[test]
fn the_default_field_has_60_concrete_20_metal_20_grey_and_2_green() {
    let map = Setup::generate(20, 20, 0).unwrap().map;
    let counts = [Tile::Concrete, Tile::Metal, Tile::GreyBush, Tile::GreenBush, Tile::Ground]
        .map(|tile| map.census().of(tile));
    assert_eq!(counts, [60, 20, 20, 2, 296]);
}

#[test]
fn percentages_round_to_the_nearest_cell() {
    assert_eq!(counts(&usual_mix(), 25).map(|(_, count)| count), [4, 1, 1, 2]);
    assert_eq!(counts(&usual_mix(), 30).map(|(_, count)| count), [5, 2, 2, 2]);
}

#[test]
fn numbers_that_cannot_fit_say_so() {
    let refusal = |amounts| generated(USUAL_SIZE, &mix_of(amounts), 0).unwrap_err().id().to_owned();
    assert_eq!(refusal([95.0, 5.0, 5.0, 2.0]), "tiles-do-not-fit");
    assert_eq!(refusal([15.0, 5.0, 5.0, u32::MAX.into()]), "tiles-do-not-fit");
    assert_eq!(refusal([0.0, 99.0, 0.0, 2.0]), "walls-leave-no-way");
    assert_eq!(refusal([15.0, f64::NAN, 5.0, 2.0]), "bad-percentage");
    assert_eq!(refusal([15.0, -1.0, 5.0, 2.0]), "bad-percentage");
    for (width, height) in [(3, 20), (20, usize::MAX)] {
        assert_eq!(Setup::generate(width, height, 0).unwrap_err().id(), "bad-size");
    }
}

#[test]
fn randomising_can_keep_the_base_the_finish_and_the_tanks() {
    let map = setup(&["B....%", "..W...", "......", "R....F"], &[]).map;
    let keeping = Constraints { keep_placed: true, ..Constraints::default() };
    let kept = randomise(&map, &usual_mix(), keeping, 1).unwrap();
    let anew = randomise(&map, &usual_mix(), Constraints::default(), 1).unwrap();
    for tile in [Tile::Base, Tile::Finish, Tile::WhiteTank, Tile::RedTank] {
        assert!(kept.find(tile).eq(map.find(tile)));
    }
    assert_eq!((anew[Cell::new(3, 3)], anew.census().of(Tile::WhiteTank)), (Tile::Base, 0));
}

#[test]
fn randomising_an_area_leaves_the_rest_alone() {
    let map = Setup::generate(20, 20, 1).unwrap().map;
    let area = Grid::from_fn(map.size(), |cell| cell.column < 5);
    let constraints =
        Constraints { area: Some(&area), keep_placed: true, ..Constraints::default() };
    let changed = randomise(&map, &mix_of([50.0, 5.0, 5.0, 2.0]), constraints, 2).unwrap();
    assert!(map.size().cells().all(|cell| area[cell] || changed[cell] == map[cell]));
    assert_eq!(changed.find(Tile::Concrete).filter(|&cell| area[cell]).count(), 50);
}

#[test]
fn randomising_respects_symmetry() {
    for (width, height) in [(20, 20), (11, 11), (9, 14)] {
        let map = Setup::generate(width, height, 1).unwrap().map;
        for symmetry in Symmetry::ALL {
            let map = randomise(
                &map,
                &usual_mix(),
                Constraints { symmetry, ..Constraints::default() },
                2,
            )
            .unwrap();
            let scattered = map.cells_where(|tile| tile.stops_tanks() || tile.is_bush());
            assert!(scattered.into_iter().all(|cell| {
                symmetry.images(cell, map.size()).all(|image| map[image] == map[cell])
            }));
            let wanted = counts(&usual_mix(), width * height);
            assert!(wanted.iter().all(|&(tile, count)| map.census().of(tile).abs_diff(count) <= 2));
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_level() {
    let map = Setup::generate(10, 6, 7).unwrap().map;
    assert_eq!(
        map.to_rows(),
        [".%......%.", ".%.#....%F", "#...%..%&.", "...&......", "%:..:.....", ".:.%.B%.#."]
    );
}

#[test]
fn a_seed_always_gives_the_same_game() {
    let mut setup = arcade(Setup::generate(20, 20, 7).unwrap());
    setup.tuning.overrides.set_named("shield_time", 2.0).unwrap();
    let mut game = Scene::new(&setup, 7);
    game.play("up+fire:2,left+fire+boost:2,up+fire:3,right+fire:5");
    let places: Vec<_> = game.world.field().tanks().map(place).collect();
    let pinned = [
        (480.0, 520.0),
        (200.0, 627.0),
        (724.0, 798.5),
        (1.5, 638.5),
        (118.5, 162.5),
        (320.0, 480.0),
        (0.0, 117.0),
    ];
    assert_eq!(places, pinned);
    assert_eq!(game.log.len(), 101);
}

#[test]
fn every_layout_has_the_same_amounts_and_can_be_won_and_its_walls_hang_together() {
    use crate::games::{TileGame, battlefield::Layout};
    let game = TileGame::Tanchiki;
    for (seed, (width, height)) in
        (0..).zip([(20, 20), (4, 4), (31, 9), (5, 40), (64, 64)].repeat(4))
    {
        let blank = game.with_map(Map::filled(Size::new(width, height), Tile::Ground));
        let [scatter, others @ ..] = Layout::ALL.map(|layout| {
            blank
                .randomised(
                    &game.usual_mix(),
                    Constraints { layout, ..Constraints::default() },
                    seed,
                )
                .unwrap()
        });
        let joints = |map: &Map| {
            let is_joined = |&cell: &Cell| {
                [Cell::new(1, 0), Cell::new(0, 1)]
                    .iter()
                    .any(|&way| map.get(cell + way).is_some_and(Tile::stops_tanks))
            };
            map.cells_where(Tile::stops_tanks).filter(is_joined).count()
        };
        for level in others {
            assert!(
                Tile::ALL
                    .iter()
                    .all(|&tile| level.map().census().of(tile) == scatter.map().census().of(tile))
            );
            assert!(width.min(height) < 20 || 2 * joints(level.map()) > 3 * joints(scatter.map()));
            assert!(crate::games::Design::Tiles(level).survey().is_playable());
        }
    }
}
