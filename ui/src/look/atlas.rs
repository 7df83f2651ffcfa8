use std::sync::{Arc, LazyLock};

use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions,
    Vec2, emath::Rot2, epaint::Vertex, pos2, vec2,
};
use tanchiki_art::Sprite;
use tanchiki_shared::{Direction, internal::level::Theme};

/// Clear pixels around each sprite, so that scaling one does not blend in its neighbours.
const GUTTER: usize = 1;
const LARGEST_SIDE: usize = 320;
const KEPT_ATLASES: usize = 12;

/// Every sprite in one texture, rasterised at the size it is drawn.
pub struct Atlas {
    side: u32,
    theme: Theme,
    texture: TextureHandle,
    places: Vec<(Sprite, Rect)>,
}

impl Atlas {
    /// The atlas for sprites of this size in points.
    fn sized(ctx: &Context, theme: Theme, points: f32) -> Arc<Self> {
        let fitting = ctx.input(|input| input.max_texture_side) / Self::columns() - 2 * GUTTER;
        let side = ((points * ctx.pixels_per_point()).round() as u32)
            .clamp(1, LARGEST_SIDE.min(fitting) as u32);
        let mut recent: Vec<Arc<Self>> =
            ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
        let kept = recent
            .iter()
            .position(|atlas| (atlas.side, atlas.theme) == (side, theme))
            .map(|index| recent.remove(index));
        let atlas = kept.unwrap_or_else(|| Arc::new(Self::rasterise(ctx, theme, side)));
        recent.insert(0, Arc::clone(&atlas));
        recent.truncate(KEPT_ATLASES);
        ctx.data_mut(|data| data.insert_temp(Id::NULL, recent));
        atlas
    }

    /// There are no more rows than these.
    fn columns() -> usize {
        static COLUMNS: LazyLock<usize> = LazyLock::new(|| (Sprite::all().count() - 1).isqrt() + 1);
        *COLUMNS
    }

    fn rasterise(ctx: &Context, theme: Theme, side: u32) -> Self {
        let (columns, pitch) = (Self::columns(), side as usize + 2 * GUTTER);
        let pixels = [columns * pitch, Sprite::all().count().div_ceil(columns) * pitch];
        let mut sheet = ColorImage::filled(pixels, Color32::TRANSPARENT);
        let whole = vec2(pixels[0] as f32, pixels[1] as f32);
        let places = Sprite::all().enumerate().map(|(index, sprite)| {
            let (left, top) = (index % columns * pitch + GUTTER, index / columns * pitch + GUTTER);
            for (y, row) in
                sprite.rasterise_in(theme, side).pixels().chunks(side as usize).enumerate()
            {
                sheet.pixels_mut()[(top + y) * pixels[0] + left..][..row.len()]
                    .copy_from_slice(row);
            }
            let corner = pos2(left as f32 / whole.x, top as f32 / whole.y);
            (sprite, Rect::from_min_size(corner, Vec2::splat(side as f32) / whole))
        });
        let places = places.collect();
        Self {
            side,
            theme,
            texture: ctx.load_texture("sprites", sheet, TextureOptions::LINEAR),
            places,
        }
    }

    fn place(&self, sprite: Sprite) -> Rect {
        self.places
            .iter()
            .find(|(known, _)| *known == sprite)
            .map_or(Rect::ZERO, |&(_, place)| place)
    }

    /// One sprite as a widget, `points` on a side.
    pub fn image(ctx: &Context, sprite: Sprite, points: f32) -> egui::Image<'static> {
        let atlas = Self::sized(ctx, Theme::default(), points);
        egui::Image::new((atlas.texture.id(), Vec2::splat(points))).uv(atlas.place(sprite))
    }
}

/// Sprites that are drawn together, as one mesh.
pub struct SpriteBatch {
    atlas: Arc<Atlas>,
    mesh: Mesh,
}

impl SpriteBatch {
    /// A batch for sprites that are mostly `points` on a side.
    pub fn new(ctx: &Context, points: f32) -> Self {
        Self::in_theme(ctx, Theme::default(), points)
    }

    /// The same for one that has a level's ground in it.
    pub fn in_theme(ctx: &Context, theme: Theme, points: f32) -> Self {
        let atlas = Atlas::sized(ctx, theme, points);
        Self { mesh: Mesh::with_texture(atlas.texture.id()), atlas }
    }

    pub fn add(&mut self, sprite: Sprite, rect: Rect) {
        self.add_turned(sprite, rect, Direction::Up, Color32::WHITE);
    }

    pub fn add_turned(&mut self, sprite: Sprite, rect: Rect, facing: Direction, tint: Color32) {
        let mut corners = clockwise(rect);
        corners.rotate_left(facing as usize);
        self.add_between(sprite, corners, tint);
    }

    /// Turns the sprite so that its top points this `way`.
    pub fn add_pointing(&mut self, sprite: Sprite, rect: Rect, way: Vec2) {
        let turn = Rot2::from_angle(way.angle() - Vec2::UP.angle());
        let corners = clockwise(rect).map(|corner| rect.center() + turn * (corner - rect.center()));
        self.add_between(sprite, corners, Color32::WHITE);
    }

    fn add_between(&mut self, sprite: Sprite, corners: [Pos2; 4], tint: Color32) {
        let first = self.mesh.vertices.len() as u32;
        let vertices = corners.into_iter().zip(clockwise(self.atlas.place(sprite)));
        self.mesh.vertices.extend(vertices.map(|(pos, uv)| Vertex { pos, uv, color: tint }));
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// Draws what has been added, and starts afresh.
    pub fn paint(&mut self, painter: &Painter) {
        painter.add(std::mem::replace(&mut self.mesh, Mesh::with_texture(self.atlas.texture.id())));
    }
}

fn clockwise(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}
