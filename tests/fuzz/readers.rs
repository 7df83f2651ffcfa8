//! Whatever a reader is given, it must not panic or hang, and what it accepts must save and come back.
#![no_main]

use std::{env, fs, path::PathBuf, process};

use tanchiki_exchange::tmx::{Choices, TiledMap};
use tanchiki_shared::internal::{
    game::Game,
    games::{GameKind, flag, ring, tanchiki, towers},
    level::{Contents, Level},
    script::Script,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if env::var("READER").is_ok_and(|reader| reader == "tmx") {
        read_tmx(bytes);
    } else {
        read_ron(bytes);
    }
});

fn read_ron(bytes: &[u8]) {
    match Contents::from_bytes(bytes) {
        Ok(Contents::Level(level)) => try_out(&level),
        Ok(Contents::Campaign(campaign)) => assert_eq!(campaign.to_ron().err(), None),
        Err(cause) => assert_ne!(cause.to_string(), cause.id()),
    }
}

fn read_tmx(bytes: &[u8]) {
    let path: PathBuf = env::temp_dir().join(format!("fuzz-{}.tmx", process::id()));
    assert!(fs::write(&path, bytes).is_ok());
    match TiledMap::read(&path, GameKind::Tanchiki) {
        Ok(map) => {
            map.warnings(&Choices::new());
            try_out(&map.level(&Choices::new()));
        }
        Err(cause) => assert_ne!(cause.to_string(), cause.id()),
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
