use std::mem;

use egui::{Context, Event, Key, Plugin, Pos2, RawInput, Rect, TouchId, TouchPhase, Vec2};

use crate::input::key_event;

/// How far from its middle a stick begins to count, as a share of its radius.
const DEAD_ZONE: f32 = 0.2;
/// How much more the other axis must be tilted before the stick turns to it. It keeps a diagonal from flickering.
const STICKINESS: f32 = 1.25;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Control {
    Button(Rect, Key),
    /// With the keys for up, left, down and right.
    Stick(Rect, [Key; 4]),
}

impl Control {
    fn rect(self) -> Rect {
        let (Self::Button(rect, _) | Self::Stick(rect, _)) = self;
        rect
    }

    /// The key for a finger at `point`, which has `held` one so far.
    fn key_at(self, point: Pos2, held: Option<Key>) -> Option<Key> {
        let (rect, [up, left, down, right]) = match self {
            Self::Button(_, key) => return Some(key),
            Self::Stick(rect, keys) => (rect, keys),
        };
        let tilt = (point - rect.center()) / (rect.width() / 2.0);
        let bias = match held {
            None => 1.0,
            Some(key) if key == left || key == right => STICKINESS,
            Some(_) => 1.0 / STICKINESS,
        };
        let key = match (tilt.x.abs() * bias > tilt.y.abs(), tilt.x < 0.0, tilt.y < 0.0) {
            (true, true, _) => left,
            (true, false, _) => right,
            (false, _, true) => up,
            (false, _, false) => down,
        };
        (tilt.length() > DEAD_ZONE).then_some(key)
    }
}

/// A finger keeps the control that it came down on, wherever it slides.
struct Finger {
    id: TouchId,
    control: Control,
    point: Pos2,
    key: Option<Key>,
}

/// Adds the keys of the controls under the fingers to each frame's input.
#[derive(Default)]
pub struct Touch {
    is_in_use: bool,
    /// Those that the last frame drew.
    controls: Vec<Control>,
    fingers: Vec<Finger>,
}

impl Touch {
    /// `is_in_use` is the guess until the first touch or key. Only the first call counts.
    pub fn install(ctx: &Context, is_in_use: bool) {
        ctx.add_plugin(Self { is_in_use, ..Self::default() });
    }

    /// Whether the screen has been touched since the last key was pressed.
    pub fn is_in_use(ctx: &Context) -> bool {
        ctx.with_plugin(|touch: &mut Self| touch.is_in_use).unwrap_or(false)
    }

    /// Makes `control` work until the next frame. Gives how far from its middle a finger is on it.
    pub(super) fn offer(ctx: &Context, control: Control) -> Option<Vec2> {
        ctx.with_plugin(|touch: &mut Self| {
            touch.controls.push(control);
            let finger = touch.fingers.iter().find(|finger| finger.control == control)?;
            Some(finger.point - control.rect().center())
        })?
    }

    fn follow(
        &mut self,
        id: TouchId,
        phase: TouchPhase,
        point: Pos2,
        offered: &[Control],
    ) -> Vec<Event> {
        let known = self.fingers.extract_if(.., |finger| finger.id == id).next();
        let (held, control) = match known {
            Some(Finger { key, control, .. }) => (key, Some(control)),
            None if phase == TouchPhase::Start => {
                (None, offered.iter().copied().find(|control| control.rect().contains(point)))
            }
            None => (None, None),
        };
        let control = control.filter(|_| matches!(phase, TouchPhase::Start | TouchPhase::Move));
        let key = control.and_then(|control| control.key_at(point, held));
        self.fingers.extend(control.map(|control| Finger { id, control, point, key }));
        let changes = [(held, false), (key, true)].into_iter().filter(|_| key != held);
        changes.filter_map(|(key, pressed)| Some(key_event(key?, pressed))).collect()
    }
}

impl Plugin for Touch {
    fn debug_name(&self) -> &'static str {
        "touch"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let (offered, mut keys) = (mem::take(&mut self.controls), Vec::new());
        for event in &input.events {
            match *event {
                Event::Touch { id, phase, pos, .. } => {
                    self.is_in_use = true;
                    keys.extend(self.follow(id, phase, pos, &offered));
                }
                // A keyboard on the screen types keys that have no place.
                Event::Key { pressed: true, physical_key: Some(_), .. } => self.is_in_use = false,
                _ => {}
            }
        }
        input.events.extend(keys);
    }
}
