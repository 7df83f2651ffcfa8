//! A level or recorded games as one line of text: `tanchiki:` and its file, compressed by zlib, in URL-safe Base64.

use std::{
    io::{ErrorKind, Read},
    iter,
    path::Path,
};

use base64::{
    Engine, alphabet,
    engine::general_purpose::{GeneralPurpose, NO_PAD},
};
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};
use tanchiki_platform::files::exists;
use tanchiki_shared::{
    Message,
    internal::{level::Level, runs::Runs},
    message,
};

const SCHEME: &str = "tanchiki";
/// How every zlib stream of ours begins. It tells a code from a sentence such as "Tanchiki: try this".
const OPENING: &str = "eN";
/// Several times what the largest map takes.
const MOST_CHARS: usize = 1 << 20;
/// Words that follow a code share its last letter's spare bits.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub fn encode(level: &Level) -> Result<String, Message> {
    of_file(&level.to_ron()?)
}

pub fn encode_games(runs: &Runs) -> Result<String, Message> {
    let code = of_file(&runs.to_ron()?)?;
    if code.len() > MOST_CHARS { Err(message!("too-many-games-for-a-code")) } else { Ok(code) }
}

fn of_file(text: &str) -> Result<String, Message> {
    let text: String = text.lines().map(str::trim_start).collect();
    let mut bytes = Vec::new();
    ZlibEncoder::new(text.as_bytes(), Compression::best())
        .read_to_end(&mut bytes)
        .map_err(|error| message!("cannot-encode", detail = error.to_string()))?;
    // A chat program leaves a last `-` or `_` out of a link.
    if BASE64.encode(&bytes).ends_with(['-', '_']) {
        bytes.push(0);
    }
    Ok(format!("{SCHEME}:{}", BASE64.encode(bytes)))
}

/// The address at which the page that is hosted at `site` plays `code`.
pub fn link(site: &str, code: &str) -> Result<String, Message> {
    let page = site.trim().split('#').next().unwrap_or_default();
    if page.is_empty() || page.contains(char::is_control) {
        return Err(message!("bad-site"));
    }
    // People copy an address from where the browser shows it, without its scheme.
    let scheme = if page.contains("://") { "" } else { "https://" };
    Ok(format!("{scheme}{}#{code}", page.replace(' ', "%20")))
}

/// Whether `text` has a code or a link in it, be that whole or not.
pub fn is_in(text: &str) -> bool {
    find(text).is_some()
}

/// The text of what was given for a file, if there is no such file and it has a code.
pub(crate) fn in_place_of(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| is_in(text) && !exists(path))
}

/// The level of the first code in `text`.
pub fn decode(text: &str) -> Result<Level, Message> {
    Level::from_bytes(&file_in(text)?)
}

/// The first code's file, or a byte more than any file may have. The stream marks its own end, so whatever follows
/// is ignored.
pub(crate) fn file_in(text: &str) -> Result<Vec<u8>, Message> {
    let rest = find(text).ok_or_else(|| message!("no-code"))?;
    if rest.len() > MOST_CHARS {
        return Err(message!("code-too-long", most = MOST_CHARS));
    }
    let mut letters: Vec<u8> = letters(rest).collect();
    // One letter alone holds no whole byte.
    letters.truncate(letters.len() - usize::from(letters.len() % 4 == 1));
    let compressed = BASE64.decode(letters).map_err(|_| message!("code-damaged"))?;
    let mut bytes = Vec::new();
    match ZlibDecoder::new(&compressed[..])
        .take(Runs::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
    {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(message!("code-cut-short")),
        Err(_) => Err(message!("code-damaged")),
    }
}

/// All that follows the first code's colon. Phones capitalise a message, and some programs escape a link's colon.
fn find(text: &str) -> Option<&str> {
    let is_scheme = |word: &[u8]| word.eq_ignore_ascii_case(SCHEME.as_bytes());
    let words = text.as_bytes().windows(SCHEME.len()).enumerate();
    words.filter(|(_, word)| is_scheme(word)).find_map(|(start, _)| {
        let after = &text[start + SCHEME.len()..];
        let rest = [":", "%3A", "%3a"].into_iter().find_map(|colon| after.strip_prefix(colon))?;
        let start = rest.trim_start_matches(|it: char| it.is_whitespace() || it == '>');
        // One that is cut off before that is still a code.
        (start.starts_with(OPENING) || OPENING.starts_with(start.trim_end())).then_some(rest)
    })
}

/// Without the line breaks and quotation marks that a chat program adds, or a browser's escapes of them.
fn letters(text: &str) -> impl Iterator<Item = u8> {
    let mut bytes = text.bytes();
    let unescaped = iter::from_fn(move || match bytes.next()? {
        b'%' => bytes.nth(1).map(|_| b' '),
        byte => Some(byte),
    });
    unescaped.filter(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};
    use tanchiki_shared::internal::{games::GameKind, level::MOST_BYTES, map::USUAL_SIZE};

    use super::*;

    fn generated(game: GameKind, seed: u64) -> Level {
        Level::new(format!("Level {seed}"), game.generate(USUAL_SIZE, seed).unwrap())
    }

    #[test]
    fn a_generated_level_of_any_game_takes_under_600_characters() {
        for game in GameKind::ALL {
            for seed in 999_990..1_000_000 {
                let length = encode(&generated(game, seed)).unwrap().len();
                assert!(length < 600, "{game:?}, seed {seed}: {length}");
            }
        }
    }

    #[test]
    fn a_code_survives_what_chat_programs_do_to_it() {
        let level = generated(GameKind::Tanchiki, 1);
        let code = encode(&level).unwrap();
        let lines: Vec<_> = code.as_bytes().chunks(60).map(String::from_utf8_lossy).collect();
        for text in [
            format!("Tanchiki: try «{code}»! It is 100% harder than it looks"),
            format!("<{}>.", link("example.org/my game/#old", &code).unwrap()),
            format!("> {}", lines.join("\r\n> ")),
            lines.join("\u{200b} \u{ad}"),
            lines.join("%20"),
            code.replace("tanchiki:", "Tanchiki: "),
            code.replace(':', "%3A"),
            format!("{code} {code}"),
            format!("<bob> My new version: {code}"),
            format!("PK made <{code}>"),
        ] {
            assert_eq!(crate::Source::code(&text).level().as_ref(), Ok(&level), "{text}");
        }
    }

    #[test]
    fn a_code_that_is_cut_anywhere_says_so() {
        let code = encode(&generated(GameKind::Flag, 1)).unwrap();
        for length in "tanchiki:".len()..code.trim_end_matches('A').len() {
            assert_eq!(decode(&code[..length]).unwrap_err().id(), "code-cut-short", "{length}");
        }
    }

    #[test]
    fn a_code_that_is_too_long_or_inflates_past_a_levels_limit_is_refused() {
        let mut bomb = Vec::new();
        let spaces = std::io::repeat(b' ').take(2 * MOST_BYTES as u64);
        ZlibEncoder::new(spaces, Compression::best()).read_to_end(&mut bomb).unwrap();
        let refusal = |letters: String| decode(&format!("tanchiki:{letters}")).unwrap_err();
        assert_eq!(refusal(BASE64.encode(bomb)).id(), "file-too-large");
        assert_eq!(refusal("eN".repeat(MOST_CHARS)).id(), "code-too-long");
    }

    #[test]
    fn talk_of_the_game_is_no_code() {
        for text in ["Tanchiki: try it", "Tanchiki: привет", &"tanchiki:x ".repeat(400_000)] {
            assert!(!is_in(text));
        }
    }

    #[test]
    fn a_link_is_the_site_a_hash_and_the_code() {
        assert_eq!(link(" http://a.org/b ", "c").unwrap(), "http://a.org/b#c");
        assert_eq!(link("a.org/b c#d", "e").unwrap(), "https://a.org/b%20c#e");
        assert_eq!(link(" ", "c").unwrap_err().id(), "bad-site");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_texts_come_back_whatever_follows_and_a_changed_letter_gives_no_other_level(
            description in "(?s)[ \n]?.{0,40}", after in ".{0,9}", place in any::<prop::sample::Index>(),
        ) {
            let level = Level { description, ..generated(GameKind::Tanchiki, 2) };
            let mut code = encode(&level).unwrap();
            prop_assert!(!code.ends_with(['-', '_']));
            prop_assert_eq!(&decode(&format!("{code}{after}")).unwrap(), &level);
            let place = place.index(code.len());
            code.replace_range(place..=place, "x");
            prop_assert!(decode(&code).ok().is_none_or(|found| found == level));
        }
    }
}
