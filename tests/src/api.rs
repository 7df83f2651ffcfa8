//! A program written against the stable API. It must compile and pass unchanged in every release.

use tanchiki_shared::{
    Cell, Game, Level, Message, Outcome, Script, Severity, Ticks, flag, ring, tanchiki, towers,
};

/// Gives the events of a script.
fn played<G: Game>(setup: Option<&G::Setup>, keys: &str) -> Vec<G::Event> {
    let mut world = G::start(setup.unwrap(), 0).unwrap();
    let script: Script<G> = keys.parse().unwrap();
    let events = script.inputs().flat_map(|input| world.step(input).to_vec()).collect();
    assert!(world.outcome() == Outcome::Playing && world.time() > Ticks(0));
    events
}

#[test]
fn a_level_of_each_game_is_generated_saved_read_checked_and_played() -> Result<(), Message> {
    let levels = [
        Level::from_tanchiki("a", tanchiki::Setup::generate(20, 20, 1)?),
        Level::from_flag("b", flag::Setup::generate(20, 20, 1)?),
        Level::from_towers("c", towers::Setup::generate(20, 20, 1)?),
        Level::from_ring("d", ring::Setup::numbered(1)?),
    ];
    for level in &levels {
        assert_eq!(Level::from_bytes(level.to_ron()?.as_bytes())?, *level);
        assert_eq!(level.problems(), []);
    }
    let events = played::<tanchiki::World>(levels[0].tanchiki(), "fire:0.1");
    assert!(events.iter().any(|event| matches!(event, tanchiki::Event::Fired { .. })));
    let events = played::<flag::World>(levels[1].flag(), "fire:0.1");
    assert!(events.iter().any(|event| matches!(event, flag::Event::Fired { .. })));
    let events = played::<towers::World>(levels[2].towers(), "call:0.1");
    assert!(events.iter().any(|event| matches!(event, towers::Event::WaveBegan { wave: 1, .. })));
    let events = played::<ring::World>(levels[3].ring(), "fire:0.1");
    assert!(events.contains(&ring::Event::Refused(ring::Key::Fire, ring::Refusal::InTheZone)));
    Ok(())
}

#[test]
fn a_problem_has_a_code_a_severity_and_a_cell() -> Result<(), Message> {
    let game = r#"Tanchiki(map: ["F...", "..P.", "....", "B..."])"#;
    let level: Level = format!(r#"Level(version: 1, name: "", game: {game})"#).parse()?;
    let problem = &level.problems()[0];
    assert_eq!(
        (problem.code(), problem.severity, problem.cell),
        ("foreign-tile", Severity::Error, Some(Cell::new(2, 1)))
    );
    Ok(())
}
