//! What the page around the program holds, and its address.

use tanchiki_exchange::{
    Source, code,
    page::{Page, Slot, pack_in},
};
use tanchiki_platform::page::{document, window};
use tanchiki_shared::Message;
use wasm_bindgen::JsCast;

const TEMPLATE: &str = include_str!("../page/page.html");

pub(crate) fn element<E: JsCast>(id: &str) -> Option<E> {
    document()?.get_element_by_id(id)?.dyn_into().ok()
}

pub(crate) fn text_of(slot: Slot) -> String {
    element::<web_sys::Element>(slot.id()).and_then(|it| it.text_content()).unwrap_or_default()
}

/// This page as it was built. The document itself has whatever the user's extensions have added.
pub(crate) fn player() -> Result<Page, Message> {
    let mut page = Page::new(TEMPLATE.to_owned())?;
    for slot in [Slot::Loader, Slot::Notices, Slot::Glue, Slot::Program] {
        page.fill(slot, &text_of(slot))?;
    }
    Ok(page)
}

/// The level in the address, or else what the page was exported with.
pub(crate) fn sent() -> Option<Source> {
    linked_code().map(|code| Source::code(&code)).or_else(|| {
        let slot = Some(text_of(Slot::Pack)).filter(|text| !text.trim().is_empty())?;
        // Bytes that are no pack are refused as a damaged one.
        let bytes = pack_in(&slot).unwrap_or_default();
        Some(Source::held("page.zip".into(), bytes))
    })
}

pub(crate) fn linked_code() -> Option<String> {
    window().location().hash().ok().filter(|hash| code::is_in(hash))
}

/// The address of the game's page, if this one is hosted.
pub(crate) fn site() -> Option<String> {
    let location = window().location();
    let address = location.origin().ok()? + &location.pathname().ok()?;
    let address = address.strip_suffix("editor.html").unwrap_or(&address);
    address.starts_with("http").then(|| address.to_owned())
}
