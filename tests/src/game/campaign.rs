use egui::Key;
use tanchiki::{GameApp, Launch};
use tanchiki_shared::text::Language;

use super::{OPEN_FIELD, opens_game};
use crate::user::{Home, User};

fn tours(home: &Home, levels: &[&str]) -> User<GameApp> {
    for level in ["tour/a.ron", "tour/more/b.ron"] {
        home.level(level, &OPEN_FIELD);
    }
    opens_game(home, Launch::File { path: home.campaign("tour/c.ron", levels), seed: None })
}

impl User<GameApp> {
    fn drives_to_the_finish(&mut self) -> &mut Self {
        self.holds(Key::ArrowUp, 1.5).waits(2.0)
    }
}

#[test]
fn enter_alone_leads_through_a_campaign_whose_progress_and_records_are_kept() {
    let (home, levels) = (Home::new(), ["a.ron", "more/b.ron"]);
    let mut user = tours(&home, &levels);
    assert!(user.sees("0 of 2 won") && user.taps(Key::Enter).sees("1. "));
    assert!(user.drives_to_the_finish().sees("A new record") && !user.sees("Next round"));
    assert!(user.taps(Key::Enter).sees("2. "));

    let mut user = tours(&home, &levels);
    assert!(user.sees("1 of 2 won") && user.sees("Record: 0:0") && user.sees("Not yet won"));
    assert!(!user.taps(Key::Enter).drives_to_the_finish().sees("Next level"));
    assert!(user.taps(Key::Enter).sees("You have won every level"));
    assert!(user.taps(Key::Escape).sees("Flag Defence"));
}

#[test]
fn progress_follows_a_level_when_the_campaign_is_reordered_and_a_defeat_is_none() {
    let home = Home::new();
    home.flag_level(&["E...", "P...", "....", "...B"], "");
    tours(&home, &["a.ron", "more/b.ron"]).taps(Key::Enter).drives_to_the_finish();
    assert!(tours(&home, &["more/b.ron", "a.ron"]).taps(Key::Enter).sees("1. "));

    let path = home.campaign("lost.ron", &["flag.ron"]);
    let mut user = opens_game(&home, Launch::File { path, seed: None });
    assert!(user.taps(Key::Enter).taps(Key::ArrowLeft).waits(12.0).sees("Defeat"));
    assert!(user.clicks("All levels").sees("0 of 1 won"));
}

#[test]
fn a_level_that_cannot_be_played_says_why_and_the_others_still_play() {
    for (first, cause) in [("gone.ron", "gone.ron"), ("c.ron", "is a campaign")] {
        let mut user = tours(&Home::new(), &[first, "a.ron"]);
        assert!(user.taps(Key::Enter).sees(cause) && user.app().playing().is_none());
        assert!(user.clicks("OK").clicks("Trial").sees("2. Trial"));
    }
    assert!(tours(&Home::new(), &[]).sees("The campaign has no levels"));
}

#[test]
fn the_menu_offers_the_shipped_campaigns_in_the_players_language_and_their_own() {
    let home = Home::new();
    home.campaign("data/levels/mine/campaign.ron", &["a.ron"]);
    let mut user = opens_game(&home, Launch::Menu);
    assert!(user.clicks("My levels").clicks("Tour").sees("0 of 1 won"));
    home.profile().change_settings(|settings| settings.language = Some(Language::Russian));
    let mut user = opens_game(&home, Launch::Menu);
    assert!(user.clicks("Кампания: Танки на ринге").taps(Key::Enter).sees("1. Первая дуэль"));
}
