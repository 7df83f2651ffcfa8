use egui::{ColorImage, Context, Image, Rect, TextureFilter, TextureHandle, TextureOptions, Ui};
use tanchiki_art::{TileArt, arena_picture};
use tanchiki_shared::internal::{games::Design, level::Level};

/// A small picture of a level.
pub struct Thumbnail(TextureHandle);

impl Thumbnail {
    /// It is sharp up to `points` a side.
    pub fn of(ctx: &Context, level: &Level, points: f32) -> Self {
        Self::of_picture(ctx, Self::draw(level, points * ctx.pixels_per_point()))
    }

    /// The slow half of making one, which needs no window.
    pub fn draw(level: &Level, pixels: f32) -> ColorImage {
        match &level.design {
            Design::Arena(setup) => arena_picture(setup, pixels.ceil() as u32),
            Design::Tiles(tiles) => {
                let size = tiles.map().size();
                let cell = pixels / size.width.max(size.height) as f32;
                TileArt::new(tiles, level.theme, cell.ceil() as u32).picture()
            }
        }
    }

    pub fn of_picture(ctx: &Context, picture: ColorImage) -> Self {
        // Without mipmaps, a large map shown small would lose its thin walls.
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        Self(ctx.load_texture("thumbnail", picture, options))
    }

    pub fn image(&self) -> Image<'static> {
        Image::new(&self.0).corner_radius(4)
    }

    /// As large as it can be in `frame`.
    pub fn paint(&self, ui: &Ui, frame: Rect) {
        let pixels = self.0.resolution_vec2();
        let size = pixels * (frame.size() / pixels).min_elem();
        self.image().paint_at(ui, Rect::from_center_size(frame.center(), size));
    }
}

#[cfg(test)]
mod tests {
    use tanchiki_shared::internal::{games::GameKind, grid::Size};

    use super::*;

    #[test]
    fn a_thumbnail_keeps_the_shape_of_its_level_and_has_a_pixel_for_every_point_and_cell() {
        let pixels_of = |game: GameKind, width, height| {
            let design = game.blank(Size { width, height }).unwrap();
            Thumbnail::of(&Context::default(), &Level::new(String::new(), design), 100.0)
                .0
                .resolution()
        };
        assert_eq!(pixels_of(GameKind::Tanchiki, 20, 10), [100, 50]);
        assert_eq!(pixels_of(GameKind::Flag, 10, 30), [40, 120]);
        assert_eq!(pixels_of(GameKind::Towers, 512, 4), [512, 4]);
        assert_eq!(pixels_of(GameKind::Ring, 20, 10), [100, 100]);
    }
}
