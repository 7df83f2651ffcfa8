use egui::{Context, Vec2, vec2};

/// In points. With less, the panels no longer fit beside the field.
pub(super) const SMALLEST_ROOMY: Vec2 = vec2(840.0, 440.0);

/// How much room there is. Only a page can be smaller than a desktop's window may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Roomy,
    Upright,
    Sideways,
}

impl Screen {
    pub fn of(ctx: &Context) -> Self {
        let size = ctx.content_rect().size();
        // A zoom that just fits may miss by a rounding.
        if (size / SMALLEST_ROOMY).min_elem() > 0.99 {
            Self::Roomy
        } else if size.y > size.x {
            Self::Upright
        } else {
            Self::Sideways
        }
    }

    pub fn is_small(ctx: &Context) -> bool {
        Self::of(ctx) != Self::Roomy
    }
}
