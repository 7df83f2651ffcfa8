use std::fs;

use egui::{Event, Key, Role};
use tanchiki_editor::{EditorApp, documents::Tab};
use tanchiki_exchange::{Parcel, Source, code, page::Page};

use super::{FIELD, edits_field, opens_editor};
use crate::user::{Home, User};

impl User<EditorApp> {
    fn shares(&mut self, way: &str) -> &mut Self {
        let player = || Page::new(include_str!("../../../web/page/page.html").to_owned());
        self.window.state_mut().share_through(player, None);
        self.waits_for(|user| !user.app().are_bots_busy()).clicks("Share").clicks(way)
    }
}

#[test]
fn a_code_and_a_link_are_copied_and_a_pasted_one_opens_in_a_new_tab() {
    let home = Home::new();
    let mut user = edits_field(&home);
    let painted = user.paints(&[(3, 1)]).level().clone();
    let code = user.shares("Copy the code").clipboard.clone();
    assert_eq!(code::decode(&code).as_ref(), Ok(&painted));
    user.shares("Copy a link…").types("example.org/t/").taps(Key::Enter);
    assert_eq!(user.clipboard, format!("https://example.org/t/#{code}"));
    assert_eq!(home.profile().settings().site, "example.org/t/");

    let mut friend = opens_editor(&Home::new(), &[]);
    assert_eq!(friend.does([Event::Paste(user.clipboard.clone())]).level(), &painted);
    assert_eq!(opens_editor(&Home::new(), &[code.into()]).level(), &painted);
}

#[test]
fn a_level_with_errors_is_refused() {
    let home = Home::new();
    let mut user = opens_editor(&home, &[home.level("a.ron", &["....", "....", "....", "B..."])]);
    assert!(user.shares("Copy the code").sees("with errors cannot be shared"));
    assert_eq!(user.clipboard, "");
}

#[test]
fn a_level_that_nobody_has_won_asks_first_until_the_designer_has_won_it() {
    let home = Home::new();
    let mut user = edits_field(&home);
    user.clicks("View").clicks("Difficulty meter").paints(&[(3, 1)]);
    assert!(user.shares("Copy the code").sees("Neither a bot nor you"));
    assert_eq!(user.clicks("Cancel").clipboard, "");
    assert_ne!(user.shares("Copy the code").clicks("Share anyway").clipboard, "");
    user.taps(Key::F5).holds(Key::ArrowUp, 1.5).waits(2.0).taps(Key::Escape);
    assert!(user.shares("Copy the code").sees("The code is copied"));
    assert!(user.paints(&[(4, 1)]).shares("Copy the code").sees("Neither a bot nor you"));
}

#[test]
fn a_campaign_is_exported_with_its_texts_and_unsaved_changes_and_a_friend_unpacks_it() {
    let home = Home::new();
    let files = [home.level("t/a.ron", &FIELD), home.campaign("t/campaign.ron", &["a.ron"])];
    let mut user = opens_editor(&home, &files);
    user.clicks_a(Role::DisclosureTriangle, "Author, description and ending")
        .clicks_a(Role::TextInput, "AUTHOR")
        .types("Ия");
    let painted = user.clicks("a.ron").paints(&[(3, 1)]).level().clone();
    user.waits_for(|user| !user.app().are_bots_busy()).clicks("campaign.ron");
    for (way, file) in
        [("Export a page for any browser…", "t/tour.html"), ("Export a pack (.zip)…", "t/tour.zip")]
    {
        assert!(user.shares(way).taps(Key::Enter).sees("Exported tour."));
        let parcel = Source::file(home.path(file)).open().unwrap();
        assert_eq!(parcel.playable_levels().flatten().unwrap(), std::slice::from_ref(&painted));
        assert!(matches!(parcel, Parcel::Campaign(campaign, _) if campaign.author == "Ия"));
    }

    let other = Home::new();
    other.write("data/levels/tour/a.ron", "mine");
    for file in ["t/tour.zip", "t/tour.html"] {
        let friend = opens_editor(&other, &[home.path(file)]);
        assert!(matches!(friend.app().tab(), Tab::Campaign(_)) && friend.sees("“tour-2”"));
    }
    assert_eq!(fs::read(other.path("data/levels/tour/a.ron")).unwrap(), b"mine");
}
