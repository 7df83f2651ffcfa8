//! Windows that both programs open.

mod answer;
mod browser;
mod file_form;
mod file_picker;
mod notices;
mod settings;

pub use answer::Answer;
pub use browser::{Browser, LevelPlace};
pub use file_form::{FileRequest, Purpose};
pub use file_picker::FilePicker;
pub use notices::Notices;
pub use settings::show_settings;
