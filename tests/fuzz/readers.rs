//! Whatever a reader is given, it must not panic or hang, and what it accepts must save and come back.
#![no_main]

use std::{
    env,
    path::{Component, Path},
};

use tanchiki_exchange::{
    Parcel, Source, code,
    import::{Drawing, Legend},
    pack,
};
use tanchiki_shared::internal::{
    game::Game,
    games::{TileGame, flag, ring, tanchiki, towers},
    level::{Contents, Level},
    playtest::Report,
    runs::{Allowance, Runs},
    script::Script,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match env::var("READER").as_deref() {
        Ok("tmx" | "json" | "grid") => read_map(bytes),
        Ok("code" | "pack" | "page") => read_shared(bytes),
        Ok("runs") => read_runs(bytes),
        _ => read_ron(bytes),
    }
});

fn read_ron(bytes: &[u8]) {
    match Contents::from_bytes(bytes) {
        Ok(Contents::Level(level)) => try_out(&level),
        Ok(Contents::Campaign(campaign)) => assert_eq!(campaign.to_ron().err(), None),
        Err(cause) => assert_ne!(cause.to_string(), cause.id()),
    }
}

fn read_shared(bytes: &[u8]) {
    match Source::held("sent.zip".into(), bytes).open() {
        Ok(Parcel::Level(level)) => {
            assert_eq!(
                code::encode(&level).and_then(|code| code::decode(&code)),
                Ok(level.clone())
            );
            try_out(&level);
        }
        Ok(parcel @ Parcel::Campaign(..)) => {
            let path = Path::new("folder").join(parcel.usual_file_name());
            let Ok(files) = parcel.files(&path) else { return };
            let is_plain = |part| matches!(part, Component::Normal(_));
            assert!(
                files
                    .iter()
                    .all(|(file, _)| file.starts_with("folder") && file.components().all(is_plain))
            );
            let again = pack::write(&parcel).and_then(|zip| pack::read(&zip, &path)?.files(&path));
            assert_eq!(again, Ok(files));
        }
        Err(cause) => assert_ne!(cause.to_string(), cause.id()),
    }
}

fn read_runs(bytes: &[u8]) {
    /// A longer game may rightly take longer than the fuzzer waits.
    const LONGEST: u32 = 2000;
    match Runs::from_bytes(bytes) {
        Ok(runs) => {
            assert_eq!(runs.to_ron().err(), None);
            for (level, run) in runs.games().filter(|(_, run)| run.result.length.0 <= LONGEST) {
                Report::new(level.design.extent()).add(&run.played_game());
                let verdict = run.verify(&level.design, Allowance::for_each_of(&runs), &());
                assert!(verdict.err().is_none_or(|cause| cause.to_string() != cause.id()));
            }
        }
        Err(cause) => assert_ne!(cause.to_string(), cause.id()),
    }
}

fn read_map(bytes: &[u8]) {
    /// Fitting waves to a larger map may rightly take longer than the fuzzer waits.
    const LARGEST_FOR_TOWERS: usize = 64;
    match Drawing::from_bytes(bytes, "nowhere/a".as_ref()) {
        Ok(drawing) => {
            let games = if drawing.size().area() > LARGEST_FOR_TOWERS { 2 } else { 3 };
            let scale = [None, Some(2), Some(3)][bytes.len() / 3 % 3];
            let legend = Legend {
                game: Some(TileGame::ALL[bytes.len() % games]),
                scale,
                choices: Vec::new(),
            };
            try_out(&drawing.import(&legend).level);
        }
        Err(cause) => assert_ne!(cause.to_string(), cause.id()),
    }
    if let Ok(legend) = Legend::from_bytes(bytes) {
        let grid = Drawing::from_bytes(b"0,1,a\n0,0,0\n0,0,0", "a".as_ref());
        assert!(grid.is_ok_and(|grid| grid.import(&legend).level.to_ron().is_ok()));
    }
}

fn try_out(level: &Level) {
    assert_eq!(level.to_ron().err(), None);
    let starts = [
        level.tanchiki().map(starts::<tanchiki::World>),
        level.flag().map(starts::<flag::World>),
        level.towers().map(starts::<towers::World>),
        level.ring().map(starts::<ring::World>),
    ];
    assert!(starts.contains(&Some(level.design.survey().is_playable())));
}

fn starts<G: Game>(setup: &G::Setup) -> bool {
    let played = G::start(setup, 0).and_then(|mut world| {
        "wait:0.2".parse::<Script<G>>().map(|script| script.play(&mut world))
    });
    played.is_ok()
}
