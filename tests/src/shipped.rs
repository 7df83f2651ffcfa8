use tanchiki_levels::LEVELS;
use tanchiki_shared::{
    Game, Level, Outcome, Script, flag,
    playtest::{Ending, Skill, Trial},
    towers,
};

#[test]
fn every_shipped_level_has_no_problems_and_the_expert_mostly_wins_it() {
    for shipped in LEVELS {
        let (file, level) = (shipped.file, shipped.text.parse::<Level>().unwrap());
        assert_eq!(level.problems(), [], "{file}");
        assert_eq!(level.to_ron().unwrap(), shipped.text, "{file} is not as the editor saves it");
        let trial = Trial { skill: Skill::Expert, games: 10, ..Trial::USUAL };
        let report = level.design.playtest(&trial, &()).unwrap();
        assert!(report.count(Ending::Won) >= 7, "{file}");
        assert_eq!(report.count(Ending::TimedOut), 0, "{file}");
        let idle = [
            level.flag().map(left_alone::<flag::World>),
            level.towers().map(left_alone::<towers::World>),
        ];
        assert!(idle.into_iter().flatten().all(|outcome| outcome == Outcome::Lost), "{file}");
    }
}

fn left_alone<G: Game>(setup: &G::Setup) -> Outcome {
    let mut world = G::start(setup, 0).unwrap();
    "wait:900".parse::<Script<G>>().unwrap().play(&mut world);
    world.outcome()
}

#[test]
fn every_level_file_is_shipped() {
    let files =
        tanchiki::storage::level_files(concat!(env!("CARGO_MANIFEST_DIR"), "/../levels").as_ref());
    assert_eq!(files.len(), LEVELS.len());
}
