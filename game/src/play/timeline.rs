//! Watching a game that was played, and winding it to and fro.

use egui::{
    Align, CentralPanel, Frame, Key, Layout, Margin, Modifiers, Panel, Rect, Role, Sense, Ui,
    WidgetInfo, pos2, vec2,
};
use tanchiki_shared::{
    Message, Outcome, Ticks,
    internal::{
        game::Game,
        playtest::{Playtestable, Recording},
    },
    message,
};
use tanchiki_ui::{
    input::named_key,
    language::Translate,
    look::{
        theme::{AMBER, EMBER, INK, palette},
        widgets::{banner, large_button, primary_button},
    },
    sound::Speaker,
    storage::Settings,
    tr,
};

use super::{
    cards::Choice,
    figures::clock,
    host::Host,
    keyboard::{Request, hold_keyboard, request},
    pacer::Pacer,
    pause_button::pause_button,
    session::LevelInfo,
    side_panel::SidePanel,
    view::{FrameInfo, View},
};

const HEIGHT: f32 = 58.0;
/// How far an arrow key winds, and how far with Shift.
const STRIDES: [(Modifiers, Ticks); 2] =
    [(Modifiers::SHIFT, Ticks(1)), (Modifiers::NONE, Ticks::from_seconds(1.0))];

#[derive(Clone, Copy)]
enum Cue {
    PlayOrPause,
    WindTo(Ticks),
    Chosen(Choice),
}

/// A recording on the screen. It has a view of its own, so the game that is being played stays as it is.
pub(super) struct Timeline<V: View> {
    pub(super) view: V,
    pub(super) recording: Recording<V::World>,
    speed: u32,
    is_playing: bool,
    pacer: Pacer,
}

impl<V: View> Timeline<V> {
    pub(super) fn paused_at(
        time: Ticks,
        mut view: V,
        recording: Recording<V::World>,
        speed: u32,
    ) -> Self {
        view.restore(recording.world_at(time));
        Self { view, recording, speed, is_playing: false, pacer: Pacer::default() }
    }

    pub(super) fn playing(view: V, recording: Recording<V::World>, speed: u32) -> Self {
        Self { is_playing: true, ..Self::paused_at(Ticks(0), view, recording, speed) }
    }

    fn now(&self) -> Ticks {
        self.view.world().time()
    }

    fn is_at_end(&self) -> bool {
        self.now() >= self.recording.length()
    }

    fn ending(&self) -> Message {
        match self.recording.outcome() {
            Outcome::Won => message!("victory"),
            Outcome::Lost => self.view.verdict().unwrap_or_else(|| message!("defeat")),
            _ => message!("ends-undecided"),
        }
    }

    fn wind_to(&mut self, time: Ticks) {
        if time.min(self.recording.length()) != self.now() {
            self.view.restore(self.recording.world_at(time));
        }
    }

    fn step(&mut self, speaker: &Speaker) {
        if let Some(inputs) = self.recording.inputs_at(self.now()) {
            self.view.step(&inputs, speaker);
            for command in self.recording.commands_at(self.now()) {
                self.view.execute(command, speaker);
            }
        }
    }

    /// Plays and draws one frame.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        info: &LevelInfo,
        settings: &mut Settings,
        speaker: &Speaker,
    ) -> Option<Choice> {
        self.view.follow_settings(settings);
        let mut cues = read_keys(ui, self);
        let frame = FrameInfo { theme: info.theme, ..self.advance(ui, settings, speaker) };

        let panel = SidePanel {
            title: &info.title,
            pause: None,
            is_halted: false,
            offers_card: false,
            players: None,
            way_out: Some(message!("stop-watching")),
            frames_per_second: None,
        };
        cues.extend(
            panel.show(ui, (&mut self.view, frame), settings, &mut self.speed).map(Cue::Chosen),
        );
        let border = Frame::side_top_panel(ui.style()).inner_margin(Margin::symmetric(14, 8));
        let bar = Panel::bottom("timeline").exact_size(HEIGHT).resizable(false).frame(border);
        cues.extend(bar.show(ui, |ui| self.controls(ui, &info.host)).inner);
        CentralPanel::default().frame(Frame::new().fill(palette(ui).backdrop)).show(ui, |ui| {
            self.view.draw_field(ui, ui.max_rect(), frame, None);
            if self.is_at_end() {
                banner(ui, ui.max_rect(), ui.translate(&self.ending()));
            }
            hold_keyboard(ui, ui.max_rect());
        });
        if self.is_playing || !cues.is_empty() {
            ui.request_repaint();
        }
        cues.into_iter().find_map(|cue| self.obey(cue, &info.host))
    }

    fn advance(&mut self, ui: &Ui, settings: &Settings, speaker: &Speaker) -> FrameInfo {
        let seconds = self.pacer.frame(ui.input(|input| input.time));
        let runs = self.is_playing && !ui.input(|input| input.pointer.is_decidedly_dragging());
        let game_seconds = if runs { seconds * f64::from(self.speed) } else { 0.0 };
        for _ in 0..self.pacer.steps_due(game_seconds, self.view.world().load()) {
            self.step(speaker);
        }
        self.is_playing &= !self.is_at_end();
        FrameInfo {
            blend: if runs && self.is_playing { self.pacer.blend() } else { 1.0 },
            elapsed: game_seconds as f32,
            shake_and_flashes: settings.shake_and_flashes && self.is_playing,
            waits_for_player: false,
            takes_orders: false,
            ..FrameInfo::default()
        }
    }

    fn obey(&mut self, cue: Cue, host: &Host) -> Option<Choice> {
        match cue {
            Cue::PlayOrPause => {
                if self.is_at_end() {
                    self.wind_to(Ticks(0));
                }
                (self.is_playing, self.pacer) = (!self.is_playing, Pacer::default());
            }
            Cue::WindTo(time) => self.wind_to(time),
            Cue::Chosen(Choice::TakeOver)
                if !host.is_editor() || self.view.world().outcome() != Outcome::Playing => {}
            Cue::Chosen(choice) => return Some(choice),
        }
        None
    }

    fn take_over_button(&self, ui: &mut Ui) -> bool {
        let button = |ui: &mut Ui| {
            primary_button(ui, tr!(ui, "take-over"))
                .on_hover_text(tr!(ui, "take-over-hint"))
                .on_disabled_hover_text(tr!(ui, "take-over-too-late"))
        };
        ui.add_enabled_ui(self.view.world().outcome() == Outcome::Playing, button).inner.clicked()
    }

    fn controls(&self, ui: &mut Ui, host: &Host) -> Option<Cue> {
        let row = |ui: &mut Ui| {
            let chosen = if host.is_editor() {
                self.take_over_button(ui).then_some(Choice::TakeOver)
            } else {
                large_button(ui, tr!(ui, "back")).clicked().then_some(Choice::Leave)
            };
            let time = format!("{} / {}", clock(self.now()), clock(self.recording.length()));
            ui.add_sized(vec2(96.0, 24.0), egui::Label::new(time));
            let rest = |ui: &mut Ui| {
                let button = pause_button(ui, self.is_playing, vec2(36.0, 32.0));
                let toggles = button.on_hover_text(tr!(ui, "timeline-keys")).clicked();
                toggles.then_some(Cue::PlayOrPause).or(track(ui, self).map(Cue::WindTo))
            };
            let cue = ui.with_layout(Layout::left_to_right(Align::Center), rest).inner;
            chosen.map(Cue::Chosen).or(cue)
        };
        ui.with_layout(Layout::right_to_left(Align::Center), row).inner
    }
}

/// The game from end to end, with a dot for each hit. Gives the moment that is pressed on.
fn track<V: View>(ui: &mut Ui, timeline: &Timeline<V>) -> Option<Ticks> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::CLICK | Sense::DRAG);
    let (name, seconds) = (tr!(ui, "timeline"), timeline.now().seconds());
    response.widget_info(|| WidgetInfo {
        value: Some(seconds),
        ..WidgetInfo::labeled(Role::Slider, true, &name)
    });
    let (rail, length) =
        (rect.shrink2(vec2(10.0, 13.0)), timeline.recording.length().0.max(1) as f32);
    let at =
        |time: Ticks| pos2(rail.left() + rail.width() * time.0 as f32 / length, rail.center().y);

    let painter = ui.painter();
    painter.rect_filled(rail, 3, palette(ui).control);
    painter.rect_filled(rail.with_max_x(at(timeline.now()).x), 3, AMBER);
    for &(time, hit) in timeline.recording.hits() {
        painter.circle(at(time), if hit.is_fatal { 7.0 } else { 5.0 }, EMBER, (1.5, INK));
    }
    let handle = Rect::from_center_size(at(timeline.now()), vec2(5.0, 24.0));
    painter.rect_filled(handle, 2, palette(ui).text);

    let share = (response.interact_pointer_pos()?.x - rail.left()) / rail.width();
    Some(Ticks((share.clamp(0.0, 1.0) * length).round() as u32))
}

fn read_keys<V: View>(ui: &Ui, timeline: &mut Timeline<V>) -> Vec<Cue> {
    if tanchiki_ui::window::is_covered(ui) {
        return Vec::new();
    }
    let mut time = timeline.now();
    let mut cue_of = |key: Key, modifiers: Modifiers, is_repeat: bool| {
        let (_, stride) = STRIDES.into_iter().find(|(held, _)| modifiers.contains(*held))?;
        time = match (key, request(key)) {
            (Key::ArrowLeft, _) => time - stride,
            (Key::ArrowRight, _) => time + stride,
            (Key::Home, _) => Ticks(0),
            (Key::End, _) => timeline.recording.length(),
            _ if is_repeat => return None,
            (Key::Space, _) | (_, Some(Request::Pause)) => return Some(Cue::PlayOrPause),
            (Key::Enter, _) => return Some(Cue::Chosen(Choice::TakeOver)),
            (_, Some(Request::Escape)) => return Some(Cue::Chosen(Choice::Leave)),
            (_, Some(Request::Speed(speed))) => {
                timeline.speed = speed;
                return None;
            }
            _ => return None,
        };
        Some(Cue::WindTo(time))
    };
    let pressed = |event: &egui::Event| match *event {
        egui::Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
            cue_of(named_key(key, physical_key), modifiers, repeat)
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().filter_map(pressed).collect())
}
