use std::collections::BTreeSet;

use tanchiki_levels::{CAMPAIGNS, LEVELS};
use tanchiki_platform::files::level_files;
use tanchiki_shared::{
    Outcome,
    internal::{
        game::Game,
        games::{
            Design, GameKind, TileGame, flag,
            objects::{Duty, Thing},
            towers,
        },
        level::Level,
        playtest::{Ending, Skill, Trial},
        script::Script,
        text::Language,
        tuning::Review,
    },
};
use tanchiki_ui::storage::{LevelSource, Opened};

#[test]
fn every_shipped_level_has_no_problems_and_the_expert_mostly_wins_it() {
    for shipped in LEVELS {
        let (file, level) = (shipped.file, shipped.text.parse::<Level>().unwrap());
        assert_eq!(level.problems(), [], "{file}");
        assert_eq!(level.to_ron().unwrap(), shipped.text, "{file} is not as the editor saves it");
        let trial = Trial { skill: Skill::Expert, games: 10, ..Trial::USUAL };
        let report = level.design.playtest(&trial, &()).unwrap();
        assert!(report.count(Ending::Won) >= 7, "{file}");
        assert_eq!(report.count(Ending::TimedOut), 0, "{file}");
        let idle = [
            level.flag().map(left_alone::<flag::World>),
            level.towers().map(left_alone::<towers::World>),
        ];
        assert!(idle.into_iter().flatten().all(|outcome| outcome == Outcome::Lost), "{file}");
    }
}

fn levels_of(game: GameKind) -> impl Iterator<Item = Level> {
    LEVELS
        .iter()
        .map(|it| it.text.parse::<Level>().unwrap())
        .filter(move |it| it.design.kind() == game)
}

fn things_of(level: &Level) -> Vec<Thing> {
    let Design::Tiles(mut design) = level.design.clone() else { return Vec::new() };
    design.objects_mut().into_iter().flatten().map(|object| object.thing.clone()).collect()
}

#[test]
fn each_campaign_is_long_in_winning_play_and_no_level_is_won_blindly_or_by_a_short_cut() {
    for (game, minutes) in GameKind::ALL.into_iter().zip([20, 20, 30, 8]) {
        let mut seconds = 0;
        for level in levels_of(game) {
            let trial = Trial { games: 20, ..Trial::USUAL };
            let report = level.design.playtest(&trial, &()).unwrap();
            assert!(level.par.is_some(), "{} offers no third star", level.name);
            seconds += report.median_win_seconds().unwrap();
            let findings = Review { design: &level.design, reports: &[(trial, &report)] }
                .findings(&())
                .unwrap();
            // In so few games these can come by chance.
            let is_chancy = |code| ["idle-enemy", "idle-area", "wave-spike"].contains(&code);
            assert!(findings.iter().all(|it| is_chancy(it.message.id())), "{findings:?}");
        }
        assert!(seconds >= minutes * 60, "{game:?}: {seconds} s");
    }
}

#[test]
fn the_tank_campaigns_show_every_tile_object_duty_goal_and_kind_of_attacker() {
    let levels: Vec<_> =
        [GameKind::Tanchiki, GameKind::Flag].into_iter().flat_map(levels_of).collect();
    let things: Vec<_> = levels.iter().flat_map(things_of).collect();
    let tiles: Vec<_> = levels.iter().flat_map(|level| level.map().unwrap().values()).collect();
    for tile in [TileGame::Tanchiki, TileGame::Flag].into_iter().flat_map(TileGame::tiles) {
        assert!(tile.is_tank() || tiles.contains(&tile), "{tile:?}");
    }
    for kind in Thing::kinds() {
        assert!(things.iter().any(|it| it.name() == kind.name()), "{kind:?}");
    }
    for duty in Duty::ALL {
        assert!(
            things
                .iter()
                .any(|it| matches!(it, Thing::Tank(tank) if tank.duty.name() == duty.name())),
            "{duty:?}"
        );
    }
    let words = "DestroyAll Unseen Within Shield Clock Grenade Gun Shovel Plain Fast Gunner Heavy";
    for word in words.split(' ').chain(["players: 2"]) {
        assert!(LEVELS.iter().any(|level| level.text.contains(word)), "{word}");
    }
}

fn left_alone<G: Game>(setup: &G::Setup) -> Outcome {
    let mut world = G::start(setup, 0).unwrap();
    "wait:900".parse::<Script<G>>().unwrap().play(&mut world);
    world.outcome()
}

#[test]
fn every_level_file_is_shipped_in_its_games_campaign() {
    let mut members = BTreeSet::new();
    for ((game, shipped), least) in GameKind::ALL.into_iter().zip(&CAMPAIGNS).zip([20, 12, 8, 4]) {
        let place = LevelSource::shipped_campaign(game);
        let Ok(Opened::Campaign(campaign, sources)) = place.read(Language::English) else {
            panic!()
        };
        assert!(campaign.levels.len() >= least && campaign.to_ron().unwrap() == shipped.text);
        assert_eq!(sources.len(), campaign.levels.len());
        for (path, source) in campaign.levels.into_iter().zip(sources) {
            assert_eq!(source.read_level(Language::English).unwrap().design.kind(), game);
            members.insert(path);
        }
    }
    let files = level_files(concat!(env!("CARGO_MANIFEST_DIR"), "/../levels").as_ref());
    assert_eq!((members.len(), files.len()), (LEVELS.len(), LEVELS.len() + CAMPAIGNS.len()));
}

#[test]
fn every_shipped_level_is_named_and_described_in_both_languages() {
    for shipped in LEVELS {
        for (language, letters) in [(Language::English, 'a'..='z'), (Language::Russian, 'а'..='я')]
        {
            let level = LevelSource::Shipped(shipped).read_level(language).unwrap();
            let is_in_language = |text: &str| text.contains(|letter| letters.contains(&letter));
            assert!(
                is_in_language(&level.name)
                    && is_in_language(&level.description)
                    && things_of(&level)
                        .iter()
                        .all(|it| !matches!(it, Thing::Sign { text } if !is_in_language(text))),
                "{}",
                shipped.file
            );
        }
    }
}

#[test]
fn every_level_and_campaign_survives_a_page_a_pack_and_a_code_unchanged() {
    use tanchiki_exchange::{Parcel, Source, code, pack, page::Page};

    let player = || Page::new(include_str!("../../web/page/page.html").to_owned()).unwrap();
    for shipped in CAMPAIGNS.iter().chain(LEVELS) {
        let path = crate::sources::folder("levels").join(shipped.file);
        let parcel = Source::file(path.clone()).open().unwrap();
        let page = player().playing(&parcel).unwrap().as_bytes().to_vec();
        // As a mail program or a Windows editor may leave it.
        let mailed = format!("\u{feff}{}", String::from_utf8_lossy(&page).replace('\n', "\r\n"));
        let mut forms = vec![pack::write(&parcel).unwrap(), page, mailed.into_bytes()];
        if let Parcel::Level(level) = &parcel {
            forms.push(code::encode(level).unwrap().into_bytes());
        }
        for bytes in forms {
            let back = Source::held("sent".into(), bytes).open().unwrap();
            let files = back.files(&path).unwrap();
            assert_eq!(
                files.len(),
                parcel.playable_levels().flatten().unwrap().len()
                    + usize::from(shipped.file.starts_with("campaign-"))
            );
            for (file, bytes) in files {
                assert!(*bytes == std::fs::read(&file).unwrap(), "{}", file.display());
            }
        }
    }
}
