use std::{mem, ops::ControlFlow};

use egui::{CentralPanel, Color32, Frame, Key, MenuBar, Panel, Popup, Ui};
use tanchiki_shared::{Game, Message, Outcome, Ticks, playtest::Recording};

use super::{
    cards::{self, Choice, Ending, Exits, Opening},
    host::{Host, record_name},
    keyboard::{Keyboard, Request, hold_keyboard, key_help},
    pacer::{FrameTimer, Pacer},
    seeds::random_seed,
    side_panel::{SidePanel, show_tools},
    timeline::{Reel, Timeline},
    view::{Moment, Terms, View},
};
use crate::{
    language::Translate,
    look::{theme::palette, widgets::banner},
    sound::{Placement, Sound, Speaker},
    storage::{Profile, Settings},
    tr,
};

/// Lets the last explosion play out before the result shows.
const SECONDS_BEFORE_RESULT: f64 = 0.9;
/// The result also waits until no key has been struck for this long, or firing would dismiss it.
const QUIET_SECONDS: f64 = 0.5;
/// How far before the end the timeline opens on a game that was just played.
const REWIND: Ticks = Ticks::from_seconds(3.0);

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Ready { shows_card: bool },
    Running,
    Paused { shows_card: bool },
    Over { seconds: f64, is_record: bool },
}

/// What stays the same however often a level is played.
pub(super) struct Billing {
    pub(super) title: String,
    pub(super) description: String,
    pub(super) goal: Message,
    pub(super) host: Host,
    /// Makes every retry alike.
    pub(super) fixed_seed: Option<u64>,
}

/// A level being played, from its first card to its last. It is the same for every game.
pub struct Session<V: View> {
    view: V,
    billing: Billing,
    terms: Terms,
    phase: Phase,
    keyboard: Keyboard,
    pacer: Pacer,
    timer: FrameTimer,
    /// The inputs of the steps that have come due since the last frame was drawn.
    queued: Vec<[<V::World as Game>::Input; 2]>,
    undrawn_seconds: f64,
    drawn_blend: f32,
    /// The last first round that got under way, or that was given to be watched.
    recording: Recording<V::World>,
    /// Whether the player has had a hand in the recording.
    has_played: bool,
    /// The world came from the recording, so even at its start it is not to be swapped for another.
    is_taken_over: bool,
    /// While there is one, the recording is watched and nothing is played.
    timeline: Option<Timeline>,
    /// A game that takes orders is sped up and slowed down all the time, which is no setting to keep.
    own_speed: Option<u32>,
}

impl<V: View> Session<V> {
    /// The pause that leaves a game that takes orders in view.
    const HALT: Phase = Phase::Paused { shows_card: !V::TAKES_ORDERS };

    pub(super) fn new(view: V, billing: Billing, terms: Terms) -> Self {
        Self {
            recording: Recording::new(view.world()),
            has_played: false,
            is_taken_over: false,
            timeline: None,
            own_speed: V::TAKES_ORDERS.then_some(1),
            view,
            billing,
            terms,
            phase: Phase::Ready { shows_card: true },
            keyboard: Keyboard::default(),
            pacer: Pacer::default(),
            timer: FrameTimer::default(),
            queued: Vec::new(),
            undrawn_seconds: 0.0,
            drawn_blend: 0.0,
        }
    }

    pub fn view(&self) -> &V {
        &self.view
    }

    /// Shows a game that was played before, from its start.
    pub(super) fn watching(mut self, recording: Recording<V::World>) -> Self {
        self.view.restore(recording.start().clone());
        Self { recording, timeline: Some(Timeline::new(true)), ..self }
    }

    /// What the player last played of the level as it was designed.
    pub(super) fn own_run(&self) -> Option<&Recording<V::World>> {
        self.has_played.then_some(&self.recording)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Result<ControlFlow<()>, Message> {
        let mut settings = profile.settings().clone();
        settings.game_speed = self.own_speed.unwrap_or(settings.game_speed);
        speaker.turn_on(settings.volumes);
        let choice = match &mut self.timeline {
            Some(timeline) => {
                let reel = Reel {
                    view: &mut self.view,
                    recording: &self.recording,
                    title: &self.billing.title,
                };
                timeline.show(ui, reel, &mut settings, speaker)
            }
            None => self.play(ui, &mut settings, profile, speaker),
        };
        let wanted = Terms::new(self.terms.seed, &settings);
        if self.is_unstarted() && wanted != self.terms {
            self.terms = self.view.retry(wanted)?;
        }
        if let Some(speed) = &mut self.own_speed {
            *speed = mem::replace(&mut settings.game_speed, profile.settings().game_speed);
        }
        profile.set_settings(settings);
        let Some(choice) = choice else { return Ok(ControlFlow::Continue(())) };
        ui.request_repaint();
        self.act_on(choice, wanted)
    }

    fn play(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        profile: &mut Profile,
        speaker: &Speaker,
    ) -> Option<Choice> {
        let is_in_menu = Popup::is_any_open(ui);
        if self.takes_orders() && !is_covered(ui) {
            self.view.take_orders(ui, speaker);
        }
        let requests = self.take_input(ui, settings, is_in_menu);
        let asked = requests.into_iter().find_map(|request| self.obey(request, settings));
        let moment = self.advance(ui.input(|input| input.time), profile, speaker);

        if V::HAS_MENUS {
            Panel::top("play-menus")
                .show(ui, |ui| MenuBar::new().ui(ui, |ui| self.view.draw_menus(ui, settings)));
        }
        let panel = SidePanel {
            title: &self.billing.title,
            pause: (!self.is_unstarted()).then_some(self.phase == Phase::Running),
            is_halted: self.phase == Phase::Paused { shows_card: false },
            can_change_players: self.is_unstarted() && V::GAME.is_for_two(),
            way_out: (self.billing.host == Host::Editor).then(|| tr!(ui, "stop-play-test")),
            frames_per_second: Some(self.timer.frames_per_second()),
        };
        let in_panel = panel.show(ui, settings, |ui| self.view.draw_panel(ui, moment));
        show_tools(ui, &mut self.view, moment);
        let field = CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop));
        let on_card = field.show(ui, |ui| self.field(ui, moment, profile, is_in_menu)).inner;
        asked.or(in_panel).or(on_card)
    }

    fn takes_orders(&self) -> bool {
        V::TAKES_ORDERS
            && matches!(self.phase, Phase::Running | Phase::Paused { shows_card: false })
    }

    fn is_unstarted(&self) -> bool {
        self.view.round() == 1
            && self.view.world().time() == Ticks(0)
            && self.phase != Phase::Running
            && self.timeline.is_none()
            && !self.is_taken_over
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
                let game_seconds = seconds * f64::from(settings.game_speed);
                (game_seconds, self.pacer.steps_due(game_seconds))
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
        let requests = ui.input_mut(|input| self.keyboard.read(input, &settings.keys));
        self.queue(due - earlier, settings);
        requests
    }

    fn queue(&mut self, steps: u32, settings: &Settings) {
        for _ in 0..steps {
            self.queued.push(self.keyboard.take_inputs::<V>(&settings.keys, self.terms.players));
        }
    }

    fn obey(&mut self, request: Request, settings: &mut Settings) -> Option<Choice> {
        use Request::{Act, Away, Escape, Look, Pause, Speed};
        match (request, self.phase) {
            (Speed(speed), _) => settings.game_speed = speed,
            (Escape, _) if self.billing.host == Host::Editor => return Some(Choice::Leave),
            (Escape, Phase::Over { .. }) => return Some(Choice::Leave),
            (
                Escape,
                Phase::Ready { .. } | Phase::Running | Phase::Paused { shows_card: false },
            ) => {
                self.phase = Phase::Paused { shows_card: true };
            }
            (Escape | Pause, Phase::Paused { .. }) | (Act, Phase::Ready { .. }) => {
                self.phase = Phase::Running;
            }
            (Pause, Phase::Ready { .. }) | (Pause | Away, Phase::Running) => {
                self.phase = Self::HALT;
            }
            (Look, Phase::Ready { .. }) if V::TAKES_ORDERS => self.phase = Phase::Running,
            (Look, Phase::Ready { shows_card }) => {
                self.phase = Phase::Ready { shows_card: !shows_card };
            }
            (Act, Phase::Over { seconds, is_record }) if seconds < SECONDS_BEFORE_RESULT => {
                let seconds = seconds.min(SECONDS_BEFORE_RESULT - QUIET_SECONDS);
                self.phase = Phase::Over { seconds, is_record };
            }
            _ => {}
        }
        None
    }

    fn act_on(&mut self, choice: Choice, wanted: Terms) -> Result<ControlFlow<()>, Message> {
        // No further step may come to record what was changed in a pause.
        if self.is_recorded() && self.view.world().time() > Ticks(0) && self.view.settle_changes() {
            self.recording.cut_to(self.view.world());
        }
        self.phase = match choice {
            Choice::Leave => return Ok(ControlFlow::Break(())),
            Choice::Pause => Self::HALT,
            Choice::PauseCard => Phase::Paused { shows_card: true },
            Choice::Resume => Phase::Running,
            Choice::Look => Phase::Ready { shows_card: false },
            Choice::Watch => {
                self.queued.clear();
                self.timeline = Some(Timeline::new(false));
                self.view.restore(self.recording.world_at(self.recording.length() - REWIND));
                Self::HALT
            }
            Choice::TakeOver => {
                (self.timeline, self.keyboard, self.is_taken_over) =
                    (None, Keyboard::default(), true);
                if V::TAKES_ORDERS { Self::HALT } else { Phase::Ready { shows_card: false } }
            }
            Choice::Next => {
                self.view.next_round()?;
                Phase::Ready { shows_card: true }
            }
            Choice::Retry => {
                let seed = self.billing.fixed_seed.unwrap_or_else(random_seed);
                self.terms = self.view.retry(Terms { seed, ..wanted })?;
                self.is_taken_over = false;
                self.own_speed = V::TAKES_ORDERS.then_some(1);
                self.queued.clear();
                Phase::Ready { shows_card: true }
            }
        };
        Ok(ControlFlow::Continue(()))
    }

    /// Takes the queued steps, if it is time for a frame.
    fn advance(&mut self, now: f64, profile: &mut Profile, speaker: &Speaker) -> Moment {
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
                let offer = self.record_name().zip(self.view.result());
                let is_record =
                    offer.is_some_and(|(name, result)| profile.offer_record(&name, result));
                self.phase = Phase::Over { seconds: 0.0, is_record };
            }
        }
        Moment {
            blend: if matches!(self.phase, Phase::Over { .. }) { 1.0 } else { self.drawn_blend },
            elapsed: elapsed as f32,
            shake_and_flashes: profile.settings().shake_and_flashes,
            waits_for_player: matches!(self.phase, Phase::Ready { .. }),
            takes_orders: self.takes_orders(),
        }
    }

    fn step(&mut self, inputs: [<V::World as Game>::Input; 2], speaker: &Speaker) {
        let is_changed = self.view.settle_changes();
        let world = self.view.world();
        if !self.is_recorded() || world.outcome() != Outcome::Playing {
            self.view.step(&inputs, speaker);
            return;
        }
        if world.time() == Ticks(0) {
            self.recording = Recording::new(world);
        }
        if is_changed || world.time() < self.recording.length() {
            self.recording.cut_to(world);
        }
        let events = self.view.step(&inputs, speaker);
        self.recording.add(inputs, &events, self.view.world());
        self.has_played = true;
    }

    /// Later rounds are not the designer's level, and only a designer has a timeline.
    fn is_recorded(&self) -> bool {
        self.billing.host == Host::Editor && self.view.round() == 1
    }

    fn record_name(&self) -> Option<String> {
        let Host::Game { place } = &self.billing.host else { return None };
        Some(record_name(V::GAME, self.terms.players, place))
    }

    fn field(
        &mut self,
        ui: &mut Ui,
        moment: Moment,
        profile: &Profile,
        is_in_menu: bool,
    ) -> Option<Choice> {
        let rect = ui.max_rect();
        self.view.draw_field(ui, rect, moment);
        let is_still = match self.phase {
            Phase::Paused { .. } => true,
            Phase::Over { seconds, .. } => seconds > 4.0 * SECONDS_BEFORE_RESULT,
            Phase::Ready { .. } | Phase::Running => false,
        };
        if !is_still {
            ui.request_repaint_after(self.timer.wait(ui.input(|input| input.time)));
        }
        let can_watch = self.is_recorded() && self.view.world().time() > Ticks(0);
        let exits = Exits { host: &self.billing.host, can_watch };
        let keys = key_help::<V>(&profile.settings().keys, self.terms.players);
        let dim = || ui.painter().rect_filled(rect, 0, Color32::from_black_alpha(110));
        let choice = match self.phase {
            Phase::Paused { .. } if is_in_menu => None,
            Phase::Paused { shows_card: true } => {
                dim();
                return cards::paused(ui, rect, &exits, &keys);
            }
            Phase::Over { seconds, is_record } if seconds >= SECONDS_BEFORE_RESULT => {
                dim();
                return cards::ended(ui, rect, &exits, &self.ending(is_record, profile));
            }
            Phase::Ready { shows_card: true } => {
                let (title, text) = self.introduction(ui);
                let enter_looks = profile.settings().keys.meaning(Key::Enter).is_none();
                let opening = if V::TAKES_ORDERS {
                    Opening::Button
                } else {
                    Opening::Driving { enter_looks }
                };
                cards::ready(ui, rect, (&title, &text), &keys, opening)
            }
            Phase::Ready { shows_card: false } => {
                banner(ui, rect, tr!(ui, "press-to-start"));
                None
            }
            Phase::Paused { shows_card: false } | Phase::Running => {
                let paused = (self.phase != Phase::Running).then(|| tr!(ui, "paused-to-build"));
                if let Some(text) = self.view.news(ui).or(paused) {
                    banner(ui, rect.shrink(8.0), text);
                }
                None
            }
            Phase::Over { .. } => None,
        };
        if !is_in_menu {
            hold_keyboard(ui, rect);
        }
        choice
    }

    fn introduction(&self, ui: &Ui) -> (String, String) {
        let Billing { title, description, goal, .. } = &self.billing;
        match self.view.round() {
            1 if description.is_empty() => (title.clone(), ui.translate(goal)),
            1 => (title.clone(), description.clone()),
            round => (tr!(ui, "round-number", round = round), tr!(ui, "round-text")),
        }
    }

    fn ending(&self, is_record: bool, profile: &Profile) -> Ending {
        let won = self.view.world().outcome() == Outcome::Won;
        Ending {
            won,
            verdict: self.view.verdict(),
            has_next: won && V::HAS_ROUNDS,
            is_record,
            record: self.record_name().and_then(|name| profile.record(&name)),
            figures: self.view.figures(),
        }
    }
}

fn is_covered(ui: &Ui) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_some())
}
