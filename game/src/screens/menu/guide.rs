use egui::Ui;
use tanchiki_shared::message;
use tanchiki_ui::speech::{Importance, Narrator};

const PATIENCE_SECONDS: f64 = 2.5;

/// Says the way to the Ring, once, to someone who may not see the main menu.
#[derive(Clone, Copy)]
pub(crate) enum Guide {
    New,
    SpeaksAt(f64),
    Done,
}

impl Guide {
    /// For someone who comes back from a game.
    pub(crate) fn after(was_by_ear: bool) -> Self {
        if was_by_ear { Self::SpeaksAt(0.0) } else { Self::Done }
    }

    /// Call it in each of the menu's frames. Whoever moves the mouse needs no guide.
    pub(crate) fn follow(&mut self, ui: &Ui, narrator: &Narrator) {
        let (now, is_pointing) = ui.input(|input| (input.time, input.pointer.is_moving()));
        *self = match *self {
            Self::New => Self::SpeaksAt(now + PATIENCE_SECONDS),
            Self::SpeaksAt(_) if is_pointing => Self::Done,
            Self::SpeaksAt(time) if time <= now => {
                narrator.tell(Importance::Answer, [message!("way-to-the-ring")]);
                Self::Done
            }
            same => same,
        };
        if let Self::SpeaksAt(time) = *self {
            ui.request_repaint_after_secs((time - now) as f32);
        }
    }
}
