use egui::{Event, Key, Modifiers, Pos2, Shape};
use tanchiki::{
    GameApp, Launch,
    play::{PlayScreen, TowersView, View},
};
use tanchiki_shared::{
    Cell, Outcome, Ticks,
    internal::{
        game::Game,
        games::{
            GameKind,
            towers::{Targeting, TowerKind, World},
        },
    },
};
use tanchiki_ui::storage::Record;

use super::opens_game;
use crate::{
    events::key_event,
    user::{Home, User},
};

const WAVES: &str = "[(kind: Walker, count: 2)], [(kind: Brute, count: 1, health_factor: 0.5)]";

pub(crate) fn view_of(screen: Option<&PlayScreen>) -> &TowersView {
    let Some(PlayScreen::Towers(session)) = screen else {
        panic!("Tower Defence is not being played")
    };
    session.view()
}

pub(super) fn opens(home: &Home, rules: &str) -> User<GameApp> {
    let rows = ["E+++++++++F", "...&.......", "...........", "..........."];
    opens_game(home, Launch::File { path: home.towers_level(&rows, WAVES, rules), seed: None })
}

impl User<GameApp> {
    fn field(&self) -> &World {
        view_of(self.app().playing()).world()
    }

    pub(super) fn towers(&self) -> Vec<(TowerKind, Cell, u32, Targeting)> {
        let towers = self.field().economy().towers().iter();
        towers.map(|tower| (tower.kind, tower.cell, tower.level, tower.targeting)).collect()
    }

    pub(super) fn middle_of(&self, column: i32, row: i32) -> Pos2 {
        view_of(self.app().playing()).board().unwrap().cell_rect(Cell::new(column, row)).center()
    }

    fn clicks_cell(&mut self, column: i32, row: i32) -> &mut Self {
        self.drags(&[self.middle_of(column, row)])
    }

    fn taps_each(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |user, &key| user.taps(key))
    }
}

#[test]
fn a_level_is_won_with_the_mouse_alone_and_sets_a_record() {
    let home = Home::new();
    let mut user = opens(&home, "start_points: 1000");
    user.clicks("Start").clicks("Fire").clicks_cell(3, 1);
    assert!(user.towers().is_empty() && user.sees("needs bare ground"));
    user.clicks_cell(4, 1).clicks("Research level 2: 100").clicks("Upgrade: 114").clicks("Weakest");
    user.clicks("Ice").clicks_cell(6, 1).clicks("Sell: +52").clicks("Call the wave").clicks("8×");
    assert_eq!(user.towers(), [(TowerKind::Fire, Cell::new(4, 1), 2, Targeting::Weakest)]);
    assert!(user.waits(1.5).clicks_cell(4, 1).sees("Hit rate 100 %") && user.sees("1 × Brute"));
    assert!(user.clicks("Call it early:").waits(4.0).sees("Victory!"));
    let file = home.path("towers.ron").canonicalize().unwrap();
    assert_eq!(
        home.profile().record(&format!("towers/1/file:{}", file.display())),
        Some(Record::Lives(5))
    );
    assert!(user.clicks("Retry").clicks("Start").waits(1.0).towers().is_empty());
    assert!(user.field().time().seconds() < 1.5 && home.profile().settings().game_speed == 1);
}

#[test]
fn a_level_is_won_with_the_keyboard_alone_and_built_in_a_pause() {
    use Key::{ArrowRight, D, Enter, F, I, N, Num8, P, R, S, T, Tab, U};
    let mut user = opens(&Home::new(), "start_points: 1000");
    let time = user.taps_each(&[Enter, P]).field().time();
    user.taps_each(&[F, Enter, R, U, T, D]).presses(Modifiers::SHIFT, ArrowRight);
    user.taps_each(&[Enter, I, ArrowRight, Enter, Tab, Tab, S, N]);
    assert_eq!(
        user.towers(),
        [
            (TowerKind::Fire, Cell::new(0, 1), 2, Targeting::Last),
            (TowerKind::Ice, Cell::new(6, 1), 1, Targeting::First)
        ]
    );
    assert_eq!((user.field().time(), user.field().waves_begun()), (time, 1));
    assert!(user.sees_it_rest());
    assert!(user.taps_each(&[P, Num8]).waits(7.0).sees("Victory!"));
}

#[test]
fn a_sale_is_undone_by_its_button_or_key_until_the_game_goes_on() {
    use Key::{Enter, F, P, S, Z};
    let mut user = opens(&Home::new(), "");
    let built = user.taps_each(&[Enter, P, F, Enter]).towers();
    assert!(built.len() == 1 && user.taps(S).towers().is_empty());
    assert_eq!(user.clicks("Undo the sale:").towers(), built);
    assert_eq!(user.taps_each(&[S, Z]).towers(), built);
    assert!(user.taps_each(&[S, P]).waits(0.5).taps_each(&[P, Z]).towers().is_empty());
}

#[test]
fn the_campaign_leads_to_a_first_tower_and_a_first_wave() {
    let mut user = opens_game(&Home::new(), Launch::Menu);
    user.clicks("Tower Defence campaign").clicks("Start");
    assert!(user.sees("Take a tower") && user.clicks("Fire").sees("in the green ring"));
    assert!(user.clicks_cell(11, 4).sees("then call the wave"));
    assert!(!user.taps(Key::N).sees("then call the wave"));
}

#[test]
fn an_endless_game_is_lost_and_sets_a_record_of_waves() {
    let home = Home::new();
    let mut user = opens_game(&home, Launch::Menu);
    user.clicks("Play Endless").waits_for(|user| user.app().playing().is_some());
    user.clicks("Start").taps_each(&[Key::N, Key::Num8]).waits(30.0);
    assert!(user.sees("Defeat"));
    assert!(matches!(home.profile().record("towers/1/generated:endless"), Some(Record::Waves(_))));
}

#[test]
fn the_five_figures_are_shown_before_and_after_an_upgrade_with_the_hints() {
    let mut user = opens(&Home::new(), "");
    assert!(user.taps(Key::Enter).sees("beside a bend") && user.sees("head-on"));
    let shows_all = |user: &User<GameApp>| {
        ["170", "306", "3.5", "50", "40", "44", "105", "63"].iter().all(|figure| user.sees(figure))
    };
    assert!(!shows_all(&user) && shows_all(user.taps(Key::D)));
    assert!(shows_all(user.clicks_cell(1, 1)) && user.sees("Dark · level 1"));
    assert!(user.taps(Key::U).sees("Research the next level first"));
}

#[test]
fn a_tower_in_hand_shows_its_range_and_its_price() {
    let mut user = opens(&Home::new(), "");
    let centre = user.taps_each(&[Key::Enter, Key::I]).middle_of(0, 1);
    let range = user.middle_of(6, 1).x - centre.x;
    let shapes = || user.window.output().shapes.iter().map(|clipped| &clipped.shape);
    assert!(shapes().any(|shape| matches!(shape, Shape::Circle(circle) if circle.center == centre && (circle.radius - range).abs() < 0.1)));
    assert!(shapes().any(|shape| matches!(shape, Shape::Text(text) if text.galley.text().starts_with("75 points · would hit"))));
}

#[test]
fn escape_first_lets_go_of_a_tower_and_no_order_gets_past_a_card() {
    let mut user = opens(&Home::new(), "");
    user.clicks_cell(0, 3).taps_each(&[Key::N, Key::Enter, Key::F, Key::Escape]);
    assert!(!user.sees("Retry") && user.clicks_cell(1, 1).towers().is_empty());
    user.taps_each(&[Key::Escape, Key::F, Key::N]).clicks_cell(0, 3);
    assert!(user.sees("Retry") && user.clicks("Resume").towers().is_empty());
    assert_eq!(user.field().waves_begun(), 0);
}

#[test]
fn a_game_is_the_same_at_every_speed() {
    let [slow, others @ ..] =
        [(Key::Num1, 8), (Key::Num2, 4), (Key::Num4, 2), (Key::Num8, 1)].map(|(speed, frames)| {
            let launch = Launch::Generated { game: GameKind::Towers, seed: Some(5) };
            let mut user = opens_game(&Home::new(), launch);
            user.taps(speed).taps(Key::P);
            let pause = || [true, false].map(|pressed| key_event(Key::P, pressed, Modifiers::NONE));
            for (kind, row) in [(Key::F, 11), (Key::I, 12), (Key::D, 6)] {
                user.taps(kind).clicks_cell(1, row).taps(Key::N).frame(0.0, pause());
                for _ in 0..6 * frames {
                    user.frame(0.25, []);
                }
                user.frame(0.0, pause());
            }
            assert_eq!(user.field().time(), Ticks::from_seconds(36.0));
            assert!(user.field().economy().towers().iter().any(|tower| tower.hits > 0));
            user.field().clone()
        });
    assert!(others.iter().all(|faster| *faster == slow));
}

#[test]
fn building_nothing_is_a_defeat_that_is_heard_and_names_the_wave() {
    let home = Home::new();
    let mut user = opens(&home, "lives: 2");
    user.taps_each(&[Key::Enter, Key::N, Key::Num8]).waits(3.0);
    assert!(
        user.field().outcome() == Outcome::Lost && user.sees("in wave 1") && home.hears()[0] > 0.05
    );
}

#[test]
fn a_large_field_starts_at_its_entry_and_follows_the_keyboard() {
    let home = Home::new();
    let (road, ground) = (format!("E{}F", "+".repeat(198)), ".".repeat(200));
    let path = home.towers_level(&[&road, &ground, &ground, &ground], WAVES, "");
    let mut user = opens_game(&home, Launch::File { path, seed: None });
    let is_shown =
        |user: &User<GameApp>, column| (276.0..1032.0).contains(&user.middle_of(column, 0).x);
    assert!(is_shown(&user, 0) && !is_shown(&user, 199));
    user.taps(Key::Enter).does(
        vec![key_event(Key::ArrowRight, true, Modifiers::SHIFT); 40]
            .into_iter()
            .flat_map(|press: Event| [press, key_event(Key::ArrowRight, false, Modifiers::SHIFT)]),
    );
    assert!(is_shown(&user, 199) && !is_shown(&user, 0));
}

#[test]
fn a_race_shows_the_best_games_towers_and_starts_at_the_usual_speed() {
    let mut user = opens(&Home::new(), "start_points: 1000");
    user.clicks("Start").clicks("Fire").clicks_cell(4, 1).clicks("Fire").clicks_cell(6, 1);
    assert!(
        user.clicks("Call the wave")
            .clicks("8×")
            .waits(1.5)
            .clicks("Call it early:")
            .waits(4.0)
            .sees("Victory!")
    );
    assert!(user.clicks("Race my best").sees("The pale ghost is your best game"));
    assert!(user.clicks("Start").waits(3.0).field().time() < Ticks::from_seconds(4.0));
    let Some(PlayScreen::Towers(session)) = user.app().playing() else { panic!() };
    assert!(session.ghost().unwrap().economy().towers().len() == 2 && user.towers().is_empty());
}
