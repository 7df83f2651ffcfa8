//! A level being played, from its first card to its last.

mod choices;
mod leaving;
mod overlay;
mod race;
mod recorder;
mod scheme;
mod spoken;

use std::{mem, ops::ControlFlow};

use egui::{CentralPanel, Frame, MenuBar, Panel, Popup, Ui};
pub(super) use scheme::{Building, ByEar, ControlScheme, Driving};
use tanchiki_art::Sound;
use tanchiki_shared::{
    Message, Outcome, Ticks,
    internal::{
        chance::Chance,
        game::Game,
        level::Theme,
        playtest::{Bot, MatchOptions, Playtestable, Recording, Skill},
    },
    message,
};
use tanchiki_ui::{
    gamepad::{Gamepads, Layout},
    look::theme::palette,
    sound::{Placement, Speaker},
    speech::{Importance, SpokenMenu},
    storage::{Profile, Record, Settings},
    touch::Touch,
    window::{Handover, is_covered},
};

pub(super) use self::recorder::Keeper;
use self::{
    race::{Ghost, Race},
    recorder::Recorder,
};
use super::{
    cards::{Choice, Exits, RaceOffer},
    host::{Exit, Host, record_name},
    keyboard::{Keyboard, Request},
    pacer::{FrameTimer, Pacer},
    phase::Phase,
    ring::SoundOptions,
    side_panel::SidePanel,
    timeline::Timeline,
    view::{FrameInfo, View},
};
use crate::recorded::SaveForm;

/// What stays the same however often a level is played.
pub(super) struct LevelInfo {
    pub(super) title: String,
    pub(super) author: String,
    pub(super) description: String,
    pub(super) goal: Message,
    pub(super) par: Option<Ticks>,
    pub(super) theme: Theme,
    pub(super) host: Host,
    /// Makes every retry alike.
    pub(super) fixed_seed: Option<u64>,
    /// What opens it in the editor, if that is offered.
    pub(super) editing: Option<Handover>,
    /// None if its games are not kept.
    pub(super) keeper: Option<Keeper>,
}

impl LevelInfo {
    pub(super) fn new(title: String, goal: Message, host: Host) -> Self {
        let (author, description) = Default::default();
        Self {
            title,
            author,
            description,
            goal,
            par: None,
            theme: Theme::default(),
            host,
            fixed_seed: None,
            editing: None,
            keeper: None,
        }
    }
}

/// It is the same for every game.
pub struct Session<V: View> {
    view: V,
    info: LevelInfo,
    options: MatchOptions,
    phase: Phase,
    keyboard: Keyboard,
    pacer: Pacer,
    timer: FrameTimer,
    /// The inputs of the steps that have come due since the last frame was drawn.
    queued: Vec<[<V::World as Game>::Input; 2]>,
    undrawn_seconds: f64,
    drawn_blend: f32,
    recorder: Recorder<V::World>,
    race: Race<V::World>,
    /// The bot in the second seat, from its first step on.
    partner: Option<<V::World as Playtestable>::Bot>,
    save_form: Option<SaveForm>,
    /// The world came from the recording, so even at its start it is not to be swapped for another.
    is_taken_over: bool,
    has_been_won: bool,
    /// While there is one, a recording is watched and nothing is played.
    timeline: Option<Timeline<V>>,
    /// Steps of the game per step of real time. What is chosen here lasts until the level is left.
    speed: u32,
    /// As the settings last had it.
    starting_speed: u32,
    /// What the player has chosen, and is being asked whether they mean it.
    question: Option<Choice>,
    /// The spoken card that is open, by its title.
    menu: Option<(String, SpokenMenu)>,
    /// They stand in for the card of a pause while they are open.
    sound_options: Option<SoundOptions>,
    /// The phase and the speed that a player by ear knows of.
    announced: (Phase, u32),
    is_ready_card_read: bool,
}

impl<V: View> Session<V> {
    pub(super) fn new(view: V, mut info: LevelInfo, options: MatchOptions) -> Self {
        Self {
            recorder: Recorder::new(view.world(), options, info.keeper.take()),
            race: Race::default(),
            partner: None,
            save_form: None,
            is_taken_over: false,
            has_been_won: false,
            timeline: None,
            speed: 1,
            starting_speed: 1,
            question: None,
            menu: None,
            sound_options: None,
            is_ready_card_read: false,
            announced: (Phase::Ready { shows_card: true }, 1),
            view,
            info,
            options,
            phase: Phase::Ready { shows_card: true },
            keyboard: Keyboard::default(),
            pacer: Pacer::default(),
            timer: FrameTimer::default(),
            queued: Vec::new(),
            undrawn_seconds: 0.0,
            drawn_blend: 0.0,
        }
    }

    /// What is on the screen, be it played or watched.
    pub fn view(&self) -> &V {
        self.timeline.as_ref().map_or(&self.view, |timeline| &timeline.view)
    }

    /// The game that is being played, which stays as it is while it is watched again.
    pub(crate) fn world(&self) -> &V::World {
        self.view.world()
    }

    /// The player's best game at the same moment, while they race it.
    pub fn ghost(&self) -> Option<&V::World> {
        self.race.ghost.as_ref().map(|ghost| &ghost.world)
    }

    pub(super) fn is_working(&self) -> bool {
        self.race.is_working() || self.save_form.as_ref().is_some_and(SaveForm::is_working)
    }

    pub(super) fn is_running(&self) -> bool {
        self.phase == Phase::Running
    }

    pub(super) fn has_been_won(&self) -> bool {
        self.has_been_won
    }

    /// Shows a game that was played before, from its start. `view` has been started on its options.
    pub(super) fn watching(
        view: V,
        info: LevelInfo,
        recording: Recording<V::World>,
        settings: &Settings,
    ) -> Result<Self, Message> {
        let (options, speed) = (recording.options(), V::starting_speed(settings));
        let timeline = Some(Timeline::playing(view.anew(options)?, recording, speed));
        Ok(Self { timeline, ..Self::new(view, info, options) })
    }

    /// What the player last played of the level as it was designed.
    pub(super) fn own_run(&self) -> Option<Recording<V::World>> {
        self.recorder.own_run()
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Result<ControlFlow<Exit>, Message> {
        let mut settings = profile.settings().clone();
        if mem::replace(&mut self.starting_speed, V::starting_speed(&settings))
            != self.starting_speed
        {
            self.speed = self.starting_speed;
        }
        speaker.turn_on(settings.volumes);
        self.view.follow_settings(&settings);
        V::Scheme::begin_frame(ui, &settings, speaker);
        let followed = self.recorder.keeper().map(|keeper| self.race.follow(ui, keeper));
        if let Some(ghost) = followed.transpose()?.flatten() {
            self.start_race(ghost)?;
        }
        let choice = match &mut self.timeline {
            Some(timeline) => timeline.show(ui, &self.info, &mut settings, speaker),
            None => self.play(ui, &mut settings, profile, speaker),
        };
        let narrator = V::Scheme::IS_SPOKEN.then_some(&speaker.narrator);
        if self.save_form.take_if(|form| form.show(ui, &settings, narrator).is_break()).is_some() {
            ui.request_repaint();
        }
        let wanted =
            settings.match_options(V::GAME, self.options.seed).on_level_for(self.view.made_for());
        if self.is_unstarted() && self.race.ghost.is_none() && wanted != self.options {
            self.retry(wanted)?;
        }

        let playing = self.timeline.is_none().then(|| V::Scheme::pad_layout(self.phase, &settings));
        Gamepads::use_layout(ui, playing.unwrap_or(Layout::Menus));
        profile.set_settings(&settings);
        let Some(choice) = choice else { return Ok(ControlFlow::Continue(())) };
        ui.request_repaint();
        self.act_on(ui, choice, wanted, speaker)
    }

    fn play(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Option<Choice> {
        let is_in_menu = Popup::is_any_open(ui);
        if self.phase.is_open() && !is_covered(ui) {
            self.view.read_own_keys(ui, speaker, self.phase != Phase::Running);
        }
        let requests = self.take_input(ui, settings, is_in_menu);
        let asked = requests.into_iter().find_map(|request| self.obey(request));
        V::Scheme::after_keys(self, ui, &speaker.narrator);
        let frame = self.advance(ui.input(|input| input.time), profile, speaker);

        if let Some(tune) = V::TUNE.filter(|_| self.is_running()) {
            speaker.play_music(tune);
        }

        if V::HAS_MENUS {
            Panel::top("play-menus")
                .show(ui, |ui| MenuBar::new().ui(ui, |ui| self.view.draw_menus(ui, settings)));
        }
        let is_halted = self.phase == Phase::Paused { shows_card: false };
        let panel = SidePanel {
            title: &self.info.title,
            pause: (!self.is_unstarted()).then_some(self.phase == Phase::Running),
            is_halted,
            // Fingers have no Esc, and every card but the first has the ways out already.
            offers_card: is_halted
                || (Touch::is_in_use(ui)
                    && (self.is_running() || matches!(self.phase, Phase::Ready { .. }))),
            players: (self.is_unstarted() && self.race.ghost.is_none() && V::GAME.is_for_two())
                .then(|| self.view.made_for()),
            way_out: self.info.host.is_editor().then(|| message!("stop-play-test")),
            frames_per_second: V::SHOWS_FRAME_RATE.then(|| self.timer.frames_per_second()),
        };
        let in_panel = panel.show(ui, (&mut self.view, frame), settings, &mut self.speed);
        if Touch::is_in_use(ui) {
            self.view.draw_touch_pads(ui, settings);
        }
        let field = CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop));
        let on_card =
            field.show(ui, |ui| self.field(ui, frame, profile, &speaker.narrator, is_in_menu));
        self.show_options(ui, on_card.response.rect, settings, speaker);
        asked.or(in_panel).or(on_card.inner)
    }

    fn exits(&self) -> Exits<'_> {
        let race = match self.race.ghost {
            // After a win, the ghost may no longer be the best.
            Some(_) if self.view.world().outcome() != Outcome::Won => RaceOffer::Stop,
            _ if self.race.is_possible(self.options.people()) => RaceOffer::Start,
            _ => RaceOffer::None,
        };
        Exits {
            host: &self.info.host,
            race,
            can_save: self.recorder.keeper().is_some(),
            can_watch: self.view.world().time() > Ticks(0),
            can_edit: self.info.editing.is_some(),
        }
    }

    fn is_unstarted(&self) -> bool {
        self.view.round() == 1
            && self.view.world().time() == Ticks(0)
            && self.phase != Phase::Running
            && self.timeline.is_none()
            && !self.is_taken_over
            && self.info.host != Host::Career
    }

    /// Queues the steps that have come due, and reads the keys.
    fn take_input(&mut self, ui: &Ui, settings: &Settings, is_in_menu: bool) -> Vec<Request> {
        let seconds = self.pacer.frame(ui.input(|input| input.time));
        if is_covered(ui) || is_in_menu {
            self.keyboard = Keyboard::default();
            return vec![Request::Away];
        }
        let (game_seconds, due) = match self.phase {
            Phase::Running => {
                let game_seconds = seconds * f64::from(self.speed);
                (game_seconds, self.pacer.steps_due(game_seconds, self.view.world().load()))
            }
            Phase::Paused { .. } => (0.0, 0),
            Phase::Ready { .. } | Phase::Over { .. } => (seconds, 0),
        };
        self.undrawn_seconds += game_seconds;
        // A key wakes the window at once, so all but the last of the steps were due before it.
        let earlier = due.saturating_sub(1);
        self.queue(earlier, settings);
        if self.phase != Phase::Running {
            self.keyboard.0.forget_taps();
        }
        let requests = ui.input_mut(|input| self.keyboard.read::<V>(input, settings));
        self.queue(due - earlier, settings);
        requests
    }

    fn queue(&mut self, steps: u32, settings: &Settings) {
        for _ in 0..steps {
            self.queued.push(self.keyboard.take_inputs::<V>(settings, self.options.people()));
        }
    }

    fn obey(&mut self, request: Request) -> Option<Choice> {
        let is_over = matches!(self.phase, Phase::Over { .. });
        let is_first_menu = V::Scheme::IS_SPOKEN && matches!(self.phase, Phase::Ready { .. });
        match request {
            // Back to the card that it was asked from.
            Request::Escape if self.is_asking() => self.question = None,
            _ if self.is_asking() || self.sound_options.is_some() => {}
            Request::Look if self.is_running() && self.view.is_at_dead_end() => {
                return Some(Choice::Retry);
            }
            Request::Speed(speed) => self.speed = speed,
            Request::Escape if is_over || is_first_menu || self.info.host.is_editor() => {
                return Some(Choice::Leave);
            }
            _ => self.phase = self.phase.after::<V::Scheme>(request),
        }
        None
    }

    /// Takes the queued steps, if it is time for a frame.
    fn advance(&mut self, now: f64, profile: &mut Profile, speaker: &Speaker) -> FrameInfo {
        let mut elapsed = 0.0;
        if self.timer.tick(now, profile.settings().frame_rate)
            || matches!(self.phase, Phase::Paused { .. })
        {
            (elapsed, self.drawn_blend) =
                (mem::take(&mut self.undrawn_seconds), self.pacer.blend());
            for inputs in mem::take(&mut self.queued) {
                self.step(inputs, speaker);
            }
        }
        match (&mut self.phase, self.view.world().outcome()) {
            (_, Outcome::Playing) => {}
            (Phase::Over { seconds, .. }, _) => *seconds += elapsed,
            (_, outcome) => {
                let fanfare = if outcome == Outcome::Won { Sound::Victory } else { Sound::Defeat };
                speaker.play(fanfare, Placement::CENTRE);
                self.recorder.keep();
                if outcome == Outcome::Won {
                    self.race.note_win();
                }
                // Only a game by the level's own rules has a result.
                self.has_been_won |=
                    outcome == Outcome::Won && self.result().is_some() && !self.is_taken_over;
                if let Host::Campaign { place, .. } = &self.info.host
                    && let stars @ [_, ..] = &self.stars()[..]
                {
                    profile.note_stars(place, stars);
                }
                let offer = self.record_name().zip(self.result());
                let is_record =
                    offer.is_some_and(|(name, result)| profile.offer_record(&name, result));
                self.phase = Phase::Over { seconds: 0.0, is_record };
            }
        }
        FrameInfo {
            blend: if matches!(self.phase, Phase::Over { .. }) { 1.0 } else { self.drawn_blend },
            elapsed: elapsed as f32,
            shake_and_flashes: profile.settings().shake_and_flashes,
            waits_for_player: matches!(self.phase, Phase::Ready { .. }),
            takes_orders: self.phase.is_open(),
            theme: self.info.theme,
            is_lesson: self.info.host.is_lesson(),
        }
    }

    fn step(&mut self, mut inputs: [<V::World as Game>::Input; 2], speaker: &Speaker) {
        self.record_commands();
        if self.options.bot_partner {
            let (world, chance) = (self.view.world(), Chance::new(self.options.seed));
            let partner =
                self.partner.get_or_insert_with(|| Bot::new(world, 1, Skill::Expert, chance));
            inputs[1] = partner.input(world);
        }
        let is_playing = self.view.world().outcome() == Outcome::Playing;
        let events = self.view.step(&inputs, speaker);
        if !is_playing {
            return;
        }
        self.recorder.add_step(inputs, &events, self.view.world());
        if self.race.ghost.as_mut().is_some_and(Ghost::step) && V::Scheme::IS_SPOKEN {
            speaker.narrator.tell(Importance::Answer, [message!("ghost-has-won")]);
        }
    }

    fn record_commands(&mut self) {
        let commands = self.view.take_commands();
        if self.view.world().outcome() == Outcome::Playing {
            self.recorder.add_commands(commands, self.view.world());
        }
    }

    fn result(&self) -> Option<Record> {
        match (self.view.result()?, &self.info.host) {
            (Record::Rounds(_), Host::Campaign { .. }) => {
                Some(Record::Seconds(self.view.world().time().seconds()))
            }
            (result, _) => Some(result),
        }
    }

    fn record_name(&self) -> Option<String> {
        let (Host::Game { place, .. } | Host::Campaign { place, .. }) = &self.info.host else {
            return None;
        };
        Some(record_name(V::GAME, self.options.people(), place))
    }
}
