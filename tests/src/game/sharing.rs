use std::{
    fs,
    path::{Path, PathBuf},
};

use egui::{Event, Key};
use tanchiki::{GameApp, Launch};
use tanchiki_exchange::{Source, code, pack};
use tanchiki_shared::internal::{level::Level, text::Language};
use tanchiki_ui::live_region::LiveRegion;

use super::{OPEN_FIELD, opens_game};
use crate::user::{Home, User, level_text};

fn opens(home: &Home, path: &Path) -> User<GameApp> {
    opens_game(home, Launch::File { path: path.to_owned(), seed: None })
}

/// Each level is named after its file.
fn tour(home: &Home, file: &str, fields: &str, levels: &[&str]) -> PathBuf {
    for name in levels {
        let path = Path::new(file).with_file_name(name);
        home.write(path.to_str().unwrap(), &level_text(&OPEN_FIELD).replace("Trial", name));
    }
    home.write(file, &format!("Campaign(version: 2, {fields}, levels: {levels:?})"))
}

fn packed(home: &Home, campaign: &Path) -> PathBuf {
    let parcel = Source::file(campaign.to_owned()).open().unwrap();
    fs::write(home.path("sent.zip"), pack::write(&parcel).unwrap()).unwrap();
    home.path("sent.zip")
}

#[test]
fn a_pasted_code_is_played_with_its_author_and_a_cut_one_says_so() {
    let level = Level { author: "Ия".into(), ..level_text(&OPEN_FIELD).parse().unwrap() };
    let (code, mut user) = (code::encode(&level).unwrap(), opens_game(&Home::new(), Launch::Menu));
    assert!(user.does([Event::Paste("Tanchiki: good game".into())]).sees("Flag Defence"));
    assert!(user.does([Event::Paste(code[..50].into())]).sees("the code is cut short"));
    assert!(user.taps(Key::Enter).does([Event::Paste(format!("Look: {code}!"))]).sees("By Ия."));
    assert!(user.drives_to_the_finish().sees("Victory!"));
    assert!(user.clicks("Menu").clicks("Back to “Trial”").sees("By Ия."));
}

#[test]
fn progress_follows_a_campaign_that_is_moved_renamed_packed_and_added_to() {
    let home = Home::new();
    let first = tour(&home, "one/c.ron", r#"name: "Tour""#, &["a.ron", "b.ron"]);
    opens(&home, &first).taps(Key::Enter).drives_to_the_finish();
    let second = tour(&home, "two/d.ron", r#"name: "Grand tour""#, &["new.ron", "a.ron", "b.ron"]);
    assert!(opens(&home, &second).sees("1 of 3 won"));
    let mut user = opens(&home, &packed(&home, &second));
    assert!(
        user.sees("1 of 3 won") && user.taps(Key::Enter).drives_to_the_finish().sees("Victory!")
    );
    assert!(opens(&home, &second).sees("2 of 3 won"));

    // Another friend's pack has the same names throughout, and another map.
    home.level("two/new.ron", &["F..#", "....", "....", "B..."]);
    assert!(opens(&home, &packed(&home, &second)).sees("1 of 3 won"));
}

#[test]
fn progress_that_was_stored_by_path_is_carried_over_to_a_pack() {
    let home = Home::new();
    let old =
        tour(&home, "one/c.ron", r#"name: "Tour""#, &["a.ron", "b.ron"]).canonicalize().unwrap();
    let key = format!("file:{}", old.display());
    home.write("data/progress.ron", &format!(r#"(version: 1, content: {{{key:?}: ["b.ron"]}})"#));
    assert!(opens(&home, &packed(&home, &old)).sees("1 of 2 won"));
    fs::remove_dir_all(home.path("one")).unwrap();
    assert!(opens(&home, &home.path("sent.zip")).sees("1 of 2 won"));
}

#[test]
fn a_player_sees_a_campaigns_author_and_description_and_at_last_its_ending() {
    let home = Home::new();
    let fields = r#"name: "Tour", author: "Ия", description: "Go north", ending: "Home at last""#;
    let mut user = opens(&home, &tour(&home, "c.ron", fields, &["a.ron"]));
    assert!(user.sees("By Ия.") && user.sees("Go north") && !user.sees("Home at last"));
    assert!(user.taps(Key::Enter).drives_to_the_finish().sees("Home at last"));
    assert!(user.taps(Key::Enter).sees("Home at last") && user.sees("You have won every level"));
}

struct LastTree(Option<egui::accesskit::TreeUpdate>);

impl egui::Plugin for LastTree {
    fn debug_name(&self) -> &'static str {
        "last tree"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        self.0.clone_from(&output.platform_output.accesskit_update);
    }
}

#[test]
fn a_live_region_gets_the_focused_control_and_each_cards_title_once() {
    let (home, mut region, mut said) = (Home::new(), LiveRegion::default(), Vec::new());
    let path = home.level("a.ron", &OPEN_FIELD);
    let mut user = opens_game(&home, Launch::Menu);
    user.window.ctx.add_plugin(LastTree(None));
    let mut listen = |user: &mut User<GameApp>| {
        for _ in 0..4 {
            let tree = user.frame(0.0, []).window.ctx.with_plugin(|it: &mut LastTree| it.0.take());
            said.extend(region.follow(&tree.flatten().unwrap(), Language::English));
        }
    };
    listen(&mut user);
    listen(user.drops(path));
    listen(user.drives_to_the_finish());
    let openings = ["Tanchiki's main menu", "Trial. Drive from", "Victory!", "Next round, button"];
    assert_eq!(said.len(), openings.len(), "{said:?}");
    assert!(said.iter().zip(openings).all(|(text, opening)| text.starts_with(opening)), "{said:?}");
}
