use std::ops::ControlFlow;

use egui::{CentralPanel, Color32, EventFilter, Frame, Panel, Rect, Role, Sense, Ui};
use tanchiki_shared::{Game, Level, Message, Outcome, game::HeldKeys, message};

use super::{
    cards::{self, Choice, Ending, Host},
    keyboard::{self, Request},
    pacer::Pacer,
    seeds::random_seed,
    view::{Moment, View},
};
use crate::{
    language::Translate,
    look::{
        theme::palette,
        widgets::{caption, choice, describe},
    },
    storage::{GAME_SPEEDS, Profile},
    tr,
};

/// Lets the last explosion play out, and the player let go of the keys, before the result shows.
const SECONDS_BEFORE_RESULT: f64 = 0.9;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Ready,
    Running,
    Paused,
    Over { seconds: f64, is_record: bool },
}

/// A level being played, from its first card to its last. It is the same for every game.
pub struct Session<V: View> {
    view: V,
    title: String,
    description: String,
    host: Host,
    /// Makes every retry alike.
    seed: Option<u64>,
    phase: Phase,
    held: HeldKeys<<V::World as Game>::Key>,
    pacer: Pacer,
}

impl<V: View> Session<V> {
    pub(super) fn new(view: V, level: &Level, host: Host, seed: Option<u64>) -> Self {
        Self {
            view,
            title: level.name.clone(),
            description: level.description.clone(),
            host,
            seed,
            phase: Phase::Ready,
            held: HeldKeys::default(),
            pacer: Pacer::default(),
        }
    }

    pub fn view(&self) -> &V {
        &self.view
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        profile: &mut Profile,
    ) -> Result<ControlFlow<()>, Message> {
        let mut choice = None;
        if ui.memory(|memory| memory.top_modal_layer().is_some()) {
            self.held = HeldKeys::default();
            self.obey(Request::Away, profile);
        } else {
            for request in ui.input_mut(|input| keyboard::read::<V>(input, &mut self.held)) {
                choice = choice.or(self.obey(request, profile));
            }
        }
        let moment = self.advance(ui.input(|input| input.time), profile);

        let panel = Panel::right("play-panel")
            .exact_size(232.0)
            .resizable(false)
            .frame(Frame::side_top_panel(ui.style()).inner_margin(16));
        choice = choice.or(panel
            .show(ui, |ui| {
                egui::ScrollArea::vertical().show(ui, |ui| self.panel(ui, profile)).inner
            })
            .inner);
        let backdrop = Frame::new().fill(palette(ui).backdrop);
        choice = choice.or(CentralPanel::default()
            .frame(backdrop)
            .show(ui, |ui| self.field(ui, moment, profile))
            .inner);

        match choice {
            None => return Ok(ControlFlow::Continue(())),
            Some(Choice::Leave) => return Ok(ControlFlow::Break(())),
            Some(Choice::Resume) => self.phase = Phase::Running,
            Some(Choice::Next) => {
                self.view.next_round()?;
                self.phase = Phase::Ready;
            }
            Some(Choice::Retry) => {
                self.view.retry(self.seed.unwrap_or_else(random_seed))?;
                self.phase = Phase::Ready;
            }
        }
        ui.request_repaint();
        Ok(ControlFlow::Continue(()))
    }

    fn obey(&mut self, request: Request, profile: &mut Profile) -> Option<Choice> {
        match (request, self.phase) {
            (Request::Speed(speed), _) => {
                profile.change_settings(|settings| settings.game_speed = speed);
            }
            (Request::Escape, _) if self.host == Host::Editor => return Some(Choice::Leave),
            (Request::Escape, Phase::Over { .. }) => return Some(Choice::Leave),
            (Request::Escape | Request::Pause, Phase::Paused) | (Request::Act, Phase::Ready) => {
                self.phase = Phase::Running;
            }
            (Request::Escape | Request::Pause, Phase::Ready)
            | (Request::Escape | Request::Pause | Request::Away, Phase::Running) => {
                self.phase = Phase::Paused;
            }
            _ => {}
        }
        None
    }

    /// Takes the steps that are due.
    fn advance(&mut self, now: f64, profile: &mut Profile) -> Moment {
        let mut elapsed = self.pacer.frame(now);
        match &mut self.phase {
            Phase::Running => {
                elapsed *= f64::from(profile.settings().game_speed);
                for _ in 0..self.pacer.steps_due(elapsed) {
                    self.view.step(self.held.take_input());
                }
                if self.view.world().outcome() != Outcome::Playing {
                    self.phase = Phase::Over { seconds: 0.0, is_record: self.keep_record(profile) };
                }
            }
            Phase::Over { seconds, .. } => *seconds += elapsed,
            Phase::Paused => elapsed = 0.0,
            Phase::Ready => {}
        }
        if self.phase != Phase::Running {
            self.held.forget_taps();
        }
        Moment {
            blend: if matches!(self.phase, Phase::Over { .. }) { 1.0 } else { self.pacer.blend() },
            elapsed: elapsed as f32,
            shake_and_flashes: profile.settings().shake_and_flashes,
            waits_for_player: self.phase == Phase::Ready,
        }
    }

    /// Returns whether the record was beaten.
    fn keep_record(&self, profile: &mut Profile) -> bool {
        let Host::Game { record } = &self.host else { return false };
        let beaten = self.view.rounds_won() > profile.record(record);
        if beaten {
            profile.offer_record(record, self.view.rounds_won());
        }
        beaten
    }

    fn panel(&mut self, ui: &mut Ui, profile: &mut Profile) -> Option<Choice> {
        ui.add(egui::Label::new(egui::RichText::new(&self.title).size(19.0)).truncate());
        ui.separator();
        self.view.draw_panel(ui);
        ui.separator();
        caption(ui, &tr!(ui, "game-speed"));
        let mut speed = profile.settings().game_speed;
        if choice(ui, &mut speed, GAME_SPEEDS.map(|speed| (speed, format!("{speed}×")))) {
            self.obey(Request::Speed(speed), profile);
        }
        ui.add_space(8.0);
        let wide = |text: String, key: &str| {
            egui::Button::new(text).shortcut_text(key).min_size(egui::vec2(200.0, 0.0))
        };
        if ui.add_enabled(self.phase == Phase::Running, wide(tr!(ui, "pause"), "P")).clicked() {
            self.obey(Request::Pause, profile);
        }
        (self.host == Host::Editor && ui.add(wide(tr!(ui, "stop-play-test"), "Esc")).clicked())
            .then_some(Choice::Leave)
    }

    fn field(&mut self, ui: &mut Ui, moment: Moment, profile: &Profile) -> Option<Choice> {
        let rect = ui.max_rect();
        self.view.draw_field(ui, rect, moment);
        let dim = || ui.painter().rect_filled(rect, 0, Color32::from_black_alpha(110));
        match self.phase {
            Phase::Paused => {
                dim();
                return cards::paused(ui, rect, &self.host, &self.key_help());
            }
            Phase::Over { seconds, is_record } if seconds >= SECONDS_BEFORE_RESULT => {
                dim();
                if seconds < 4.0 * SECONDS_BEFORE_RESULT {
                    ui.request_repaint();
                }
                return cards::ended(ui, rect, &self.host, &self.ending(is_record, profile));
            }
            Phase::Ready => match self.view.rounds_won() {
                0 if !self.description.is_empty() => {
                    cards::ready(ui, rect, &self.title, &self.description, &self.key_help());
                }
                0 => {
                    cards::ready(
                        ui,
                        rect,
                        &self.title,
                        &ui.translate(&V::goal()),
                        &self.key_help(),
                    );
                }
                won => cards::ready(
                    ui,
                    rect,
                    &tr!(ui, "round-number", round = won + 1),
                    &ui.translate(&V::goal()),
                    &[],
                ),
            },
            Phase::Running | Phase::Over { .. } => {}
        }
        hold_keyboard(ui, rect);
        ui.request_repaint();
        None
    }

    fn ending(&self, is_record: bool, profile: &Profile) -> Ending {
        let mut figures = self.view.figures();
        if let Host::Game { record } = &self.host {
            figures.push((message!("record"), profile.record(record).to_string()));
        }
        Ending { won: self.view.world().outcome() == Outcome::Won, is_record, figures }
    }

    fn key_help(&self) -> Vec<(Message, Message)> {
        let mut keys = V::key_help();
        keys.extend([
            (message!("key-speeds"), message!("action-speed")),
            (message!("key-pause"), message!("action-pause")),
        ]);
        if self.host == Host::Editor {
            keys.push((message!("key-escape"), message!("action-edit")));
        }
        keys
    }
}

/// Keeps the focus on the field, or the arrows would wander over the buttons and Enter press one.
fn hold_keyboard(ui: &Ui, rect: Rect) {
    let response =
        ui.interact(rect, ui.scope_id().with("field"), Sense::focusable_noninteractive());
    describe(&response, Role::Canvas, &tr!(ui, "battlefield"));
    if !response.has_focus() {
        response.request_focus();
    }
    let everything =
        EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, everything));
}
