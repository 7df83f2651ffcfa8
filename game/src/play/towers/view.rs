use std::{cell::OnceCell, mem, time::Duration};

use egui::{Key, Rect, Ui};
use tanchiki_art::{Sprite, Tune};
use tanchiki_shared::{
    Cell, Message, Outcome,
    internal::{
        game::Game,
        games::{
            GameKind,
            towers::{Event, MonsterKind, Order, Orders, Setup, Walks, World},
        },
        map::Tile,
        playtest::MatchOptions,
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    look::{Board, Screen, theme::LEAF},
    sound::Speaker,
    storage::{Record, Settings},
    touch::Touch,
    tr,
};

use super::{
    build_cursor::{BuildCursor, Intent},
    effects,
    field_camera::FieldCamera,
    keys, lesson,
    markings::Markings,
    noises, panel,
    scene::Scene,
    shop::Shop,
};
use crate::play::{
    effects::Effects,
    figures::clock,
    laurels::Tally,
    session::Building,
    view::{FrameInfo, KeyHelp, Tools, View},
};

const NEWS_TIME: Duration = Duration::from_millis(2500);

pub struct TowersView {
    setup: Setup,
    is_endless: bool,
    world: World,
    /// For the hit rate that a tower in hand would have.
    walks: OnceCell<Walks>,
    best_sites: OnceCell<[Cell; 3]>,
    build_cursor: BuildCursor,
    field_camera: FieldCamera,
    effects: Effects,
    /// From the pointer, since the last frame began.
    intents: Vec<Intent>,
    /// Those that have been given and not yet recorded.
    orders: Vec<Order>,
    /// What has just happened, and when that was first shown.
    news: Option<(Message, Option<f64>)>,
    board: Option<Board>,
}

impl TowersView {
    pub(in crate::play) fn new(
        setup: Setup,
        is_endless: bool,
        options: MatchOptions,
    ) -> Result<Self, Message> {
        let world = World::start(&setup, options.seed)?;
        Ok(Self {
            build_cursor: BuildCursor::new(site_by_entry(&world)),
            world,
            setup,
            is_endless,
            walks: OnceCell::new(),
            best_sites: OnceCell::new(),
            field_camera: FieldCamera::default(),
            effects: Effects::default(),
            intents: Vec::new(),
            orders: Vec::new(),
            news: None,
            board: None,
        })
    }

    /// Where the map was last drawn.
    pub fn board(&self) -> Option<Board> {
        self.board
    }

    fn react(&mut self, events: &[Event], speaker: &Speaker) {
        for event in events {
            effects::react(&mut self.effects, event);
            noises::react(event, self.setup.map.size(), speaker);
            if let Some(news) = news_of(event) {
                self.news = Some((news, None));
            }
        }
    }

    fn latest_news(&mut self, ui: &Ui) -> Option<String> {
        let (now, (news, since)) = (ui.input(|input| input.time), self.news.as_mut()?);
        let left = NEWS_TIME
            .checked_sub(Duration::from_secs_f64((now - *since.get_or_insert(now)).max(0.0)))?;
        ui.request_repaint_after(left);
        Some(ui.translate(news))
    }

    /// Keeps intents for the next frame, which has a speaker to carry them out with.
    fn intend(&mut self, ui: &Ui, intents: impl IntoIterator<Item = Intent>) {
        for intent in intents {
            self.intents.push(intent);
            ui.request_repaint();
        }
    }
}

fn first_entry(world: &World) -> Cell {
    world.map().find(Tile::Entry).next().unwrap_or_default()
}

fn site_by_entry(world: &World) -> Cell {
    let entry = first_entry(world);
    world.map().find(Tile::Ground).min_by_key(|cell| cell.steps_to(entry)).unwrap_or(entry)
}

fn news_of(event: &Event) -> Option<Message> {
    Some(match *event {
        Event::WaveBegan { wave, .. } => message!("wave-begins", wave = wave),
        Event::Obeyed(Order::Research(kind)) => message!("researched", kind = kind.label()),
        Event::Refused(_, refusal) => refusal.message(),
        _ => return None,
    })
}

impl View for TowersView {
    type World = World;
    type Scheme = Building;

    const GAME: GameKind = GameKind::Towers;
    const TUNE: Option<Tune> = Some(Tune::Pastoral);
    const TOOLS: Tools = Tools::ToPlayWith;

    fn key_at(_: Key, _: &Settings) -> Option<(usize, Order)> {
        None
    }

    fn own_keys() -> KeyHelp {
        keys::help()
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn world(&self) -> &World {
        &self.world
    }

    fn read_own_keys(&mut self, ui: &Ui, speaker: &Speaker, _: bool) {
        let can_let_go = !self.build_cursor.is_empty(&self.world);
        let typed = ui.input_mut(|input| keys::take(input, can_let_go));
        for intent in mem::take(&mut self.intents).into_iter().chain(typed) {
            if let Some(order) = self.build_cursor.follow(intent, &self.world) {
                self.execute(order, speaker);
                self.orders.push(order);
            }
        }
    }

    fn step(&mut self, inputs: &[Orders], speaker: &Speaker) -> Vec<Event> {
        let was_playing = self.world.outcome() == Outcome::Playing;
        let events = self.world.step_together(inputs).to_vec();
        self.react(&events, speaker);
        if was_playing && self.world.outcome() == Outcome::Won {
            for exit in self.setup.map.find(Tile::Finish) {
                self.effects.celebrate(Board::middle_of(exit));
            }
        }
        events
    }

    fn execute(&mut self, order: Order, speaker: &Speaker) {
        let events = self.world.execute(order).to_vec();
        self.react(&events, speaker);
    }

    fn take_commands(&mut self) -> Vec<Order> {
        mem::take(&mut self.orders)
    }

    fn anew(&self, options: MatchOptions) -> Result<Self, Message> {
        Self::new(self.setup.clone(), self.is_endless, options)
    }

    fn restore(&mut self, world: World) {
        if world.time() != self.world.time() {
            (self.effects, self.news) = (Effects::default(), None);
        }
        (self.world, self.intents, self.orders) = (world, Vec::new(), Vec::new());
    }

    fn draw_field(&mut self, ui: &Ui, rect: Rect, frame: FrameInfo, ghost: Option<&World>) {
        self.effects.age(frame.elapsed);
        let focus = if self.board.is_some() {
            self.build_cursor.keyboard_cursor()
        } else {
            Some(first_entry(&self.world))
        };
        let (board, intents) = self.field_camera.look(ui, rect, self.setup.map.size(), focus);
        if frame.takes_orders {
            self.intend(ui, intents);
        } else {
            self.build_cursor.browse(intents, &self.world);
        }
        self.board = Some(board);
        Scene::new(ui, rect, board, &self.world, &self.effects, frame).draw(ghost);
        let markings = Markings { ui, painter: ui.painter_at(rect), board, world: &self.world };
        markings.entries(self.effects.clock);
        let walks = self.walks.get_or_init(|| Walks::of(&self.setup));
        if let Some(kind) = self
            .build_cursor
            .held()
            .filter(|_| frame.is_lesson && self.world.economy().towers().is_empty())
        {
            markings.beckon(
                self.best_sites.get_or_init(|| lesson::best_sites(walks))[kind as usize],
                LEAF,
                self.effects.clock,
            );
        }
        markings.build_cursor(&self.build_cursor, walks);
    }

    fn prompt(&self, ui: &Ui, _: &KeyHelp) -> Option<String> {
        lesson::prompt(&self.world, &self.build_cursor).map(|prompt| ui.translate(&prompt))
    }

    fn news(&mut self, ui: &Ui) -> Option<String> {
        let hint = Touch::is_in_use(ui) && self.build_cursor.would_build_by_a_tap(&self.world);
        self.latest_news(ui).or(hint.then(|| tr!(ui, "tap-again")))
    }

    fn draw_tools(&mut self, ui: &mut Ui, frame: FrameInfo) {
        if Screen::is_small(ui) && panel::call_button(ui, &self.world, frame.takes_orders) {
            self.intend(ui, [Intent::CallWave]);
        }
        let intent = Shop::draw(ui, &self.world, &self.build_cursor, frame.takes_orders);
        self.intend(ui, intent);
    }

    fn draw_panel(&mut self, ui: &mut Ui, frame: FrameInfo) {
        let intent = panel::draw(ui, &self.world, self.is_endless, frame.takes_orders);
        self.intend(ui, intent);
    }

    fn main_figures(&self) -> Vec<(Message, String)> {
        let world = &self.world;
        vec![
            (message!("points"), world.economy().points().to_string()),
            (message!("lives"), world.lives().to_string()),
            (message!("wave"), panel::wave_count(world, self.is_endless)),
            (message!("next-wave-short"), world.countdown().map_or("–".to_owned(), clock)),
        ]
    }

    fn verdict(&self) -> Option<Message> {
        Some(match self.world.outcome() {
            Outcome::Won => message!("waves-outlasted"),
            _ => message!("overrun", wave = self.world.waves_begun()),
        })
    }

    fn figures(&self) -> Vec<(Message, String)> {
        let world = &self.world;
        let towers = world.economy().towers();
        let (hits, misses) = towers.iter().fold((0_u64, 0_u64), |(hits, misses), tower| {
            (hits + u64::from(tower.hits), misses + u64::from(tower.misses))
        });
        vec![
            (message!("time"), clock(world.time())),
            (message!("lives"), format!("{} / {}", world.lives(), world.rules().lives)),
            (message!("monsters-killed"), world.killed().to_string()),
            (message!("towers"), towers.len().to_string()),
            (message!("shots-that-hit"), format!("{hits} / {}", hits + misses)),
        ]
    }

    fn tally(&self) -> Tally {
        MonsterKind::ALL
            .map(|kind| (Sprite::Monster(kind, false), kind.label(), self.world.killed_of(kind)))
            .into()
    }

    fn result(&self) -> Option<Record> {
        if self.is_endless {
            return Some(Record::Waves(self.world.waves_begun().saturating_sub(1) as u32));
        }
        (self.world.outcome() == Outcome::Won).then(|| Record::Lives(self.world.lives()))
    }

    fn retry(&mut self, options: MatchOptions) -> Result<MatchOptions, Message> {
        *self = self.anew(options)?;
        Ok(options)
    }
}
