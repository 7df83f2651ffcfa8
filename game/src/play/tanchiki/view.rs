use egui::{Rect, Ui};
use tanchiki_art::{Sprite, Tune};
use tanchiki_shared::{
    Message, Outcome, Ticks,
    internal::{
        game::Game,
        games::{
            GameKind,
            battlefield::{Controls, Event, Key, Players, TankGame},
            tanchiki::{DeadEndWatch, Defeat, Origin, Setup, World},
        },
        map::{Map, Tile},
        playtest::{MatchOptions, Recordable},
    },
    message,
};
use tanchiki_ui::{
    language::Translate,
    sound::Speaker,
    storage::{Record, Settings},
};

use super::panel;
use crate::play::{
    battlefield::{
        BattlefieldView, Props, figures, has_a_crossing, key_for, main_figures, prompt, signs,
        tally,
    },
    laurels::Tally,
    session::Driving,
    touch_pads,
    view::{FrameInfo, KeyHelp, View},
};

const NEWS_TIME: Ticks = Ticks::from_seconds(4.0);

pub struct TanchikiView {
    setup: Setup,
    origin: Origin,
    options: MatchOptions,
    /// This round as it began.
    opening: World,
    world: World,
    battlefield_view: BattlefieldView,
    dead_end_watch: DeadEndWatch,
    /// What has just opened, and until when that is told.
    opened: Option<(Message, Ticks)>,
}

impl TanchikiView {
    pub(in crate::play) fn new(
        setup: Setup,
        origin: Origin,
        options: MatchOptions,
    ) -> Result<Self, Message> {
        let world = World::start_on(&setup, options)?;
        Ok(Self {
            setup,
            origin,
            options,
            opening: world.clone(),
            world,
            battlefield_view: BattlefieldView::default(),
            dead_end_watch: DeadEndWatch::default(),
            opened: None,
        })
    }

    fn rounds_won(&self) -> u32 {
        self.world.round() - u32::from(self.world.outcome() != Outcome::Won)
    }
}

fn news_of(event: &Event, map: &Map) -> Option<Message> {
    match event {
        Event::EdgesOpened => has_a_crossing(map).then(|| message!("edges-have-opened")),
        Event::FinishOpened => Some(message!("finish-has-opened")),
        _ => None,
    }
}

impl View for TanchikiView {
    type World = World;
    type Scheme = Driving;

    const GAME: GameKind = GameKind::Tanchiki;
    const TUNE: Option<Tune> = Some(Tune::March);

    fn key_at(place: egui::Key, settings: &Settings) -> Option<(usize, Key)> {
        settings.keys.meaning(place).map(|(seat, action)| (seat, key_for(action)))
    }

    fn starting_speed(settings: &Settings) -> u32 {
        settings.game_speed
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn world(&self) -> &World {
        &self.world
    }

    fn step(&mut self, inputs: &[Controls], speaker: &Speaker) -> Vec<Event> {
        let events = self.battlefield_view.step(&mut self.world, inputs, speaker);
        for (player, tank) in self.world.players().iter().zip(self.world.field().players()) {
            if player.is_boosted() {
                self.battlefield_view.add_exhaust(tank);
            }
        }
        self.dead_end_watch.follow(&self.world);
        let field = self.world.field();
        if let Some(news) = events.iter().rev().find_map(|event| news_of(event, field.map())) {
            self.opened = Some((news, field.time() + NEWS_TIME));
        }
        events
    }

    fn anew(&self, options: MatchOptions) -> Result<Self, Message> {
        Self::new(self.setup.clone(), self.origin, options)
    }

    fn restore(&mut self, world: World) {
        (self.world, self.battlefield_view) = (world, BattlefieldView::default());
        (self.dead_end_watch, self.opened) = (DeadEndWatch::default(), None);
    }

    fn draw_field(&mut self, ui: &Ui, rect: Rect, frame: FrameInfo, ghost: Option<&World>) {
        let map = self.world.field().map();
        let lines = self.world.lines_of_sight();
        let watched =
            lines.flat_map(|(cells, is_alarmed)| cells.map(move |cell| (cell, is_alarmed)));
        let props = Props {
            goal: self.world.finish(),
            is_goal_shut: !self.world.is_finish_open(),
            watched: &watched.filter(|&(cell, _)| map[cell] != Tile::GreenBush).collect::<Vec<_>>(),
            pickup: self.world.star().map(|cell| (Sprite::Star, cell)),
            green_flickers: self.world.green_flickers(),
            shell_speed: self.world.rules().shell_speed,
        };
        self.battlefield_view.draw(ui, rect, (&self.world, ghost), props, frame);
    }

    fn draw_panel(&mut self, ui: &mut Ui, _: FrameInfo) {
        panel::draw(ui, &self.world);
    }

    fn main_figures(&self) -> Vec<(Message, String)> {
        let fuel = self.world.players().iter().map(|it| format!("{:.0} %", 100.0 * it.fuel()));
        let field = self.world.field();
        let mut figures =
            main_figures(field, (message!("fuel"), fuel.collect()), field.enemies().count() as u32);
        if let Some(limit) = self.world.goals().within {
            figures.pop();
            figures.push((message!("time-left"), panel::countdown(limit - self.world.time())));
        }
        figures
    }

    fn news(&mut self, ui: &Ui) -> Option<String> {
        let opened = self.opened.as_ref().filter(|(_, until)| self.world.time() < *until);
        signs(self.world.field()).or(opened.map(|(news, _)| ui.translate(news)))
    }

    fn is_at_dead_end(&self) -> bool {
        self.dead_end_watch.is_stuck()
    }

    fn goals(&self) -> Vec<Message> {
        self.setup.goals.labels().collect()
    }

    fn prompt(&self, ui: &Ui, keys: &KeyHelp) -> Option<String> {
        prompt(ui, self.world.field(), keys)
    }

    fn made_for(&self) -> Players {
        self.setup.players
    }

    fn verdict(&self) -> Option<Message> {
        match self.world.defeat()? {
            Defeat::Destroyed => None,
            Defeat::Seen => Some(message!("you-were-seen")),
            Defeat::Late => Some(message!("out-of-time")),
        }
    }

    fn draw_touch_pads(&mut self, ui: &mut Ui, settings: &Settings) {
        touch_pads::show_for_tank::<Self>(ui, settings);
    }

    fn figures(&self) -> Vec<(Message, String)> {
        let [at_first, left] =
            [&self.opening, &self.world].map(|world| world.field().enemies().count() as u32);
        let mut figures = figures(self.world.field(), at_first, left);
        figures.extend(
            (self.round() > 1).then(|| (message!("rounds-won"), self.rounds_won().to_string())),
        );
        figures
    }

    fn tally(&self) -> Tally {
        tally(self.world.field())
    }

    fn result(&self) -> Option<Record> {
        Some(self.rounds_won()).filter(|&rounds| rounds > 0).map(Record::Rounds)
    }

    fn round(&self) -> u32 {
        self.world.round()
    }

    fn next_round(&self) -> Option<MatchOptions> {
        Some(MatchOptions {
            bot_partner: self.options.bot_partner,
            ..self.world.next_round(self.origin)
        })
    }

    fn retry(&mut self, options: MatchOptions) -> Result<MatchOptions, Message> {
        *self =
            self.anew(if self.world.outcome() == Outcome::Won { self.options } else { options })?;
        Ok(self.options)
    }
}
