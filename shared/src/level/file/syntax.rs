use ron::{Error, error::SpannedError};

use super::{
    slips::{first_slip, unexpected_symbol},
    source::Source,
};
use crate::{
    message,
    text::{Message, excerpt, unknown_word},
};

/// Puts an error of the RON parser in the words of someone who types levels.
pub fn syntax_error(file: &str, error: SpannedError) -> Message {
    let is_no_later = |offset| file[..offset].matches('\n').count() < error.span.end.line;
    match first_slip(file).filter(|&(offset, _)| is_no_later(offset)) {
        Some((offset, cause)) => Source(file).blame_offset(offset, 0, cause),
        None => explain(error),
    }
}

fn explain(error: SpannedError) -> Message {
    let expected = |symbol: &str| message!("expected-symbol", symbol = symbol);
    let mut place = error.span.end;
    let cause = match error.code {
        Error::NoSuchStructField { expected, found, .. } => {
            place = error.span.start;
            message!("unknown-field", cause = unknown_word(&found, expected))
        }
        Error::NoSuchEnumVariant { expected, found, .. } => {
            place = error.span.start;
            unknown_word(&found, expected)
        }
        Error::MissingStructField { field, .. } => message!("missing-field", field = field),
        Error::DuplicateStructField { field, .. } => message!("repeated-field", field = field),
        Error::ExpectedDifferentStructName { expected: "", .. }
        | Error::ExpectedStructLike
        | Error::ExpectedNamedStructLike("") => expected("("),
        Error::ExpectedDifferentStructName { expected: "Level", .. }
        | Error::ExpectedNamedStructLike("Level") => message!("expected-level-or-campaign"),
        Error::ExpectedDifferentStructName { expected: name, .. }
        | Error::ExpectedNamedStructLike(name) => expected(&format!("{name}(")),
        Error::ExpectedComma => expected(","),
        Error::ExpectedMapColon => expected(":"),
        Error::ExpectedArray => expected("["),
        Error::ExpectedArrayEnd => expected("]"),
        Error::ExpectedStructLikeEnd => expected(")"),
        Error::ExpectedStringEnd => message!("unclosed-text"),
        Error::UnclosedBlockComment => expected("*/"),
        Error::Eof => message!("ends-early"),
        Error::TrailingCharacters => message!("text-after-end"),
        Error::ExceededRecursionLimit => message!("nested-too-deeply"),
        Error::InvalidEscape(_) => message!("bad-escape"),
        Error::UnexpectedChar(symbol) if symbol.is_whitespace() => {
            message!("odd-space", code = format!("U+{:04X}", u32::from(symbol)))
        }
        Error::UnexpectedChar(symbol) => unexpected_symbol(symbol),
        Error::ExpectedIdentifier => message!("expected-name"),
        Error::SuggestRawIdentifier(name) => message!("bad-name", name = excerpt(&name)),
        other => message!("bad-syntax", detail = other.to_string()),
    };
    message!("at-place", line = place.line, column = place.col, cause = cause)
}
