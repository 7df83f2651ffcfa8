//! Windows that both programs open.

mod answer;
mod browser;
pub mod card;
mod file_form;
mod file_picker;
mod form;
mod key_binder;
mod notices;
mod settings;

pub use answer::Answer;
pub use browser::Browser;
pub use file_form::{FileRequest, Purpose};
pub use file_picker::FilePicker;
pub use form::{form, or_cancel};
pub use key_binder::take_struck_key;
pub use notices::Notices;
pub use settings::SettingsForm;
