//! Reading, editing and play-testing a level through the stable API alone.

use tanchiki_shared::{
    Bot, Cell, ErrorKind, Game, Level, Message, Outcome, Script, Skill, flag, ring, tanchiki,
    towers,
};

fn kind<T>(result: Result<T, Message>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

fn field() -> Level {
    Level::from_tanchiki("Field", tanchiki::Setup::generate(20, 20, 1).unwrap())
}

fn arena() -> Level {
    Level::from_ring("Arena", ring::Setup::numbered(1).unwrap())
}

#[test]
fn errors_have_kinds() {
    assert_eq!(kind("Level(".parse::<Level>()), Some(ErrorKind::Malformed));
    assert_eq!(kind("jump:1".parse::<Script<flag::World>>()), Some(ErrorKind::Malformed));
    assert_eq!(kind("Level(version: 999)".parse::<Level>()), Some(ErrorKind::NewerVersion));
    assert_eq!(kind(Level::from_bytes(&vec![b' '; 5 << 20])), Some(ErrorKind::TooLarge));
    assert_eq!(kind(flag::Setup::generate(3, 20, 1)), Some(ErrorKind::InvalidArgument));
    let bare: Level =
        r#"Level(version: 1, name: "", game: Tanchiki(map: ["....", "....", "....", "...."]))"#
            .parse()
            .unwrap();
    assert_eq!(
        kind(tanchiki::World::start(bare.tanchiki().unwrap(), 0)),
        Some(ErrorKind::Unplayable)
    );
}

#[test]
fn a_refused_edit_leaves_the_level_as_it_was() {
    let (mut field, mut arena) = (field(), arena());
    let fortress = |x| ring::Object { thing: ring::Thing::Fortress, at: ring::Point { x, y: 0.0 } };
    let refusals = [
        field.set_tile(Cell::new(20, 0), '#'),
        field.set_tile(Cell::new(0, 0), '?'),
        field.set_rule("random_enemies", -1.0),
        field.set_rule("random_enemies", f64::NAN),
        field.set_rule("no_such_rule", 1.0),
        field.set_objects(Vec::new()),
        field.playtest(Skill::Novice, 0).map(drop),
        arena.set_tile(Cell::new(0, 0), '#'),
        arena.set_objects(vec![fortress(f64::NAN)]),
        arena.set_objects(vec![fortress(0.0); 4001]),
    ];
    assert_eq!(refusals.map(kind), [Some(ErrorKind::InvalidArgument); 10]);
    assert_eq!((field, arena), (self::field(), self::arena()));
}

#[test]
fn edits_are_saved_and_played() {
    let (mut field, mut arena) = (field(), arena());
    field.set_tile(Cell::new(3, 4), '%').unwrap();
    field.set_rule("random_enemies", 2.0).unwrap();
    let field: Level = field.to_ron().unwrap().parse().unwrap();
    assert_eq!((field.tile(Cell::new(3, 4)), field.rule("random_enemies")), (Some('%'), Some(2.0)));
    let tanks = tanchiki::World::start(field.tanchiki().unwrap(), 0).unwrap().tanks();
    assert_eq!(
        tanks.iter().map(|tank| tank.kind.is_enemy()).collect::<Vec<_>>(),
        [false, true, true]
    );

    let at = ring::Point { x: 3000.0, y: 4500.0 };
    let objects = vec![ring::Object { thing: ring::Thing::Tank(ring::Crew::default()), at }];
    arena.set_objects(objects.clone()).unwrap();
    let arena: Level = arena.to_ron().unwrap().parse().unwrap();
    assert_eq!((arena.objects(), arena.rows()), (&objects[..], None));
    let world = ring::World::start(arena.ring().unwrap(), 0).unwrap();
    assert_eq!((world.enemies(), world.player()), (vec![at], ring::Point::CENTRE));
}

#[test]
fn a_bot_that_is_stepped_by_hand_plays_the_games_of_a_playtest() {
    let level = field();
    let is_won = |&seed: &u64| {
        let mut world = tanchiki::World::start(level.tanchiki().unwrap(), seed).unwrap();
        let mut bot = Bot::new(&world, Skill::Novice, seed);
        while world.outcome() == Outcome::Playing {
            world.step(bot.input(&world));
        }
        world.outcome() == Outcome::Won
    };
    let wins = (0..30).filter(is_won).count() as u32;
    assert!((1..30).contains(&wins), "both endings should come up");
    assert_eq!(level.playtest(Skill::Novice, 30).unwrap().wins, wins);
}

#[test]
fn a_bots_towers_and_the_monsters_can_be_seen() {
    let mut world = towers::World::start(&towers::Setup::generate(20, 20, 1).unwrap(), 0).unwrap();
    let (mut bot, points) = (Bot::new(&world, Skill::Expert, 0), world.points());
    while world.monsters().is_empty() {
        world.step(bot.input(&world));
    }
    assert!(!world.towers().is_empty() && world.points() != points && world.lives() > 0);
}
