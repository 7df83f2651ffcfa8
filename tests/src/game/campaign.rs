use egui::{Key, Role};
use egui_kittest::kittest::Queryable;
use tanchiki::{GameApp, Launch};
use tanchiki_shared::internal::text::Language;

use super::{OPEN_FIELD, flag::LANE, opens_game};
use crate::user::{Home, User, level_text};

fn tours(home: &Home, levels: &[&str]) -> User<GameApp> {
    for level in ["tour/a.ron", "tour/more/b.ron"] {
        home.level(level, &OPEN_FIELD);
    }
    opens_game(home, Launch::File { path: home.campaign("tour/c.ron", levels), seed: None })
}

impl User<GameApp> {
    pub(super) fn drives_to_the_finish(&mut self) -> &mut Self {
        self.holds(Key::ArrowUp, 1.5).waits(2.0)
    }
}

#[test]
fn enter_alone_leads_through_a_campaign_whose_progress_and_records_are_kept() {
    let (home, levels) = (Home::new(), ["a.ron", "more/b.ron"]);
    let mut user = tours(&home, &levels);
    assert!(user.sees("0 of 2 won") && user.taps(Key::Enter).sees("1. "));
    assert!(user.drives_to_the_finish().sees("A new record") && !user.sees("Next round"));
    assert!(!user.sees("whole campaign"));
    assert!(user.taps(Key::Enter).sees("2. "));

    let mut user = tours(&home, &levels);
    assert!(user.sees("1 of 2 won") && user.sees("Record: 0:0") && user.sees("Not yet won"));
    assert!(!user.taps(Key::Enter).drives_to_the_finish().sees("Next level"));
    assert!(user.sees("You have won the whole campaign"));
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
fn a_win_with_a_cheat_is_progress_but_no_record_and_leads_on_to_a_level_of_another_game() {
    let home = Home::new();
    home.flag_level(&LANE, "enemies: 1, enemy_reload: 9, entry_shield: 0.3");
    home.towers_level(&["E++F", "....", "....", "...."], "[(kind: Runner, count: 1)]", "");
    let path = home.campaign("mixed.ron", &["flag.ron", "towers.ron"]);
    let mut user = opens_game(&home, Launch::File { path, seed: None });
    user.taps(Key::Enter).clicks("Cheats").clicks_a(Role::CheckBox, "Unlimited ammo");
    user.clicks("Cheats").holds(Key::Space, 3.0).waits(1.0).clicks("Next level");
    user.clicks("Start").clicks("Call the wave").waits(4.0).clicks("All levels");
    assert!(user.sees("You have won every level"));
    let notes = |text| user.window.query_all_by_label_contains(text).count();
    assert_eq!((notes("Record: "), notes("Won")), (1, 1));
}

#[test]
fn a_level_that_cannot_be_played_says_why_and_is_passed_over() {
    for (broken, card, cause) in [
        ("gone.ron", "gone.ron", "gone.ron: "),
        ("c.ron", "Tour", "is a campaign"),
        ("bare.ron", "Bare", "no base"),
    ] {
        let home = Home::new();
        home.write("tour/bare.ron", &level_text(&["...."; 4]).replace("Trial", "Bare"));
        let mut user = tours(&home, &["gone-too.ron", "a.ron", broken, "more/b.ron"]);
        assert!(user.clicks(card).sees(cause) && user.app().playing().is_none());
        assert!(user.clicks("OK").clicks("Start").sees("2. Trial"));
        assert!(user.drives_to_the_finish().clicks("Next level").sees("4. Trial"));
        assert!(user.drives_to_the_finish().clicks("All levels").sees("2 of 4 won"));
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
