//! The system's own voice.

use tanchiki_shared::internal::text::Language;

pub use crate::system::voice::SystemVoice;

#[derive(Clone, Debug)]
pub struct Utterance {
    pub serial: u64,
    pub text: String,
    pub language: Language,
    /// Both from 0 to 100. The usual rate is 50.
    pub volume: u32,
    pub rate: u32,
}

/// What became of the utterance with this serial. One that was interrupted gets no report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    Spoken(u64),
    Failed(u64),
}
