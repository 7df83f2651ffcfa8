use std::collections::BTreeMap;

use egui::{Key, Rect, Ui};
use tanchiki_shared::{
    Message, Outcome, Ticks,
    internal::{
        game::Game,
        games::{
            GameKind, ring,
            ring::{Controls, Event, Metres, Setup, World},
        },
        playtest::MatchOptions,
    },
    message,
};
use tanchiki_ui::{
    gamepad::Gamepads,
    look::{
        Screen,
        theme::{AMBER, EMBER, FIRE},
    },
    sound::Speaker,
    speech::{Importance, Narrator},
    storage::{Bearings, Record, RingAction, Settings},
    touch::Touch,
};

use super::{
    buttons,
    coach::{Coach, training},
    keys::{self, KeyNames},
    panel,
    reports::{nearest, report},
    scope::{Flare, Scope},
    soundscape::{self, Soundscape},
    words::{importance_of, words_for},
};
use crate::play::{
    figures::clock,
    session::ByEar,
    view::{FrameInfo, Tools, View},
};

const PAIN_SECONDS: f32 = 0.8;
const BEARING_PERIOD: Ticks = Ticks::from_seconds(6.0);

pub struct RingView {
    setup: Setup,
    world: World,
    names: KeyNames,
    bearings: Bearings,
    coach: Option<Coach>,
    is_training: bool,
    soundscape: Soundscape,
    flares: Vec<Flare>,
    /// From 1 as the player is hit down to 0.
    pain: f32,
    shows_report_buttons: bool,
}

impl RingView {
    pub(in crate::play) fn new(setup: Setup, options: MatchOptions) -> Result<Self, Message> {
        Ok(Self::resuming(World::start(&setup, options.seed)?, setup))
    }

    pub(in crate::play) fn resuming(world: World, setup: Setup) -> Self {
        Self {
            setup,
            world,
            names: KeyNames::default(),
            bearings: Bearings::default(),
            coach: None,
            is_training: false,
            soundscape: Soundscape::default(),
            flares: Vec::new(),
            pain: 0.0,
            shows_report_buttons: false,
        }
    }

    pub(in crate::play) fn training(options: MatchOptions) -> Result<Self, Message> {
        Ok(Self { is_training: true, ..Self::new(training()?, options)?.coached(true) })
    }

    pub(in crate::play) fn coached(self, is_coached: bool) -> Self {
        Self { coach: is_coached.then(Coach::default), ..self }
    }

    /// Those of one importance are said as one.
    fn tell_of(&self, events: &[Event], narrator: &Narrator) {
        let mut told: BTreeMap<Importance, Vec<Message>> = BTreeMap::new();
        for event in events {
            told.entry(importance_of(event, &self.world))
                .or_default()
                .extend(words_for(event, &self.world));
        }
        for (importance, mut words) in told.into_iter().rev() {
            words.dedup();
            narrator.tell(importance, words);
        }
    }

    fn show(&mut self, event: &Event) {
        let (at, size, colour) = match *event {
            Event::Burst { at, is_own, .. } => (at, 35.0, if is_own { AMBER } else { EMBER }),
            Event::EnemyDestroyed { at, .. } => (at, 110.0, FIRE),
            Event::Hurt { damage, .. } | Event::Collided { damage, .. } => {
                return self.pain = self.pain.max((damage as f32 / 100.0).clamp(0.3, 1.0));
            }
            Event::AttemptLost { .. } => return self.pain = 1.0,
            _ => return,
        };
        self.flares.push(Flare { at, size: Metres(size), colour, age: 0.0 });
    }
}

impl View for RingView {
    type World = World;
    type Scheme = ByEar;

    const GAME: GameKind = GameKind::Ring;
    const TOOLS: Tools = Tools::ToLookUp;

    fn key_at(place: Key, settings: &Settings) -> Option<(usize, ring::Key)> {
        Some((0, keys::key_for(settings.ring_keys.meaning(place)?)?))
    }

    fn is_bound(key: Key, settings: &Settings) -> bool {
        settings.ring_keys.meaning(key).is_some()
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn world(&self) -> &World {
        &self.world
    }

    fn follow_settings(&mut self, settings: &Settings) {
        self.names.keys.clone_from(&settings.ring_keys);
        self.bearings = settings.bearings;
    }

    fn read_own_keys(&mut self, ui: &Ui, speaker: &Speaker, is_paused: bool) {
        let narrator = &speaker.narrator;
        self.names.is_on_gamepad = Gamepads::were_last_used(ui);
        self.names.is_on_screen = Touch::is_in_use(ui);
        if is_paused {
            return narrator.tell(Importance::Answer, keys::describe(ui, &self.names));
        }
        for key in keys::struck(ui, &self.names.keys) {
            match self.names.keys.meaning(key) {
                Some(RingAction::Repeat) => narrator.repeat(),
                Some(action @ RingAction::TellEnemies) if self.bearings != Bearings::Never => {
                    narrator.tell(
                        Importance::Answer,
                        nearest(&self.world).into_iter().chain(report(action, &self.world)),
                    );
                }
                Some(action) => narrator.tell(Importance::Answer, report(action, &self.world)),
                None if key == Key::Enter => {
                    narrator.tell(
                        Importance::Lesson,
                        self.coach.as_ref().map(|coach| coach.lesson(&self.names)),
                    );
                }
                None => {}
            }
        }
    }

    fn step(&mut self, inputs: &[Controls], speaker: &Speaker) -> Vec<Event> {
        if self.world.outcome() != Outcome::Playing {
            return Vec::new();
        }
        let events = self.world.step_together(inputs).to_vec();
        for event in &events {
            self.show(event);
            soundscape::react(event, &self.world, speaker);
        }
        self.soundscape.follow(&self.world, speaker);
        // The first lesson comes before any news of a pack, which a pupil has not yet heard of.
        if self.coach.is_none() || self.world.time() > Ticks(1) {
            self.tell_of(&events, &speaker.narrator);
        }
        if let Some(coach) = &mut self.coach {
            coach.follow(&self.world, &events, &self.names, &speaker.narrator);
        }
        let is_bearing_due = self.world.time().0.is_multiple_of(BEARING_PERIOD.0);
        if self.bearings == Bearings::Steadily && is_bearing_due && speaker.narrator.is_silent() {
            speaker.narrator.tell(Importance::SmallTalk, nearest(&self.world));
        }
        events
    }

    fn anew(&self, options: MatchOptions) -> Result<Self, Message> {
        Self::new(self.setup.clone(), options)
    }

    fn restore(&mut self, world: World) {
        (self.world, self.flares, self.pain) = (world, Vec::new(), 0.0);
    }

    fn draw_field(&mut self, ui: &Ui, rect: Rect, frame: FrameInfo, ghost: Option<&World>) {
        self.flares.retain_mut(|flare| flare.fade(frame.elapsed));
        self.pain = (self.pain - frame.elapsed / PAIN_SECONDS).max(0.0);
        let rect =
            if Screen::is_small(ui) { panel::gun_beside(ui, rect, &self.world) } else { rect };
        Scope::new(ui, rect, &self.world, frame).draw(&self.flares, self.pain, ghost);
    }

    fn draw_tools(&mut self, ui: &mut Ui, _: FrameInfo) {
        panel::controls(ui, &self.world, &self.names);
    }

    fn draw_panel(&mut self, ui: &mut Ui, _: FrameInfo) {
        ui.scope(|ui| panel::gauges(ui, &self.world));
    }

    fn main_figures(&self) -> Vec<(Message, String)> {
        panel::main_figures(&self.world)
    }

    fn draw_touch_pads(&mut self, ui: &mut Ui, settings: &Settings) {
        buttons::show(ui, &settings.ring_keys, &mut self.shows_report_buttons);
    }

    fn verdict(&self) -> Option<Message> {
        Some(match self.world.outcome() {
            Outcome::Won if self.is_training => message!("training-done"),
            Outcome::Won => message!("ring-cleared"),
            _ => message!("no-attempts-left"),
        })
    }

    fn figures(&self) -> Vec<(Message, String)> {
        vec![
            (message!("time"), clock(self.world.time())),
            (message!("tanks-destroyed"), self.world.destroyed().to_string()),
            (message!("points"), self.world.equipment().points.to_string()),
        ]
    }

    fn result(&self) -> Option<Record> {
        let counts = self.world.outcome() == Outcome::Won && !self.is_training;
        counts.then(|| Record::Seconds(self.world.time().seconds()))
    }

    fn retry(&mut self, options: MatchOptions) -> Result<MatchOptions, Message> {
        self.restore(World::start(&self.setup, options.seed)?);
        self.coach = self.coach.take().map(|_| Coach::default());
        Ok(options)
    }
}
