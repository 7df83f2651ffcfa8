use std::fs;

use super::{Folder, WALLED};

const PLAYER: &str = include_str!("../../../web/page/page.html");
const TOUR: &str = r#"Campaign(version: 2, name: "Tour", author: "A", levels: ["a.ron", "b.ron"])"#;

fn with_tour() -> Folder {
    let commented = format!("// Mine\n{WALLED}");
    Folder::with(&[
        ("a.ron", WALLED),
        ("b.ron", &commented),
        ("tour.ron", TOUR),
        ("index.html", PLAYER),
    ])
}

#[test]
fn a_code_or_a_link_stands_wherever_a_file_does() {
    let folder = with_tour();
    let code = folder.run("share a.ron");
    let link = folder.run("share a.ron --site https://example.org/t/").out;
    assert_eq!((code.status, &*code.err), (0, ""));
    assert_eq!(link, format!("https://example.org/t/#{}", code.out));
    fs::write(folder.0.path().join("chat.txt"), format!("Try it (really): {link}")).unwrap();
    assert_eq!(folder.run("convert a.ron clean.ron").status, 0);
    for given in [code.out.trim(), link.trim(), "chat.txt"] {
        assert_eq!(folder.run(&format!("check {given} --json")).json()[0]["name"], "Walled");
        assert_eq!(folder.run(&format!("playtest {given} --games 1")).status, 0);
        assert_eq!(folder.run(&format!("run {given} --keys wait:0.1 --expect playing")).status, 0);
        assert_eq!(folder.run(&format!("share {given}")).out, code.out);
        assert_eq!(folder.run(&format!("convert {given} back.ron --force")).status, 0);
        assert_eq!(folder.read("back.ron"), folder.read("clean.ron"));
    }
}

#[test]
fn a_campaign_goes_through_a_page_and_a_pack_with_its_levels_as_they_were() {
    let folder = with_tour();
    for call in [
        "convert tour.ron t.html --player index.html",
        "convert t.html t.zip",
        "convert a.ron one.zip",
        "convert one.zip other/a.ron",
        "convert t.zip new/deep/campaign.ron",
        "check t.html t.zip new/deep/campaign.ron",
    ] {
        let ran = folder.run(call);
        assert_eq!((ran.status, &*ran.err), (0, ""), "{call}");
    }
    assert_eq!(folder.read("new/deep/b.ron"), folder.read("b.ron"));
    assert!(
        String::from_utf8(folder.read("new/deep/campaign.ron")).unwrap().contains("author: \"A\"")
    );
    let second = &folder.run("check t.zip --json").json()[1];
    assert_eq!([&second["file"], &second["campaign"]], ["t.zip/b.ron", "t.zip"]);
}

#[test]
fn unpacking_replaces_no_other_level_unless_it_is_forced() {
    let folder = with_tour();
    folder.run("convert tour.ron t.zip");
    fs::remove_file(folder.0.path().join("a.ron")).unwrap();
    fs::write(folder.0.path().join("b.ron"), "mine").unwrap();
    let refused = folder.run("convert t.zip campaign.ron");
    assert!(refused.status == 2 && refused.err.contains("b.ron: already exists"));
    assert!(!folder.0.path().join("a.ron").exists() && folder.read("b.ron") == b"mine");
    assert_eq!(folder.run("convert t.zip campaign.ron --force").status, 0);
    assert_eq!(folder.run("check campaign.ron").status, 0);
}

#[test]
fn a_name_stays_text_in_a_page() {
    let name = "</title></script><script>alert(1)</script><!-- id='tanchiki-pack'>";
    let folder =
        Folder::with(&[("a.ron", &WALLED.replace("Walled", name)), ("index.html", PLAYER)]);
    assert_eq!(folder.run("convert a.ron a.html --player index.html").status, 0);
    let page = String::from_utf8(folder.read("a.html")).unwrap();
    assert_eq!(page.matches('<').count(), PLAYER.matches('<').count());
    assert_eq!(folder.run("check a.html --json").json()[0]["name"], name);
}

#[test]
fn a_level_with_errors_is_not_shared_and_one_that_no_bot_wins_is_warned_of() {
    let folder = with_tour();
    fs::write(folder.0.path().join("b.ron"), WALLED.replace('%', "#")).unwrap();
    for call in
        ["share b.ron", "convert b.ron o.zip", "convert tour.ron o.html --player index.html"]
    {
        let ran = folder.run(call);
        assert!(ran.status == 1 && ran.out.is_empty(), "{call}");
        assert!(ran.err.contains("b.ron: a level with errors cannot be shared"), "{}", ran.err);
    }
    assert!(!folder.0.path().join("o.zip").exists() && !folder.0.path().join("o.html").exists());

    let hopeless = r#"Level(version: 1, name: "Lost", game: Flag(map: ["EP..............", "................", "................", "...............B"]))"#;
    fs::write(folder.0.path().join("b.ron"), hopeless).unwrap();
    let ran = folder.run("share b.ron");
    assert!(
        ran.status == 0 && ran.err.contains("warning: the expert bot has not won “Lost”"),
        "{}",
        ran.err
    );
}

#[test]
fn what_is_cut_short_or_not_ours_is_refused_with_its_cause() {
    let folder = with_tour();
    folder.run("convert a.ron a.html --player index.html");
    let (page, code) = (folder.read("a.html"), folder.run("share a.ron").out);
    fs::write(folder.0.path().join("cut.html"), &page[..page.len() - 100]).unwrap();
    fs::write(folder.0.path().join("gap.ron"), TOUR.replace("b.ron", "c.ron")).unwrap();
    fs::write(folder.0.path().join("other.html"), "<html></html>").unwrap();
    fs::File::create(folder.0.path().join("huge.html")).unwrap().set_len(2 << 30).unwrap();
    for (call, cause) in [
        ("check cut.html", "cut short"),
        ("check other.html", "not made by Tanchiki"),
        ("check index.html", "no level in it"),
        ("check huge.html", "at most 64 MiB"),
        ("convert a.ron b.html --player other.html", "other.html: this page was not made"),
        (&format!("check {}", &code[..60]), "the code is cut short"),
        ("check https://example.org/a.ron", "never fetched"),
        ("convert gap.ron gap.zip", "no such file"),
        ("share tour.ron", "a code holds one level"),
        ("convert tour.ron a.png", "is a campaign"),
    ] {
        let ran = folder.run(call);
        assert!(ran.status == 2 && ran.err.contains(cause), "{call}: {}", ran.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_installed_page_is_found_and_else_the_way_to_get_one_is_told() {
    let folder = with_tour();
    let (root, program) = (folder.0.path(), folder.0.path().join("bin/tanchiki-level"));
    fs::create_dir(root.join("bin")).unwrap();
    // A copy that this process has just written could be busy in a process that another test is starting.
    let source = assert_cmd::cargo::cargo_bin!("tanchiki-level");
    assert!(std::process::Command::new("cp").arg(source).arg(&program).status().unwrap().success());
    let convert = || {
        let mut command = assert_cmd::Command::new(&program);
        command
            .args(["convert", "a.ron", "a.html", "--force"])
            .env("XDG_DATA_HOME", root.join("data"));
        String::from_utf8(command.current_dir(root).output().unwrap().stderr).unwrap()
    };
    for place in ["web", "share/tanchiki", "data/tanchiki"].map(|place| root.join(place)) {
        assert!(convert().contains("cargo xtask web"));
        fs::create_dir_all(&place).unwrap();
        fs::write(place.join("index.html"), PLAYER).unwrap();
        assert_eq!(convert(), "");
        fs::remove_dir_all(place).unwrap();
    }
}
