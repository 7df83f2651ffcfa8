//! The game, played as a person plays it.

mod campaign;
mod first_minute;
mod flag;
mod gamepad;
mod layouts;
mod objects;
pub(crate) mod recorded;
pub(crate) mod ring;
mod ring_sound;
mod ring_speech;
mod screen_reader;
mod screens;
mod sharing;
mod sound;
mod together;
mod touch;
pub(crate) mod towers;

use tanchiki::{
    GameApp, Launch,
    play::{PlayScreen, View},
};
use tanchiki_shared::internal::games::{
    battlefield::{Tank, TankGame},
    flag::World as FlagWorld,
    tanchiki::World,
};

use crate::user::{Home, User};

const OPEN_FIELD: [&str; 4] = ["F...", "....", "....", "B..."];

pub(crate) fn opens_game(home: &Home, launch: Launch) -> User<GameApp> {
    User::starts(home, |ctx| GameApp::new(ctx, home.profile(), home.speaker.clone(), launch))
}

fn plays(home: &Home, rows: &[&str]) -> User<GameApp> {
    opens_game(home, Launch::File { path: home.level("a.ron", rows), seed: None })
}

fn defends(home: &Home, rows: &[&str], rules: &str) -> User<GameApp> {
    opens_game(home, Launch::File { path: home.flag_level(rows, rules), seed: None })
}

pub(crate) fn world_of(screen: Option<&PlayScreen>) -> &World {
    let Some(PlayScreen::Tanchiki(session)) = screen else {
        panic!("Tanchiki is not being played")
    };
    session.view().world()
}

pub(crate) fn flag_world_of(screen: Option<&PlayScreen>) -> &FlagWorld {
    let Some(PlayScreen::Flag(session)) = screen else {
        panic!("Flag Defence is not being played")
    };
    session.view().world()
}

impl User<GameApp> {
    fn world(&self) -> &World {
        world_of(self.app().playing())
    }

    fn flag_world(&self) -> &FlagWorld {
        flag_world_of(self.app().playing())
    }

    fn tanks(&self) -> &[Tank] {
        match self.app().playing() {
            Some(PlayScreen::Flag(_)) => self.flag_world().field().players(),
            _ => self.world().field().players(),
        }
    }
}
