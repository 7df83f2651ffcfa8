use std::{mem, time::Duration};

use egui::{Context, Event, Key, Plugin, RawInput};
use tanchiki_platform::gamepad::{self, Button, PadEvent, Signal};

use super::layout::{Layout, Trigger};
use crate::input::key_event;

/// A stick counts as pressed past the first tilt, and as let go below the second.
const TILTS: (f32, f32) = (0.55, 0.35);
const FIRST_REPEAT_SECONDS: f64 = 0.4;
const REPEAT_SECONDS: f64 = 0.1;

/// A button that is down. It keeps the key that it began as, whatever the layout has become.
struct Hold {
    pad: usize,
    button: Button,
    key: Option<Key>,
    repeats_at: f64,
}

/// Adds the gamepads' keys to each frame's input.
pub struct Gamepads {
    usual: Layout,
    /// What the last frame asked for.
    wanted: Option<Layout>,
    waiting: Vec<PadEvent>,
    holds: Vec<Hold>,
    /// The keys that are down on the keyboard itself.
    typed: Vec<Key>,
    /// The directions in which sticks are tilted.
    tilted: Vec<(usize, Button)>,
    first_pad: Option<usize>,
    were_last_used: bool,
}

impl Gamepads {
    /// `usual` is the layout of a frame that names none.
    pub fn install(ctx: &Context, usual: Layout) {
        // The other program in a page may have been here first.
        ctx.with_plugin(|pads: &mut Self| pads.usual = usual.clone());
        ctx.add_plugin(Self {
            usual,
            wanted: None,
            waiting: Vec::new(),
            holds: Vec::new(),
            typed: Vec::new(),
            tilted: Vec::new(),
            first_pad: None,
            were_last_used: false,
        });
    }

    /// Starts listening to the system's gamepads, if this build can.
    pub fn connect(ctx: &Context) {
        let ctx = ctx.clone();
        gamepad::listen(move |event| Self::deliver(&ctx, event));
    }

    pub fn deliver(ctx: &Context, event: PadEvent) {
        ctx.with_plugin(|pads: &mut Self| pads.waiting.push(event));
        ctx.request_repaint();
    }

    /// For the input that comes before the next frame.
    pub fn use_layout(ctx: &Context, layout: Layout) {
        ctx.with_plugin(|pads: &mut Self| pads.wanted = Some(layout));
    }

    /// Whether a button has been pressed since the last key was.
    pub fn were_last_used(ctx: &Context) -> bool {
        ctx.with_plugin(|pads: &mut Self| pads.were_last_used).unwrap_or(false)
    }

    fn is_held(&self, key: Key) -> bool {
        self.holds.iter().any(|hold| hold.key == Some(key))
    }

    /// A key stays down while either the keyboard or a gamepad holds it.
    fn follow_keyboard(&mut self, events: &mut Vec<Event>) {
        events.retain(|event| match *event {
            Event::Key { key, physical_key, pressed, .. } => {
                let key = physical_key.unwrap_or(key);
                self.typed.retain(|&typed| typed != key);
                self.typed.extend(pressed.then_some(key));
                self.were_last_used &= !pressed;
                pressed || !self.is_held(key)
            }
            Event::WindowFocused(false) => {
                self.typed.clear();
                true
            }
            _ => true,
        });
    }

    fn press(&mut self, pad: usize, button: Button, layout: &Layout, now: f64) -> Option<Event> {
        let is_down =
            |button| self.holds.iter().any(|hold| (hold.pad, hold.button) == (pad, button));
        if is_down(button) {
            return None;
        }
        let trigger = match [Button::LeftTrigger, Button::RightTrigger].map(is_down) {
            [true, _] => Trigger::Left,
            [_, true] => Trigger::Right,
            _ => Trigger::None,
        };
        let key =
            layout.key(button, trigger, usize::from(*self.first_pad.get_or_insert(pad) != pad));
        self.were_last_used = true;
        self.holds.push(Hold { pad, button, key, repeats_at: now + FIRST_REPEAT_SECONDS });
        key.map(|key| key_event(key, true))
    }

    fn release(&mut self, pad: usize, is_released: impl Fn(Button) -> bool) -> Vec<Event> {
        let holds: Vec<Hold> =
            self.holds.extract_if(.., |hold| hold.pad == pad && is_released(hold.button)).collect();
        let keys = holds.into_iter().filter_map(|hold| hold.key);
        keys.filter(|&key| !self.is_held(key) && !self.typed.contains(&key))
            .map(|key| key_event(key, false))
            .collect()
    }

    fn translate(
        &mut self,
        PadEvent { pad, signal }: PadEvent,
        layout: &Layout,
        now: f64,
    ) -> Vec<Event> {
        let (tilt, forth, back) = match signal {
            Signal::Down(button) => {
                return self.press(pad, button, layout, now).into_iter().collect();
            }
            Signal::Up(button) => return self.release(pad, |held| held == button),
            Signal::Unplugged => {
                self.first_pad.take_if(|first| *first == pad);
                return self.release(pad, |_| true);
            }
            Signal::StickRight(tilt) => (tilt, Button::Right, Button::Left),
            Signal::StickUp(tilt) => (tilt, Button::Up, Button::Down),
        };
        let [ahead, behind] = [(forth, tilt), (back, -tilt)].map(|(button, tilt)| {
            let was_tilted = self.tilted.contains(&(pad, button));
            if tilt > TILTS.0 && !was_tilted {
                self.tilted.push((pad, button));
                self.press(pad, button, layout, now).into_iter().collect()
            } else if tilt < TILTS.1 && was_tilted {
                self.tilted.retain(|&tilted| tilted != (pad, button));
                self.release(pad, |held| held == button)
            } else {
                Vec::new()
            }
        });
        [ahead, behind].concat()
    }
}

impl Plugin for Gamepads {
    fn debug_name(&self) -> &'static str {
        "gamepads"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let (layout, now) = (
            self.wanted.take().unwrap_or_else(|| self.usual.clone()),
            input.time.unwrap_or_default(),
        );
        // A gamepad is heard by every program, and is meant for the one in front.
        let layout = if input.focused { layout } else { Layout::Unused };
        self.follow_keyboard(&mut input.events);
        for event in mem::take(&mut self.waiting) {
            input.events.extend(self.translate(event, &layout, now));
        }
        for hold in self.holds.iter_mut().filter(|_| layout.repeats()) {
            if let Some(key @ (Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)) =
                hold.key
            {
                ctx.request_repaint_after(Duration::from_secs_f64(REPEAT_SECONDS / 2.0));
                if hold.repeats_at <= now {
                    hold.repeats_at = now + REPEAT_SECONDS;
                    input.events.push(key_event(key, true));
                }
            }
        }
    }
}
