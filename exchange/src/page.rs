//! A page: the program for a browser, with a pack inside.
//!
//! All that varies from page to page is in slots, which are `<script>` elements.
//! The pack's slot is the last, so a page that was cut short has lost it.

use std::{ops::Range, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use quick_xml::escape::escape;
use tanchiki_platform::{
    files::{in_file, is_file, read_bytes},
    folders::Folders,
    programs,
};
use tanchiki_shared::{
    Message,
    internal::text::{decode, one_line},
    message,
};

use crate::{Parcel, pack};

/// Room for the largest pack and the program.
pub(crate) const MOST_BYTES: usize = 64 << 20;
/// Only our pages have it, near their start.
pub(crate) const MARK: &str = r#"<meta name="generator" content="Tanchiki""#;

#[derive(Clone, Copy)]
pub enum Slot {
    /// The one script that runs, and starts all the rest.
    Loader,
    /// The licences of what the program is made of.
    Notices,
    /// The JavaScript that joins the program to the browser.
    Glue,
    /// WebAssembly, gzipped, in Base85.
    Program,
    /// `game` or `editor`.
    Opens,
    /// In Base64. Without one, the page opens on the menu.
    Pack,
}

impl Slot {
    pub fn id(self) -> &'static str {
        match self {
            Self::Loader => "tanchiki-loader",
            Self::Notices => "tanchiki-notices",
            Self::Glue => "tanchiki-glue",
            Self::Program => "tanchiki-program",
            Self::Opens => "tanchiki-opens",
            Self::Pack => "tanchiki-pack",
        }
    }

    fn range(self, page: &str) -> Result<Range<usize>, Message> {
        between(page, &format!(r#"id="{}">"#, self.id()), "</script>")
    }
}

/// The text of one of our pages.
pub struct Page(String);

impl Page {
    pub fn new(text: String) -> Result<Self, Message> {
        if !text.contains(MARK) {
            return Err(message!("not-our-page"));
        }
        Slot::Pack.range(&text)?;
        Ok(Self(text))
    }

    pub fn open(path: &Path) -> Result<Self, Message> {
        Self::from_bytes(&read_bytes(path, MOST_BYTES)?).map_err(|cause| in_file(path, cause))
    }

    /// The game's page that came with this program, or that its user has put in place.
    pub fn installed() -> Result<Self, Message> {
        let own = Folders::of_user().data.join("index.html");
        let found = programs::pages().into_iter().chain([own.clone()]).find(|path| is_file(path));
        Self::open(&found.ok_or_else(|| message!("no-player", place = own.display().to_string()))?)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        if bytes.len() > MOST_BYTES {
            return Err(message!("page-too-large", mebibytes = MOST_BYTES >> 20));
        }
        Self::new(decode(bytes)?.into_owned())
    }

    /// `text` is never a user's, and must not end a script.
    pub fn fill(&mut self, slot: Slot, text: &str) -> Result<(), Message> {
        self.0.replace_range(slot.range(&self.0)?, text);
        Ok(())
    }

    pub fn set_title(&mut self, title: &str) -> Result<(), Message> {
        self.0.replace_range(between(&self.0, "<title>", "</title>")?, &escape(one_line(title)));
        Ok(())
    }

    /// The same program, which opens on playing `parcel`.
    pub fn playing(mut self, parcel: &Parcel) -> Result<Self, Message> {
        self.fill(Slot::Pack, &BASE64_STANDARD.encode(pack::write(parcel)?))?;
        self.fill(Slot::Opens, "game")?;
        self.set_title(parcel.name())?;
        Ok(self)
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// The levels of a page. `path` is only for naming them.
pub fn read(bytes: &[u8], path: &Path) -> Result<Parcel, Message> {
    let Page(text) = Page::from_bytes(bytes)?;
    pack::read(&pack_in(&text[Slot::Pack.range(&text)?])?, path)
}

/// The bytes that the text of the pack's slot stands for.
pub fn pack_in(slot: &str) -> Result<Vec<u8>, Message> {
    let letters: Vec<u8> = slot.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    if letters.is_empty() {
        return Err(message!("page-has-no-levels"));
    }
    BASE64_STANDARD.decode(letters).map_err(|_| message!("page-damaged"))
}

fn between(page: &str, opening: &str, closing: &str) -> Result<Range<usize>, Message> {
    let start = page.find(opening).map(|start| start + opening.len());
    let range = start.and_then(|start| Some(start..start + page[start..].find(closing)?));
    range.ok_or_else(|| message!("page-damaged"))
}
