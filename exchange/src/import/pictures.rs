//! A source's own pictures of its tiles.

use std::{
    collections::BTreeMap,
    io::Cursor,
    path::{Path, PathBuf},
};

use ::png::{Decoder, Transformations};
use epaint::{Color32, ColorImage};
use serde::{Deserialize, Serialize};
use tanchiki_platform::files::{is_file, read_bytes};

use super::drawing::Drawing;

const SIDE: usize = 32;
const MOST_PICTURES: usize = 1024;
/// For all of a map's files together.
const MOST_BYTES: usize = 32 << 20;
const MOST_PIXELS: usize = 32_000_000;

/// Where a tile's picture is.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Cutting {
    pub(crate) file: PathBuf,
    /// With none it is the whole file.
    pub(crate) sheet: Option<Sheet>,
}

/// Lengths are in pixels.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Sheet {
    pub(crate) tile: u32,
    pub(crate) size: [u16; 2],
    pub(crate) margin: u16,
    pub(crate) spacing: u16,
}

/// By the places of their usages, for those whose PNG file is at hand and within the limits.
pub fn tile_pictures(drawing: &Drawing) -> BTreeMap<usize, ColorImage> {
    let mut usages: Vec<_> = drawing.usages().iter().enumerate().collect();
    usages.sort_by_key(|(_, usage)| std::cmp::Reverse(usage.count));
    let mut files: BTreeMap<&Path, Vec<(usize, Option<Sheet>)>> = BTreeMap::new();
    for (place, cutting) in usages
        .into_iter()
        .filter_map(|(place, it)| Some((place, it.picture.as_ref()?)))
        .take(MOST_PICTURES)
    {
        files.entry(&cutting.file).or_default().push((place, cutting.sheet));
    }
    let (mut allowance, mut pictures) =
        (Allowance { bytes: MOST_BYTES, pixels: MOST_PIXELS }, BTreeMap::new());
    for (file, tiles) in files {
        let Some(whole) = allowance.decode(file) else { continue };
        pictures.extend(
            tiles.into_iter().filter_map(|(place, sheet)| Some((place, whole.cut(sheet)?))),
        );
    }
    pictures
}

struct Allowance {
    bytes: usize,
    pixels: usize,
}

impl Allowance {
    fn decode(&mut self, file: &Path) -> Option<Picture> {
        let bytes = is_file(file).then(|| read_bytes(file, self.bytes).ok())??;
        let left = self.bytes.checked_sub(bytes.len());
        self.bytes = left.unwrap_or(0);
        let mut decoder = left.map(|_| Decoder::new(Cursor::new(bytes)))?;
        decoder.set_transformations(Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().ok()?;
        let (width, height) = reader.info().size();
        self.pixels = self.pixels.checked_sub((width as usize).checked_mul(height as usize)?)?;
        let mut samples = vec![0; reader.output_buffer_size()?];
        let channels = reader.next_frame(&mut samples).ok()?.color_type.samples();
        Some(Picture { size: [width as usize, height as usize], channels, samples })
    }
}

struct Picture {
    size: [usize; 2],
    channels: usize,
    samples: Vec<u8>,
}

impl Picture {
    fn cut(&self, sheet: Option<Sheet>) -> Option<ColorImage> {
        let ([left, top], [width, height]) = match sheet {
            None => ([0, 0], self.size),
            Some(Sheet { tile, size, margin, spacing }) => {
                let (size, margin, spacing) =
                    (size.map(usize::from), usize::from(margin), usize::from(spacing));
                let columns =
                    (self.size[0] + spacing).checked_sub(margin)?.checked_div(size[0] + spacing)?;
                let (column, row) = (
                    (tile as usize).checked_rem(columns)?,
                    (tile as usize / columns).min(self.size[1]),
                );
                (
                    [
                        margin + column * (size[0] + spacing),
                        margin + row.checked_mul(size[1] + spacing)?,
                    ],
                    size,
                )
            }
        };
        let pixel = |nth: usize| {
            self.pixel(left + nth % SIDE * width / SIDE, top + nth / SIDE * height / SIDE)
        };
        Some(ColorImage::new([SIDE; 2], (0..SIDE * SIDE).map(pixel).collect::<Option<_>>()?))
    }

    fn pixel(&self, x: usize, y: usize) -> Option<Color32> {
        let first = (y < self.size[1]).then(|| (y * self.size[0] + x) * self.channels)?;
        match *self.samples.get(first..first + self.channels)? {
            [grey] => Some(Color32::from_gray(grey)),
            [grey, alpha] => Some(Color32::from_rgba_unmultiplied(grey, grey, grey, alpha)),
            [red, green, blue] => Some(Color32::from_rgb(red, green, blue)),
            [red, green, blue, alpha] => {
                Some(Color32::from_rgba_unmultiplied(red, green, blue, alpha))
            }
            _ => None,
        }
    }
}
