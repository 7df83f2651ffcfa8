//! Slips of typing that the parser notices only later, and takes for something else.

use super::tokens::{Token, tokens};
use crate::{message, text::Message};

/// What word processors and other languages put in place of `"`.
const OTHER_QUOTES: [char; 13] =
    ['“', '”', '„', '‟', '«', '»', '‘', '’', '‚', '″', '＂', '\'', '`'];

/// The first one in `file`, and its offset in bytes.
pub(super) fn first_slip(file: &str) -> Option<(usize, Message)> {
    tokens(file).find_map(|(offset, token)| {
        let (before, rest) = file.split_at(offset);
        match token {
            Token::Symbol(',') if is_in_a_number(before, &rest[1..]) => {
                Some((offset, message!("comma-in-number")))
            }
            Token::Symbol(symbol) if OTHER_QUOTES.contains(&symbol) => {
                Some((offset, unexpected_symbol(symbol)))
            }
            Token::Text(text) if has_run_on(text, &rest[text.len()..]) => {
                let is_inner = rest[text.len()..].starts_with(char::is_alphanumeric);
                let inner = is_inner.then(|| (text.len() - 1, message!("quote-in-text")));
                missed_end(text).or(inner).map(|(further, cause)| (offset + further, cause))
            }
            _ => None,
        }
    })
}

pub(super) fn unexpected_symbol(symbol: char) -> Message {
    message!(
        "unexpected-symbol",
        symbol =
            if symbol == '\'' { symbol.to_string() } else { symbol.escape_debug().to_string() },
        code = format!("U+{:04X}", u32::from(symbol)),
    )
}

/// Only as a field's value, since `(1,5)` is a cell.
fn is_in_a_number(before: &str, after: &str) -> bool {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    after.starts_with(is_digit)
        && before.trim_end_matches(is_digit).trim_end_matches('-').trim_end().ends_with(':')
}

/// Whether what closed a text was meant to open the next one, or nothing closed it.
fn has_run_on(text: &str, after: &str) -> bool {
    let is_closed = text.len() > 1 && text.ends_with(['"', '#']);
    !is_closed || !(after.is_empty() || ends_a_value(after))
}

fn ends_a_value(after: &str) -> bool {
    after.trim_start_matches([' ', '\t']).starts_with([',', ')', ']', '\n'])
        || ["//", "/*"].iter().any(|comment| after.trim_start().starts_with(comment))
}

/// Where a text that has run on was meant to end.
fn missed_end(text: &str) -> Option<(usize, Message)> {
    let mut quotes = text.char_indices().filter(|(_, symbol)| OTHER_QUOTES.contains(symbol));
    match quotes.rfind(|&(at, quote)| ends_a_value(&text[at + quote.len_utf8()..])) {
        Some((at, quote)) => Some((at, unexpected_symbol(quote))),
        None => text.find('\n').map(|at| (at, message!("unclosed-text"))),
    }
}
