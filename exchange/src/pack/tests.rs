use tanchiki_shared::internal::{
    games::GameKind,
    level::{Level, MOST_BYTES},
    map::USUAL_SIZE,
};

use super::*;

fn level(name: &str) -> String {
    Level::new(name.into(), GameKind::Tanchiki.blank(USUAL_SIZE).unwrap()).to_ron().unwrap()
}

fn campaign(levels: &[&str]) -> String {
    format!(r#"Campaign(version: 1, name: "Tour", levels: {levels:?})"#)
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let files: Vec<File> =
        files.iter().map(|(name, text)| (name.into(), text.as_bytes().into())).collect();
    zipped(&files).unwrap()
}

/// The names of a pack's levels.
fn opened(zip: &[u8]) -> Result<Vec<String>, String> {
    let levels =
        read(zip, Path::new("a.zip")).and_then(|parcel| parcel.playable_levels().flatten());
    Ok(levels.map_err(|cause| cause.to_string())?.into_iter().map(|level| level.name).collect())
}

#[test]
fn the_clutter_that_zip_programs_add_makes_no_difference() {
    let (tour, one, two) = (campaign(&["1.ron", "act/бой.ron"]), level("one"), level("two"));
    for [own, first, second] in [
        ["campaign.ron", "1.ron", "act/бой.ron"],
        ["My tour/campaign.ron", "My tour/1.ron", "My tour/act/бой.ron"],
        [r"tour\tour.ron", r"tour\1.RON", r"tour\act\бой.ron"],
        ["./campaign.ron", "./1.ron", "./act/бои\u{306}.ron"],
    ] {
        let zip = zip_of(&[
            ("__MACOSX/._campaign.ron", "\0\u{5}"),
            ("._1.ron", "\0\u{5}"),
            ("notes.txt", "to do"),
            ("backup 12:30.ron", ""),
            ("spare.ron", "Level("),
            (second, &two),
            (own, &tour),
            (first, &one),
        ]);
        assert_eq!(opened(&zip).unwrap(), ["one", "two"], "{own}");
    }
}

#[test]
fn names_that_russian_windows_wrote_in_its_code_page_are_found() {
    let mut zip =
        zip_of(&[("QQ/campaign.ron", &campaign(&["яя.ron"])), ("QQ/QQ.ron", &level("one"))]);
    for start in 0..zip.len() - 3 {
        if matches!(zip[start..start + 3], [b'Q', b'Q', b'/' | b'.']) {
            zip[start..start + 2].fill(0xef);
        }
    }
    assert_eq!(opened(&zip).unwrap(), ["one"]);
}

#[test]
fn a_level_that_has_the_usual_name_of_a_campaign_is_packed_and_read_back() {
    let zip =
        zip_of(&[("tour.ron", &campaign(&["campaign.ron"])), ("campaign.ron", &level("one"))]);
    let again = write(&read(&zip, Path::new("a.zip")).unwrap()).unwrap();
    assert_eq!(opened(&again).unwrap(), ["one"]);
}

#[test]
fn a_level_is_found_whatever_its_extension_and_is_never_another_pack() {
    let inner = zip_of(&[("a.ron", &level("inner"))]);
    let outer = [
        ("campaign.ron", campaign(&["a.txt", "b.ron"]).into_bytes()),
        ("a.txt", level("one").into_bytes()),
        ("b.ron", inner),
    ];
    let zip = zipped(&outer.map(|(name, bytes)| (name.into(), bytes.into()))).unwrap();
    let Ok(Parcel::Campaign(_, levels)) = read(&zip, Path::new("a.zip")) else { panic!() };
    assert!(levels[0].level().is_ok() && levels[1].level().is_err());
}

#[test]
fn a_bad_pack_is_refused_with_its_cause() {
    let (tour, one) = (campaign(&["1.ron"]), level("one"));
    let whole = zip_of(&[("campaign.ron", &tour), ("1.ron", &one)]);
    let (largest, names) = (" ".repeat(MOST_BYTES), (0..5001).map(|nth| format!("{nth}.ron")));
    let names: Vec<_> = names.collect();
    let many =
        |count, text| zip_of(&names[..count].iter().map(|it| (&**it, text)).collect::<Vec<_>>());
    let spellings: Vec<_> =
        (0..17).map(|nth| format!("{nth:05b}").replace('0', "a").replace('1', "A")).collect();
    let twins = campaign(&spellings.iter().map(String::as_str).collect::<Vec<_>>());
    let mut bzipped = zip_of(&[("a.ron", &one)]);
    let directory = bzipped.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    (bzipped[8], bzipped[directory + 10]) = (12, 12);
    for (zip, cause) in [
        (zip_of(&[("campaign.ron", &twins), ("aaaaa", &largest)]), "64 MiB when unpacked"),
        (bzipped, "unusual method"),
        (whole[..whole.len() / 2].to_vec(), "cut short"),
        (zip_of(&[("campaign.ron", &tour)]), "lacks the campaign's level “1.ron”"),
        (zip_of(&[("campaign.ron", "Campaign("), ("1.ron", &one)]), "campaign.ron: line 1"),
        (zip_of(&[("campaign.ron", &tour), ("../1.ron", &one)]), "outside"),
        (zip_of(&[("campaign.ron", &campaign(&["../1.ron"]))]), "outside"),
        (zip_of(&[("a/campaign.ron", &tour), ("b/campaign.ron", &tour)]), "more than one"),
        (zip_of(&[("1.ron", &one), ("2.ron", &one)]), "neither a campaign"),
        (zip_of(&[("1.ron", &format!("{largest} "))]), "1.ron: the file is larger"),
        (many(17, &largest), "64 MiB when unpacked"),
        (many(5001, ""), "at most 5000 files"),
        (vec![0; 33 << 20], "at most 32 MiB"),
    ] {
        let refusal = opened(&zip).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
