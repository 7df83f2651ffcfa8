//! What the user meant by a key or a click, on any layout and from any window.

use egui::{Context, Event, Key, Modifiers, Plugin, RawInput};

/// A press this soon after the window came to the front is what brought it there.
const FOCUSING_SECONDS: f64 = 0.15;

/// Puts each frame's input right before anything reads it.
#[derive(Default)]
pub struct InputFilter {
    /// The keypad's keys that are down as arrows or the like: each one's digit, and what it is.
    keypad: Vec<(Key, Key)>,
    focused_at: Option<f64>,
    was_focused_last_frame: bool,
    is_focusing_click: bool,
}

impl InputFilter {
    pub fn install(ctx: &Context) {
        ctx.add_plugin(Self::default());
    }

    /// Whether the last click was the one that brought the window to the front. It must change nothing.
    pub fn is_focusing_click(ctx: &Context) -> bool {
        ctx.with_plugin(|filter: &mut Self| filter.is_focusing_click).unwrap_or(false)
    }

    /// With Num Lock off, the keypad's arrows come with the places of its digits.
    fn follow_keypad(&mut self, key: &mut Key, place: &mut Key, is_pressed: bool) {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, End, Home, Insert, PageDown, PageUp};
        let digit = *place;
        let is_navigation = matches!(
            key,
            ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Home | End | PageUp | PageDown | Insert
        );
        // Shift turns one into the other, so a key comes up as whatever it went down as.
        let held = self.keypad.extract_if(.., |&mut (own, _)| own == digit).next();
        let meant = held.map(|(_, meant)| meant).or(is_navigation.then_some(*key));
        if let Some(meant) = meant.filter(|_| (Key::Num0..=Key::Num9).contains(&digit)) {
            (*key, *place) = (meant, meant);
            self.keypad.extend(is_pressed.then_some((digit, meant)));
        }
    }
}

impl Plugin for InputFilter {
    fn debug_name(&self) -> &'static str {
        "input filter"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let (now, is_focused) =
            (input.time.unwrap_or_default(), input.events.contains(&Event::WindowFocused(true)));
        self.focused_at = is_focused.then_some(now).or(self.focused_at);
        // A slow frame can come between the two events.
        let was_focused = std::mem::replace(&mut self.was_focused_last_frame, is_focused);
        let longest = if was_focused { 4.0 * FOCUSING_SECONDS } else { FOCUSING_SECONDS };
        for event in &mut input.events {
            match event {
                Event::Key { key, physical_key: Some(place), pressed, .. } => {
                    self.follow_keypad(key, place, *pressed);
                }
                Event::PointerButton { pressed: true, .. } => {
                    self.is_focusing_click =
                        self.focused_at.take().is_some_and(|then| now - then < longest);
                }
                Event::WindowFocused(false) => self.keypad.clear(),
                _ => {}
            }
        }
    }
}

/// What a gamepad or a finger adds to the input for a key.
pub(crate) fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

/// The key that an event stands for. A Latin letter is itself, so that the keys that the cards name
/// work on every layout. Any other key goes by its place, named as on the US layout.
pub fn named_key(key: Key, place: Option<Key>) -> Key {
    if (Key::A..=Key::Z).contains(&key) { key } else { place.unwrap_or(key) }
}

/// The same for keys that can be bound. A letter that does nothing stands for its place, which keeps
/// W, A, S and D under the same fingers.
pub fn bound_key(key: Key, place: Option<Key>, is_bound: impl Fn(Key) -> bool) -> Key {
    let named = named_key(key, place);
    let is_free = !is_bound(named) && named != Key::P;
    place.filter(|&place| is_free && is_bound(place)).unwrap_or(named)
}
