use std::{ops::RangeInclusive, sync::LazyLock};

use serde::{Deserialize, Serialize};
use tanchiki_shared::{
    Message,
    internal::{
        games::{GameKind, battlefield::Players, flag::Limits, tanchiki::Pace},
        playtest::MatchOptions,
        rules::Overrides,
        text::Language,
    },
    message,
};

use super::{keys::Bindings, ring_keys::RingKeys, stored::Storable};

/// What the frame timer can be set to, in frames a second.
pub const FRAME_RATES: RangeInclusive<u32> = 10..=240;

/// Steps of the game per step of real time.
pub const GAME_SPEEDS: [u32; 4] = [1, 2, 4, 8];

/// Sizes of the interface, in percent.
pub const SCALES: [u32; 5] = [80, 100, 125, 150, 200];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    Dark,
    Light,
}

/// Who speaks on the Ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// Or a screen reader, if the system has no voice.
    #[default]
    System,
    ScreenReader,
    Off,
}

impl Voice {
    pub const ALL: [Self; 3] = [Self::System, Self::ScreenReader, Self::Off];

    pub fn label(self) -> Message {
        match self {
            Self::System => message!("voice-system"),
            Self::ScreenReader => message!("voice-screen-reader"),
            Self::Off => message!("voice-off"),
        }
    }
}

/// When the way to the nearest enemy is spoken on the Ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bearings {
    #[default]
    Never,
    /// With the number of enemies.
    OnRequest,
    /// Also whenever nothing else is being said.
    Steadily,
}

impl Bearings {
    pub const ALL: [Self; 3] = [Self::Never, Self::OnRequest, Self::Steadily];

    pub fn label(self) -> Message {
        match self {
            Self::Never => message!("bearings-never"),
            Self::OnRequest => message!("bearings-on-request"),
            Self::Steadily => message!("bearings-steadily"),
        }
    }
}

/// In percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub overall: u32,
    pub effects: u32,
    pub engines: u32,
    pub speech: u32,
    pub music: u32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { overall: 80, effects: 100, engines: 80, speech: 100, music: 70 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The system's language if there is none.
    pub language: Option<Language>,
    pub theme: Theme,
    pub scale: u32,
    /// The speed that Tanchiki starts at.
    pub game_speed: u32,
    /// The same for Flag Defence.
    pub flag_speed: u32,
    pub shake_and_flashes: bool,
    /// The pace last chosen for a generated level.
    pub pace: Pace,
    pub system_file_dialogs: bool,
    pub players: Players,
    pub keys: Bindings,
    pub volumes: Volumes,
    /// As fast as possible if there is none.
    pub frame_rate: Option<u32>,
    pub limits: Limits,
    pub voice: Voice,
    /// In percent. The voice's usual rate is 50.
    pub speech_rate: u32,
    pub bearings: Bearings,
    pub ring_keys: RingKeys,
    /// The address of a hosted game page, which links lead to.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site: String,
}

impl Settings {
    /// What a new game is played on.
    pub fn match_options(&self, game: GameKind, seed: u64) -> MatchOptions {
        MatchOptions { players: self.players, limits: self.limits, ..MatchOptions::plain(seed) }
            .in_game(game)
    }

    pub fn chosen_language(&self) -> Language {
        static OF_SYSTEM: LazyLock<Language> =
            LazyLock::new(|| Language::of_locale(&sys_locale::get_locale().unwrap_or_default()));
        self.language.unwrap_or(*OF_SYSTEM)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Dark,
            scale: 100,
            game_speed: 1,
            flag_speed: 1,
            shake_and_flashes: true,
            pace: Pace::default(),
            system_file_dialogs: true,
            players: Players::One,
            keys: Bindings::default(),
            volumes: Volumes::default(),
            frame_rate: None,
            limits: Limits::default(),
            voice: Voice::default(),
            speech_rate: 50,
            bearings: Bearings::default(),
            ring_keys: RingKeys::default(),
            site: String::new(),
        }
    }
}

impl Storable for Settings {
    /// Version 1 differs only in lacking some fields, which take their defaults.
    const VERSION: u32 = 2;

    fn take_changes(&mut self, old: &Self, new: &Self) {
        macro_rules! take {
            ($($($field:ident).+),*) => {$(
                if new.$($field).+ != old.$($field).+ {
                    self.$($field).+.clone_from(&new.$($field).+);
                }
            )*};
        }
        take!(language, theme, scale, game_speed, shake_and_flashes, pace, system_file_dialogs);
        take!(flag_speed, players, frame_rate, limits.lives, limits.enemies, voice, speech_rate);
        take!(site, bearings, volumes.overall, volumes.effects, volumes.engines, volumes.speech);
        take!(volumes.music);
        self.keys.take_changes(&old.keys, &new.keys);
        self.ring_keys.take_changes(&old.ring_keys, &new.ring_keys);
    }
    fn check(&self) -> Result<(), Message> {
        for (field, value, allowed) in [
            ("scale", self.scale, &SCALES[..]),
            ("game_speed", self.game_speed, &GAME_SPEEDS),
            ("flag_speed", self.flag_speed, &GAME_SPEEDS),
        ] {
            if !allowed.contains(&value) {
                return Err(message!(
                    "bad-setting",
                    field = field,
                    allowed = format!("{allowed:?}")
                ));
            }
        }
        let Volumes { overall, effects, engines, speech, music } = self.volumes;
        let loudest = Some(overall.max(effects).max(engines).max(speech).max(music));
        for (field, value, allowed) in [
            ("volumes", loudest, 0..=100),
            ("speech_rate", Some(self.speech_rate), 0..=100),
            ("frame_rate", self.frame_rate, FRAME_RATES),
        ] {
            if value.is_some_and(|value| !allowed.contains(&value)) {
                let (least, most) = allowed.into_inner();
                return Err(message!(
                    "bad-setting",
                    field = field,
                    allowed = format!("{least}–{most}")
                ));
            }
        }
        self.limits.impose_on(&mut Overrides::default())?;
        self.ring_keys.check()?;
        self.keys.check()
    }
}
