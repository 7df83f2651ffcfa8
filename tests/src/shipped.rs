use tanchiki_levels::LEVELS;
use tanchiki_shared::{Game, Level, Outcome, Script, tanchiki::World};

/// A way to win each level from seed 0.
const SOLUTIONS: [(&str, &str); 4] = [
    (
        "first-contact.ron",
        "up+fire:0.33,left+fire:1,up+fire:2,right+fire:0.67,up+fire:1,right+fire:0.33",
    ),
    (
        "hedge-and-hide.ron",
        "up+fire:0.33,left+fire:0.67,up+fire:1,left+fire:0.33,up+fire:1.67,left+fire:4.33,\
     up+fire:1.33,left+fire:1",
    ),
    (
        "the-back-door.ron",
        "up+fire:1.33,right+fire:0.67,down+fire:0.33,up+fire:0.67,wait:0.33,up+fire:1,\
     right+fire:1,up+fire:1,left+fire:1",
    ),
    (
        "the-citadel.ron",
        "down+fire:2,left+fire:1.67,down+fire:2.67,wait:0.33,down+fire:0.33,right+fire:1.67,\
     up+fire:1.33",
    ),
];

#[test]
fn every_shipped_level_has_no_problems_and_is_won_by_its_script() {
    assert!(LEVELS.iter().map(|shipped| shipped.file).eq(SOLUTIONS.map(|(file, _)| file)));
    for (shipped, (file, keys)) in LEVELS.iter().zip(SOLUTIONS) {
        let level: Level = shipped.text.parse().unwrap();
        assert_eq!(level.problems(), [], "{file}");
        assert_eq!(level.to_ron().unwrap(), shipped.text, "{file} is not as the editor saves it");
        let mut world = World::start(level.tanchiki().unwrap(), 0).unwrap();
        keys.parse::<Script<World>>().unwrap().play(&mut world);
        assert_eq!(world.outcome(), Outcome::Won, "{file}");
    }
}

#[test]
fn every_level_file_is_shipped() {
    let files =
        tanchiki::storage::level_files(concat!(env!("CARGO_MANIFEST_DIR"), "/../levels").as_ref());
    assert_eq!(files.len(), LEVELS.len());
}
