//! The games are a script's that presses the game's keys, or a bot's.

use std::fs;

use egui::{Event, Key};
use tanchiki_editor::documents::level::Heat;
use tanchiki_exchange::{Source, code};
use tanchiki_shared::{
    Cell, Outcome,
    internal::{
        game::Game,
        games::GameKind,
        level::Level,
        map::USUAL_SIZE,
        playtest::{Skill, Trial},
        runs::{GameLog, PlayedBy, Runs},
    },
};

use super::{FIELD, opens_editor};
use crate::{
    game::{recorded::saved_games, world_of},
    user::{Home, level_text},
};

#[test]
fn dropped_games_stand_beside_the_bots_count_once_and_can_be_taken_over() {
    let home = Home::new();
    let games = saved_games(&home, &FIELD);
    let mut user = opens_editor(&home, &[home.path("a.ron")]);
    assert!(user.drops(games.clone()).sees("2 games are added"));
    assert!(user.sees("People 50 %: Won 1 of 2. With 95 % confidence the win rate is 9–91 %"));
    assert!(user.sees("first won at attempt 2") && user.sees("One game was given up, at 0:00"));
    let driving = user.open_level().games.chosen().unwrap().1.digest().heat_map(Heat::Driving);
    assert_eq!(driving.unwrap().cells[Cell::new(0, 3)], 255);

    let code = code::encode_games(&Source::file(games).games().unwrap()).unwrap();
    assert!(user.does([Event::Paste(code)]).sees("No game is new. Here already: 2"));

    user.clicks("Given up 1").clicks("Ия, game 1").waits_for_bots().waits(2.0).clicks("Take over");
    user.holds(Key::ArrowLeft, 1.0).holds(Key::ArrowUp, 1.0);
    assert_eq!(world_of(user.app().play_test()).outcome(), Outcome::Won);
    assert!(user.taps(Key::Escape).sees("Won 1 of 2"));
    assert_eq!(home.profile().games.on(user.level()).unwrap().games.len(), 2);
    assert!(!user.clicks("Share").clicks("Close all recorded games").sees("People"));
}

#[test]
fn after_an_edit_they_are_counted_apart_and_shown_on_their_own_version() {
    let home = Home::new();
    let games = saved_games(&home, &FIELD);
    let mut user = opens_editor(&home, &[home.path("a.ron"), games]);
    user.clicks("View").clicks("Difficulty meter");
    assert!(user.open_level().games.proof().is_some());
    assert!(
        user.paints(&[(0, 1), (5, 1)]).sees("On earlier version 1") && user.sees("not yet proved")
    );
    user.clicks("Won 1").clicks("Ия, game 2").waits_for_bots().waits(2.0);
    assert_eq!(world_of(user.app().play_test()).outcome(), Outcome::Won);
    user.taps(Key::Escape).clicks("Open that version");
    assert!(
        user.rows() == FIELD && user.sees("A recorded game has won it") && user.sees("Won 1 of 2")
    );
}

#[test]
fn games_of_a_level_that_is_not_open_bring_it_along_and_an_altered_one_shows_its_stored_way() {
    let home = Home::new();
    let text = fs::read_to_string(saved_games(&home, &FIELD)).unwrap();
    let mut user = opens_editor(&Home::new(), &[]);
    user.drops(home.write("sent.txt", &text.replace("Unfinished", "Won")));
    assert!(user.rows() == FIELD && user.sees("Not verified: 1") && user.sees("Won 1 of 1"));
    user.clicks("People").clicks("Ия, game 1");
    assert!(user.sees("does not play out as recorded") && user.app().play_test().is_none());
    assert_eq!(user.open_level().trail().unwrap().stretches[0][0], egui::vec2(0.5, 3.5));
    assert!(user.drops(home.write("new.ron", "Runs(version: 2)")).sees("update the program"));
}

#[test]
fn a_campaign_says_how_people_fared_and_where_they_left() {
    let home = Home::new();
    let games = saved_games(&home, &FIELD);
    home.write("b.ron", &level_text(&["F..#", "....", "....", "B..."]).replace("Trial", "B"));
    let mut user = opens_editor(&home, &[home.campaign("c.ron", &["a.ron", "b.ron"]), games]);
    assert!(user.waits(0.1).sees("People won 1 of 2 · 1 left here"));
    assert!(user.sees("Players who have won the last level: 0 of 1"));
}

#[test]
fn a_bots_games_are_called_so_and_with_enough_of_peoples_the_likest_bot_is_named() {
    let home = Home::new();
    let level = Level::new("a".into(), GameKind::Tanchiki.generate(USUAL_SIZE, 1).unwrap());
    let mut log = GameLog::new(level, 1);
    log.add_trial(&Trial { skill: Skill::Novice, first_seed: 900, games: 40, ..Trial::USUAL })
        .unwrap();
    let file = |log| Runs { player: String::new(), levels: vec![log] }.to_ron().unwrap();
    let mut user = opens_editor(&home, &[home.write("bots.ron", &file(log.clone()))]);
    assert!(user.sees("Novice bot, game") && !user.sees("People") && !user.sees("most like"));

    log.games.iter_mut().for_each(|run| run.by = PlayedBy::Person);
    user.drops(home.write("disguised.ron", &file(log))).waits_for_bots();
    assert!(user.sees("They play most like the Novice bot"));
}
