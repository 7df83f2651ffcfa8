//! What users stored with a release must open in every later one. The samples never change.

use std::{fs, path::PathBuf};

use egui::Key;
use tanchiki::{Launch, play::record_name};
use tanchiki_editor::{
    document::{FileMark, Leftovers},
    documents::tile_map::tools::Stamp,
};
use tanchiki_exchange::{
    Parcel, Source,
    import::{Drawing, Legend},
    tmx::export,
};
use tanchiki_platform::files::{read_contents, read_level};
use tanchiki_shared::{
    Outcome,
    internal::{
        games::{
            Design, GameKind,
            battlefield::Players,
            flag::Limits,
            objects::PickupKind,
            ring::{BotCareer, Driver, Make, Point, Thing, World},
            tanchiki::{Goals, Pace},
        },
        level::{Contents, LevelPath},
        playtest::Skill,
        runs::Allowance,
        script::Script,
        text::Language,
        units::Ticks,
    },
};
use tanchiki_ui::storage::{
    Action, Bearings, CareerFile, Fingerprint, KeptStamps, Record, RingAction, Save, Settings,
    Star, Stored, Theme, Voice, Volumes,
};

use crate::{editor::opens_editor, game::opens_game, user::Home};

fn sample(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "frozen", name].iter().collect()
}

/// A home with these files of the sample profile.
fn home_with(files: &[&str]) -> Home {
    let home = Home::new();
    for file in files {
        home.write(file, &fs::read_to_string(sample("profile-1").join(file)).unwrap());
    }
    home
}

/// The rules that a level sets.
fn own_numbers(design: &Design) -> String {
    let numbers: Vec<String> =
        design.rules().lines().iter().filter_map(|rule| Some(rule.own?.to_string())).collect();
    numbers.join(" ")
}

#[test]
fn a_level_of_format_1_opens_whole() {
    let level = read_level(&sample("level-1.ron")).unwrap();
    assert_eq!(
        [&level.name, &level.author, &level.description],
        [
            "<Бой> & \"friends\"",
            "  Tanchiki's makers ]]> ",
            "Two lines,\r\n\twith a tab, a \\ and \u{1}."
        ]
    );
    assert_eq!(level.seed, Some(u64::MAX));
    let setup = level.tanchiki().unwrap();
    assert_eq!(setup.map.to_rows(), ["..:...F.", ".%%#..W.", ".&.=X.%R", "B...B..."]);
    assert_eq!(setup.tuning.pace, Pace::Arcade);
    let rules = setup.tuning.rules();
    let numbers: Vec<String> =
        setup.tuning.overrides.iter().map(|(field, _)| (field.get)(&rules).to_string()).collect();
    assert_eq!(
        numbers.join(" "),
        "5 100 0.25 1.5 0.1 12 150 4 10 300 2 50 3 60 1 4 1 0.5 30 2 2 2 20 3 1 10"
    );
}

#[test]
fn a_flag_level_of_format_1_opens_whole() {
    let design = read_level(&sample("level-1-flag.ron")).unwrap().design;
    assert_eq!(design.kind(), GameKind::Flag);
    assert_eq!(
        read_level(&sample("level-1-flag.ron")).unwrap().map().unwrap().to_rows(),
        ["E..:..&E", ".%#..=X.", "........", ".B.P.B.."]
    );
    assert_eq!(
        own_numbers(&design),
        "5 100 0.25 1.5 0.1 12 300 40 9 30 6 2.5 0.5 70 3 2 0.2 60 200"
    );
}

#[test]
fn a_towers_level_of_format_1_opens_whole_and_survives_tiled() {
    let level = read_level(&sample("level-1-towers.ron")).unwrap();
    assert_eq!(level.map().unwrap().to_rows(), ["E+++++:&", ".%#..+X=", "E++++++F", "........"]);
    let waves = &level.towers().unwrap().waves;
    let groups = waves.iter().flat_map(|wave| &wave.0).map(|group| {
        (
            group.kind.name(),
            group.count,
            group.spacing.0,
            group.health.0,
            group.entry.map(|cell| cell.row),
        )
    });
    assert!(
        waves.len() == 2
            && groups.eq([
                ("Walker", 8, 60, 100, None),
                ("Runner", 2000, 0, 1, Some(2)),
                ("Brute", 1, 21, 130, None),
                ("Giant", 2, 36_000, 100_000, Some(0)),
            ])
    );
    assert_eq!(
        own_numbers(&level.design),
        "6 401 61 21 3 101 201 61 81 11 71 96 2 111 26 191 11 6 56 3 81 31 66 51 6 171 \
         4 51 41 106 51 11 11 1.4 2 1.7 101 301 8 21 201 11 26 801 6 61 2001 4 151"
    );

    let home = Home::new();
    export(&level, &home.path("a.tmx"), false).unwrap();
    let map = Drawing::read(&home.path("a.tmx")).unwrap();
    assert_eq!(map.import(&Legend::default()).level, level);
}

#[test]
fn a_ring_level_of_format_1_opens_whole() {
    let level = read_level(&sample("level-1-ring.ron")).unwrap();
    let setup = level.ring().unwrap();
    assert_eq!((setup.number, setup.objects.len(), setup.bonuses.len()), (170, 5, 12));
    let Thing::Tank(crew) = &setup.objects[1].thing else { panic!() };
    assert_eq!((crew.driver, crew.traits.len(), setup.objects[1].at.x), (Driver::Ace, 4, 2300.0));
    assert_eq!(
        own_numbers(&level.design),
        "2 1 99 99 99 1 1 5001 4 201 17 61 501 1001 7 1001 31 4001 11 6 11 21 4 46 1.5 1.2 201 \
         601 51 401 3 10001 4 31 11 6 101 7 7 51 6 3 16 101 201 4 11 9 21 101 5 2 11 26 1001 5 \
         8 13 26 5 251 551 7 4 1.4 41 16 11 31 6 10001 4001 181 99 26 1001 1001 3 4 6 6 4 101 \
         61 61 46 13 351 101 601 46 901 46 31 31 91 10 4 301 11"
    );
}

#[test]
fn a_level_of_format_2_opens_whole_from_its_file_and_from_tiled() {
    let level = read_level(&sample("level-2.ron")).unwrap();
    let (setup, text) =
        (level.tanchiki().unwrap(), fs::read_to_string(sample("level-2.ron")).unwrap());
    assert_eq!((level.par, setup.players), (Some(Ticks::from_seconds(41.0)), Players::Two));
    assert_eq!(setup.map.to_rows()[2..4], [".....~~__>..", "..#......^v<"]);
    assert_eq!(setup.objects.len(), 19);
    assert!(setup.objects.iter().all(|object| text.contains(&object.to_ron().unwrap())));
    assert_eq!(
        setup.goals,
        Goals { destroy_all: true, unseen: true, within: Some(Ticks::from_seconds(90.0)) }
    );
    assert_eq!(own_numbers(&level.design), "0 5 11 9 170 50");
    let map = Drawing::read(&sample("export-2.tmx")).unwrap();
    assert_eq!(map.import(&Legend::default()).level, level);
}

#[test]
fn a_flag_level_of_format_2_opens_whole() {
    let level = read_level(&sample("level-2-flag.ron")).unwrap();
    let waves = &level.flag().unwrap().waves;
    let groups = waves.iter().flat_map(|wave| &wave.0).map(|it| {
        (
            it.kind.name(),
            it.count,
            it.spacing,
            it.entry.map(|cell| cell.row),
            it.carries.map(PickupKind::name),
        )
    });
    assert!(
        waves.len() == 2
            && groups.eq([
                ("Plain", 2, None, None, None),
                ("Fast", 4, None, Some(0), Some("Gun")),
                ("Gunner", 1, Some(Ticks(30)), None, None),
                ("Heavy", 3, None, None, Some("Shovel")),
            ])
    );
    assert_eq!(own_numbers(&level.design), "5 180 4 11 9 170 50 21");
}

#[test]
fn a_campaign_of_format_1_opens_whole() {
    let Ok(Contents::Campaign(campaign)) = read_contents(&sample("campaign-1.ron")) else {
        panic!()
    };
    assert_eq!(campaign.name, "Путь & \"friends\"");
    assert!(
        campaign.levels.iter().map(LevelPath::as_str).eq(["level-1.ron", "second act/бой 2.ron"])
    );
}

#[test]
fn a_campaign_of_format_2_opens_whole_from_its_file_a_pack_and_a_page() {
    for file in ["campaign-2.ron", "pack-1.zip", "page-1.html"] {
        let Ok(Parcel::Campaign(campaign, levels)) = Source::file(sample(file)).open() else {
            panic!()
        };
        assert_eq!(
            [campaign.name, campaign.author, campaign.description, campaign.ending],
            [
                "Путь </script> & \"friends\"",
                "Tanchiki's makers",
                "Two lines,\nthe second with a \\.",
                "Конец"
            ]
        );
        if file != "campaign-2.ron" {
            let names = levels.iter().map(|level| level.level().unwrap().name);
            assert!(names.eq(["First contact", "Orchard lane"]));
        }
    }
}

#[test]
fn a_code_of_format_1_opens_whole() {
    assert_eq!(Source::file(sample("code-1.txt")).level(), read_level(&sample("level-1.ron")));
}

/// Progress is stored by them.
#[test]
fn the_fingerprints_of_stored_levels_never_change() {
    let files = ["level-1.ron", "level-1-flag.ron", "level-1-towers.ron", "level-1-ring.ron"];
    let prints = files.map(|file| Fingerprint::of(&read_level(&sample(file)).unwrap()).unwrap());
    assert_eq!(prints.map(|it| it.to_string()), ["7722c9af", "26f5397a", "9be0419f", "a14a5747"]);
}

#[test]
fn progress_of_format_1_opens_whole() {
    let home = home_with(&["data/progress.ron", "data/records.ron"]);
    let level = LevelPath::new("second act/02.ron").unwrap();
    assert!(home.profile().has_won("file:/levels/tour/campaign.ron", &level));
    let mut user = opens_game(&home, Launch::Menu);
    assert!(
        user.clicks("Flag Defence campaign").sees("2 of 14 won")
            && user.sees("Record: 1:01 (old map)")
    );
    let moat = record_name(GameKind::Flag, Players::One, "campaign:shipped:the-moat.ron");
    assert!(home.profile().offer_record(&moat, Record::Seconds(130.0)));
    assert_eq!(home.profile().record(&moat), Some(Record::Seconds(130.0)));
}

#[test]
fn stars_wins_by_fingerprint_records_of_format_2_and_the_musics_volume_open_whole() {
    let home = Home::new();
    for (file, name) in [
        ("data/progress.ron", "progress-1-stars.ron"),
        ("data/records.ron", "records-2.ron"),
        ("config/settings.ron", "settings-2-music.ron"),
    ] {
        home.write(file, &fs::read_to_string(sample(name)).unwrap());
    }
    let (profile, level) = (home.profile(), read_level(&sample("level-1.ron")).unwrap());
    assert!(profile.has_won_anywhere(&Fingerprint::of(&level).unwrap()));
    assert_eq!(
        profile.record(&record_name(GameKind::Towers, Players::One, "generated:endless")),
        Some(Record::Waves(23))
    );
    let Settings { volumes, site, .. } = profile.settings();
    assert_eq!((volumes.music, site.as_str()), (15, "https://example.org/tanchiki/"));
    assert_eq!(profile.stars("campaign:shipped:first-contact.ron", true), Star::ALL);
    assert!(opens_game(&home, Launch::Menu).clicks("Tanchiki campaign").sees("Record: 0:31"));
}

#[test]
fn a_career_of_format_1_opens_whole_and_goes_on() {
    let home = home_with(&["data/career.ron"]);
    let Save { career, level } = CareerFile::of(&home.profile().folders).open().save.unwrap();
    let mut world = level.unwrap();
    assert_eq!((career.number(), world.enemies().len(), world.shells().len()), (10, 2, 2));
    assert_eq!(world.player().at.rounded(), Point { x: 3122.0, y: 3975.0 });
    let before = world.equipment().points;
    "wait:2".parse::<Script<World>>().unwrap().play(&mut world);
    assert!(world.equipment().points > before, "the shell that was in the air has hit");
    let mut bot = BotCareer::new(career, Skill::Expert, 1);
    assert_eq!([bot.finish(world).outcome, bot.next().unwrap().outcome], [Outcome::Won; 2]);
}

#[test]
fn an_earlier_career_of_format_1_opens_with_every_kind_of_enemy_and_the_gunner_out() {
    let home = home_with(&["data/career-earlier.ron"]);
    let Save { career, level } = CareerFile::of(&home.profile().folders).open().save.unwrap();
    let world = level.unwrap();
    let makes: Vec<_> = world.enemies().iter().map(|enemy| enemy.make).collect();
    assert_eq!(makes, [Make::SecondAttempt, Make::Offspring(11), Make::Fortress]);
    assert_eq!(world.enemies()[0].crew.traits.len(), 4);
    assert_eq!(world.gunner(), Some(Point { x: 3125.0, y: 3980.0 }));
    assert_ne!(BotCareer::new(career, Skill::Expert, 1).finish(world).outcome, Outcome::Playing);
}

#[test]
fn an_exported_map_comes_back_whole() {
    let level = Drawing::read(&sample("export-1.tmx")).unwrap().import(&Legend::default()).level;
    assert_eq!(level.map().unwrap().to_rows(), [".%#=", "X&:B", "FPEW", "R+.."]);
    assert_eq!(
        (&*level.name, level.tanchiki().unwrap().tuning.rules().lives),
        ("Every <tile> & Ё", 5)
    );
}

#[test]
fn a_profile_of_format_1_opens_whole() {
    let home = home_with(&[
        "config/settings.ron",
        "data/records.ron",
        "data/recent.ron",
        "data/recovery/1-1/000001.ron",
    ]);
    let profile = home.profile();
    let settings = profile.settings();
    assert_eq!(
        (
            settings.language,
            settings.theme,
            settings.scale,
            settings.game_speed,
            settings.shake_and_flashes,
            settings.pace
        ),
        (Some(Language::Russian), Theme::Light, 125, 4, false, Pace::Arcade)
    );
    assert_eq!(
        (settings.players, settings.volumes, settings.frame_rate, settings.limits),
        (
            Players::Two,
            Volumes { overall: 50, effects: 95, engines: 0, speech: 35, ..Volumes::default() },
            Some(10),
            Limits { lives: Some(9), enemies: Some(40) }
        )
    );
    assert_eq!((settings.voice, settings.speech_rate), (Voice::ScreenReader, 70));
    assert_eq!(
        [Key::J, Key::ShiftRight, Key::ArrowDown].map(|key| settings.keys.meaning(key).unwrap()),
        [(0, Action::Left), (0, Action::Boost), (1, Action::Down)]
    );
    assert_eq!(
        [
            (GameKind::Flag, Players::Two, "shipped:two-gates.ron"),
            (GameKind::Tanchiki, Players::One, "file:/levels/maze.ron"),
            (GameKind::Tanchiki, Players::One, "generated:Arcade"),
            (GameKind::Towers, Players::Two, "generated"),
            (GameKind::Ring, Players::One, "level:3")
        ]
        .map(|(game, players, place)| profile.record(&record_name(game, players, place)).unwrap()),
        [
            Record::SecondsOnOldMap(95.5),
            Record::Rounds(1),
            Record::Rounds(7),
            Record::Lives(4),
            Record::Seconds(200.0)
        ]
    );

    let ring_keys: String =
        RingAction::all().map(|action| settings.ring_keys.key(action).name()).collect();
    assert_eq!(ring_keys, "ABCDEFGQHIJKLMNORSTUVWX");

    let leftovers = Leftovers::claim(&home.path("data/recovery"));
    let snapshot = &leftovers.snapshots[0];
    assert_eq!(
        (snapshot.contents.name(), &snapshot.file),
        ("Maze", &Some(FileMark { path: "/levels/maze.ron".into(), crc32: 1234 }))
    );

    home.profile().change_settings(|settings| settings.scale = 100);
    assert!(opens_editor(&home, &[]).clicks("Файл").clicks("Недавние файлы").sees("maze.ron"));
}

#[test]
fn stamps_of_format_1_open_whole() {
    let home = Home::new();
    home.write("data/stamps.ron", &fs::read_to_string(sample("stamps-1.ron")).unwrap());
    let (stamps, trouble) = Stored::<KeptStamps>::open(home.path("data/stamps.ron"));
    let stamp = Stamp::from_text(&stamps.0["Пост"]).unwrap();
    assert_eq!((trouble, &stamp.to_exact_text()), (None, &stamps.0["Пост"]));
    assert!(stamps.0["Пост"].contains("duty: Guard"));
}

#[test]
fn settings_of_format_2_open_whole() {
    let (home, earlier) = (Home::new(), home_with(&["config/settings.ron"]).profile());
    home.write("config/settings.ron", &fs::read_to_string(sample("settings-2.ron")).unwrap());
    assert_eq!(earlier.settings().flag_speed, 1);
    assert_eq!(
        *home.profile().settings(),
        Settings { flag_speed: 2, bearings: Bearings::Steadily, ..earlier.settings().clone() }
    );
}

/// They are bots' and scripts'. A corrected rule may one day keep some from being verified, but never from opening.
#[test]
fn recorded_games_of_format_1_open_whole() {
    for (name, games) in [("runs-1.ron", 9), ("runs-1-bots.ron", 12)] {
        let runs = Source::file(sample(name)).games().unwrap();
        let verdicts = runs.levels.iter().flat_map(|log| log.verify(Allowance::WHOLE, &()));
        assert_eq!(verdicts.collect::<Vec<_>>(), vec![Ok(()); games]);
    }
    let runs = Source::file(sample("runs-1.ron")).games().unwrap();
    let [round, helped] = [0, 1].map(|level| runs.levels[level].games[1].options);
    assert_eq!((&*runs.player, runs.levels[0].series, round.seed), ("Сценарий", 11, u64::MAX - 1));
    assert_eq!(
        (helped.players, helped.limits),
        (Players::Two, Limits { lives: Some(4), enemies: Some(9) })
    );
    assert_eq!(runs.levels[0].next_attempt(), 8);
    assert_eq!(round.round.map(|round| (round.number, round.lives)), Some((3, [5, 0])));
}

#[test]
fn a_legend_of_format_1_opens_whole() {
    let (legend, home) = (Legend::read(&sample("legend-1.ron")).unwrap(), Home::new());
    let drawing =
        Drawing::read(&home.write("a.csv", "spawn,0,0,0,0\n0,2,b,=,0\n0,0,,0,0\n0,0,0,0,0"))
            .unwrap();
    assert_eq!(
        drawing.import(&legend).level.flag().unwrap().map.to_rows(),
        ["E....", ".=~_.", ".....", "B.P.B"]
    );
    legend.write(&home.path("b.ron")).unwrap();
    assert_eq!(fs::read(home.path("b.ron")).unwrap(), fs::read(sample("legend-1.ron")).unwrap());
}
