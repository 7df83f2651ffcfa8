use std::{fs, path::Path};

use tanchiki_levels::LEVELS;
use tanchiki_shared::{Game, Level, Outcome, Script, flag, games::Design, tanchiki::World};

fn outcome<G: Game>(setup: &G::Setup, keys: &str) -> Outcome {
    let mut world = G::start(setup, 0).unwrap();
    keys.parse::<Script<G>>().unwrap().play(&mut world);
    world.outcome()
}

#[test]
fn every_shipped_level_has_no_problems_and_is_won_by_its_script() {
    for shipped in LEVELS {
        let (file, level) = (shipped.file, shipped.text.parse::<Level>().unwrap());
        assert_eq!(level.problems(), [], "{file}");
        assert_eq!(level.to_ron().unwrap(), shipped.text, "{file} is not as the editor saves it");
        let solution = Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions").join(file);
        let keys = fs::read_to_string(solution.with_extension("keys")).unwrap();
        let outcome = match &level.design {
            Design::Tanchiki(setup) => outcome::<World>(setup, &keys),
            Design::Flag(setup) => {
                assert_eq!(outcome::<flag::World>(setup, "wait:900"), Outcome::Lost, "{file}");
                outcome::<flag::World>(setup, &keys)
            }
        };
        assert_eq!(outcome, Outcome::Won, "{file}");
    }
}

#[test]
fn every_level_file_is_shipped() {
    let files =
        tanchiki::storage::level_files(concat!(env!("CARGO_MANIFEST_DIR"), "/../levels").as_ref());
    assert_eq!(files.len(), LEVELS.len());
}
