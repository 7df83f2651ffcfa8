//! The ways in which a game is played. The session asks these, and never which game it is running.

use egui::{Key, Rect, Ui};
use tanchiki_ui::{
    gamepad::Layout,
    look::widgets::banner,
    sound::Speaker,
    speech::{Narrator, show_captions},
    storage::{Profile, Settings},
    tr,
};

use super::Session;
use crate::play::{
    cards::{Choice, Opening},
    keyboard::hold_keyboard,
    phase::Phase,
    view::View,
};

pub trait ControlScheme {
    /// A pause that nobody has asked the card of. It has none if there is something to do in it.
    const HALT: Phase = Phase::Paused { shows_card: false };
    /// Where a game stands that has just been taken over from a recording.
    const TAKEN_OVER: Phase = Self::HALT;
    /// A game that begins with building or listening would be spoilt by a hurry.
    const KEEPS_SPEED_ON_RETRY: bool = false;
    /// Whether all is also said. The first card is then a menu, which takes the keys and which Esc leaves.
    const IS_SPOKEN: bool = false;

    /// Where Enter leads from the first card, or from the field behind it.
    fn after_look(_shows_card: bool) -> Phase {
        Phase::Running
    }

    fn pad_layout(phase: Phase, settings: &Settings) -> Layout;

    /// Called at the start of each frame.
    fn begin_frame(_ui: &mut Ui, _settings: &Settings, _speaker: &Speaker) {}

    /// Called once the frame's keys have been obeyed.
    fn after_keys<V: View>(_session: &mut Session<V>, _ui: &Ui, _narrator: &Narrator) {}

    /// Whatever is over the `field`. `is_in_menu` says that a menu of the window is open.
    fn show_cards<V: View>(
        session: &mut Session<V>,
        ui: &mut Ui,
        field: Rect,
        profile: &Profile,
        narrator: &Narrator,
        is_in_menu: bool,
    ) -> Option<Choice>;
}

/// By holding keys.
pub struct Driving;

impl ControlScheme for Driving {
    const HALT: Phase = Phase::Paused { shows_card: true };
    const TAKEN_OVER: Phase = Phase::Ready { shows_card: false };
    const KEEPS_SPEED_ON_RETRY: bool = true;

    fn after_look(shows_card: bool) -> Phase {
        Phase::Ready { shows_card: !shows_card }
    }

    fn pad_layout(phase: Phase, settings: &Settings) -> Layout {
        let is_ready = matches!(phase, Phase::Ready { .. });
        if is_ready || phase.is_open() { Layout::Tanks(settings.keys) } else { Layout::Menus }
    }

    fn show_cards<V: View>(
        session: &mut Session<V>,
        ui: &mut Ui,
        field: Rect,
        profile: &Profile,
        _: &Narrator,
        is_in_menu: bool,
    ) -> Option<Choice> {
        let enter_looks = profile.settings().keys.meaning(Key::Enter).is_none();
        session.drawn_card(ui, field, profile, Opening::Driving { enter_looks }, is_in_menu)
    }
}

/// By orders, which can also be given in a pause.
pub struct Building;

impl ControlScheme for Building {
    fn pad_layout(phase: Phase, _: &Settings) -> Layout {
        if phase.is_open() { Layout::Towers } else { Layout::Menus }
    }

    fn show_cards<V: View>(
        session: &mut Session<V>,
        ui: &mut Ui,
        field: Rect,
        profile: &Profile,
        _: &Narrator,
        is_in_menu: bool,
    ) -> Option<Choice> {
        session.drawn_card(ui, field, profile, Opening::Button, is_in_menu)
    }
}

/// By holding keys, with all on the screen also sounded or spoken.
pub struct ByEar;

impl ControlScheme for ByEar {
    const IS_SPOKEN: bool = true;

    fn pad_layout(phase: Phase, settings: &Settings) -> Layout {
        if phase.is_open() { Layout::Ring(settings.ring_keys.clone()) } else { Layout::Menus }
    }

    fn begin_frame(ui: &mut Ui, settings: &Settings, speaker: &Speaker) {
        speaker.narrator.follow(ui, settings);
        show_captions(ui, &speaker.narrator);
    }

    fn after_keys<V: View>(session: &mut Session<V>, ui: &Ui, narrator: &Narrator) {
        session.announce(ui, narrator);
    }

    fn show_cards<V: View>(
        session: &mut Session<V>,
        ui: &mut Ui,
        field: Rect,
        profile: &Profile,
        narrator: &Narrator,
        _: bool,
    ) -> Option<Choice> {
        if session.phase == Self::HALT {
            banner(ui, field.shrink(8.0), tr!(ui, "paused-to-ask"));
        }
        hold_keyboard(ui, field);
        session.spoken_card(ui, field, profile, narrator)
    }
}
