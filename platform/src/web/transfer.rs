//! Files on their way into the page and out of it.

use std::{
    cell::Cell,
    io,
    path::{Path, PathBuf},
    rc::Rc,
    time::Duration,
};

use js_sys::{Array, Uint8Array, futures::spawn_local};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, DragEvent, FileList, HtmlAnchorElement, Url};

use super::{
    disk::{self, UPLOADS},
    dom::{after, document, listen, text_of, window},
};
use crate::{files::has_extension, logged::Logged};

/// One more than any reader takes, so that each refuses a larger file in its own words.
const MOST_BYTES: i32 = (64 << 20) + 1;
/// The browser reads a download's bytes in its own time.
const DOWNLOAD_TIME: Duration = Duration::from_mins(5);

pub(super) fn download(name: &str, bytes: &[u8]) -> io::Result<()> {
    let start = || {
        let link: HtmlAnchorElement = element("a")?;
        let url = url_of(&Uint8Array::from(bytes), "application/octet-stream")?;
        link.set_href(&url);
        link.set_download(name);
        link.click();
        after(DOWNLOAD_TIME, move || _ = Url::revoke_object_url(&url));
        Ok(())
    };
    start().map_err(|error| io::Error::other(text_of(&error)))
}

pub(super) fn element<E: JsCast>(tag: &str) -> Result<E, JsValue> {
    Ok(document().ok_or("no document")?.create_element(tag)?.unchecked_into())
}

pub(super) fn url_of(contents: &JsValue, kind: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(contents), &options)?;
    Url::create_object_url_with_blob(&blob)
}

/// Puts files that have come together in a folder of their own, where a campaign finds its levels and a map its
/// tileset. Gives those to open.
pub(super) fn upload(files: Option<&FileList>, on_end: impl FnOnce(Vec<PathBuf>) + 'static) {
    thread_local!(static UPLOADS_SO_FAR: Cell<u32> = const { Cell::new(0) });
    let number = UPLOADS_SO_FAR.replace(UPLOADS_SO_FAR.get() + 1);
    let folder = Path::new(UPLOADS).join(number.to_string());
    let files: Vec<_> =
        files.iter().flat_map(|list| (0..list.length()).filter_map(|nth| list.get(nth))).collect();
    spawn_local(async move {
        let mut paths = Vec::new();
        for file in files {
            let path = folder.join(file.name());
            // One that cannot be read is still given, and opening it says so.
            read(&file, &path).await.logged("upload a file");
            paths.push(path);
        }
        on_end(to_open(paths));
    });
}

async fn read(file: &Blob, path: &Path) -> io::Result<()> {
    let buffer = async { file.slice_with_i32_and_i32(0, MOST_BYTES)?.array_buffer().await };
    let buffer = buffer.await.map_err(|error| io::Error::other(text_of(&error)))?;
    disk::replace(path, &Uint8Array::new(&buffer).to_vec())
}

/// A campaign stands for the levels that came with it, and a map for its tilesets, their pictures and its legend.
fn to_open(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    use tanchiki_shared::internal::level::{Contents, MOST_BYTES};
    let is_main = |path: &PathBuf| {
        has_extension(path, &["tmx", "tmj"])
            || disk::read(path, MOST_BYTES).is_ok_and(|bytes| Contents::is_campaign(&bytes))
    };
    let is_an_aid = |path: &PathBuf| {
        has_extension(path, &["tsx", "tsj", "png"]) || path.ends_with("tanchiki-legend.ron")
    };
    if paths.iter().any(is_main) {
        paths.retain(is_main);
    } else if !paths.iter().all(is_an_aid) {
        paths.retain(|path| !is_an_aid(path));
    }
    paths
}

/// `on_drop` gets the files that are dropped on the page, once they can be read like any others.
pub fn watch_drops(on_drop: impl Fn(Vec<PathBuf>) + 'static) {
    let on_drop = Rc::new(on_drop);
    listen(&window(), "drop", move |event: DragEvent| {
        event.prevent_default();
        let on_drop = Rc::clone(&on_drop);
        upload(event.data_transfer().and_then(|it| it.files()).as_ref(), move |paths| {
            on_drop(paths);
        });
    });
}
