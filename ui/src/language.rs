//! The interface's language, kept in the egui context so that any widget can ask for it.

use egui::{Context, Id};
use tanchiki_shared::{Message, internal::text::Language};

pub fn set_language(ctx: &Context, language: Language) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, language));
}

pub trait Translate {
    fn language(&self) -> Language;

    fn translate(&self, message: &Message) -> String {
        message.in_language(self.language())
    }
}

impl Translate for Context {
    fn language(&self) -> Language {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

/// A message of the calling crate in the interface's language: `tr!(ui, "saved", file = name)`.
#[macro_export]
macro_rules! tr {
    ($ui:expr, $($message:tt)*) => {{
        use $crate::language::Translate as _;
        $ui.translate(&tanchiki_shared::message!($($message)*))
    }};
}
