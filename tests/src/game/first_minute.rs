//! What a newcomer is told, and what a win earns.

use egui::Key;
use tanchiki::Launch;
use tanchiki_ui::storage::{LevelSource, Star};

use super::{OPEN_FIELD, opens_game, plays};
use crate::user::{Home, level_text};

#[test]
fn enter_starts_the_campaign_whose_first_level_asks_to_drive_until_that_is_done() {
    let mut user = opens_game(&Home::new(), Launch::Menu);
    assert!(user.taps(Key::Enter).sees("1. First contact"));
    assert!(user.taps(Key::Enter).sees("To drive"));
    assert!(!user.holds(Key::ArrowUp, 1.0).sees("To drive"));
}

#[test]
fn a_win_in_par_earns_the_third_star_and_stars_add_up_over_wins_and_last() {
    let home = Home::new();
    home.write(
        "a.ron",
        &level_text(&OPEN_FIELD)
            .replace("version: 1,", "version: 2,")
            .replace("game:", "par: 3, game:"),
    );
    let opens =
        || opens_game(&home, Launch::File { path: home.campaign("c.ron", &["a.ron"]), seed: None });
    assert!(
        opens()
            .taps(Key::Enter)
            .taps(Key::Space)
            .waits(5.0)
            .drives_to_the_finish()
            .sees("Stars: 2 of 3")
    );
    assert!(opens().clicks("Trial").drives_to_the_finish().sees("Stars: 3 of 3"));
    opens().clicks("Trial").taps(Key::Space).waits(5.0).drives_to_the_finish();
    let place = format!("campaign:{}", LevelSource::from(home.path("a.ron")).key());
    assert_eq!(home.profile().stars(&place, true), Star::ALL);
}

#[test]
fn the_first_wreck_announces_the_open_edges() {
    let mut user = plays(&Home::new(), &["W#.F", ".#..", ".#..", "B..."]);
    assert!(!user.sees("The edges are open"));
    user.holds(Key::Space, 3.0);
    assert!(user.sees("The edges are open"));
}
