//! Just enough of RON to tell its texts and comments from the rest, also in a file that is broken.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// With its quotes. One that is never closed runs to the end.
    Text(&'a str),
    Comment,
    Symbol(char),
}

/// Each with its offset in bytes.
pub(super) fn tokens(file: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let (start, rest) = (offset, &file[offset..]);
        let first = rest.chars().next()?;
        let (token, length) = match (comment_length(rest), text_length(rest)) {
            (Some(length), _) => (Token::Comment, length),
            (_, Some(length)) => (Token::Text(&rest[..length]), length),
            _ => (Token::Symbol(first), first.len_utf8()),
        };
        offset += length;
        Some((start, token))
    })
}

/// Whether writing the file anew would lose something that its author typed.
pub fn has_comments(file: &str) -> bool {
    tokens(file).any(|(_, token)| token == Token::Comment)
}

fn comment_length(rest: &str) -> Option<usize> {
    let end =
        [("//", "\n"), ("/*", "*/")].into_iter().find(|(start, _)| rest.starts_with(start))?.1;
    Some(length_through(rest, 2, end))
}

fn text_length(rest: &str) -> Option<usize> {
    if let Some(raw) = rest.strip_prefix('r') {
        let fence = &raw[..raw.len() - raw.trim_start_matches('#').len()];
        let is_text = raw[fence.len()..].starts_with('"');
        return is_text.then(|| length_through(rest, fence.len() + 2, &format!("\"{fence}")));
    }
    let mut is_escaped = false;
    let end = rest.strip_prefix('"')?.find(|symbol| {
        let closes = symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        closes
    });
    Some(end.map_or(rest.len(), |end| end + 2))
}

fn length_through(rest: &str, from: usize, end: &str) -> usize {
    rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slashes_make_a_comment_only_outside_a_text() {
        for plain in [r#"("http://a")"#, r#"("\" // ", "\\", "/*")"#, r##"(r#"" // "#)"##] {
            assert!(!has_comments(plain), "{plain}");
            assert!(has_comments(&format!("{plain} // mine")), "{plain}");
            assert!(has_comments(&format!("/* \" */{plain}")), "{plain}");
        }
    }
}
