//! A level or a campaign as a picture to click on.

use std::cell::OnceCell;

use egui::{
    Align, Align2, Context, FontId, Label, Layout, Rect, RichText, Role, Sense, Shape, StrokeKind,
    Ui, UiBuilder, Vec2, vec2,
};
use tanchiki_shared::{Level, Message, games::GameKind, level::Contents, text::one_line};

use crate::{
    language::Translate,
    look::{
        Thumbnail,
        theme::{INK, LEAF, palette},
        widgets::{describe, focus_by_default},
    },
    storage::LevelSource,
    tr,
};

const PICTURE: Vec2 = vec2(176.0, 132.0);
pub const SIZE: Vec2 = vec2(PICTURE.x + 16.0, PICTURE.y + 62.0);

pub struct Card {
    pub place: LevelSource,
    /// Made when the card first scrolls into view, since a folder may hold thousands.
    preview: OnceCell<Result<Preview, Message>>,
}

/// What a card adds when it is one of a campaign's.
pub struct Milestone<'a> {
    pub number: usize,
    pub is_won: bool,
    /// The line under the name, for a level of this game.
    pub note: &'a dyn Fn(GameKind) -> String,
}

struct Preview {
    name: String,
    description: String,
    detail: String,
    is_playable: bool,
    /// A campaign shows its first level.
    level: Option<(GameKind, Thumbnail)>,
}

/// Lays out `count` cards in rows. Gives the one that `show` says was chosen.
pub fn grid(
    ui: &mut Ui,
    count: usize,
    mut show: impl FnMut(&mut Ui, usize) -> bool,
) -> Option<usize> {
    let gap = ui.spacing().item_spacing.x;
    let columns = (((ui.available_width() + gap) / (SIZE.x + gap)) as usize).max(1);
    let mut chosen = None;
    for first in (0..count).step_by(columns) {
        ui.horizontal(|ui| {
            for nth in first..count.min(first + columns) {
                chosen = show(ui, nth).then_some(nth).or(chosen);
            }
        });
    }
    chosen
}

impl Card {
    pub fn new(place: LevelSource) -> Self {
        Self { place, preview: OnceCell::new() }
    }

    /// Whether it is a level with no errors.
    pub fn is_playable(&self, ctx: &Context) -> bool {
        self.preview(ctx).as_ref().is_ok_and(|preview| preview.is_playable)
    }

    fn preview(&self, ctx: &Context) -> &Result<Preview, Message> {
        self.preview.get_or_init(|| Preview::of(ctx, &self.place))
    }

    /// Returns whether it was chosen.
    pub fn show(&self, ui: &mut Ui, milestone: Option<&Milestone<'_>>) -> bool {
        let (rect, response) = ui.allocate_exact_size(SIZE, Sense::click());
        focus_by_default(&response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(rect) {
            return false;
        }
        let preview = self.preview(ui);
        let level = preview.as_ref().ok().and_then(|preview| preview.level.as_ref());
        let (name, detail, tip) = match preview {
            Ok(preview) => {
                let note = milestone.zip(level).map(|(milestone, &(game, _))| {
                    if preview.is_playable {
                        (milestone.note)(game)
                    } else {
                        tr!(ui, "cannot-be-played")
                    }
                });
                (
                    one_line(&preview.name),
                    note.unwrap_or_else(|| preview.detail.clone()),
                    one_line(&preview.description),
                )
            }
            Err(error) => {
                (self.place.file_name(), tr!(ui, "cannot-be-opened"), ui.translate(error))
            }
        };
        describe(&response, Role::Button, &name);
        let visuals = ui.style().interact(&response);
        ui.painter().rect(rect, 8, visuals.weak_bg_fill, visuals.bg_stroke, StrokeKind::Inside);

        let frame = Rect::from_min_size(rect.min + Vec2::splat(8.0), PICTURE);
        ui.painter().rect_filled(frame, 4, palette(ui).backdrop);
        if let Some((_, thumbnail)) = level {
            thumbnail.paint(ui, frame);
        } else {
            let (font, colour) = (FontId::proportional(56.0), palette(ui).weak_text);
            ui.painter().text(frame.center(), Align2::CENTER_CENTER, "?", font, colour);
        }
        if let Some(milestone) = milestone {
            milestone.paint(ui, frame);
        }
        let room = rect.shrink(8.0).with_min_y(frame.bottom() + 6.0);
        let mut text =
            ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
        text.spacing_mut().item_spacing.y = 2.0;
        text.add(Label::new(name).truncate());
        text.add(Label::new(RichText::new(detail).small().weak()).truncate());
        if tip.is_empty() { response } else { response.on_hover_text(tip) }.clicked()
    }
}

impl Milestone<'_> {
    fn paint(&self, ui: &Ui, frame: Rect) {
        const RADIUS: f32 = 13.0;
        let (painter, corners) = (ui.painter(), frame.shrink(RADIUS - 3.0));
        painter.circle_filled(corners.left_top(), RADIUS, palette(ui).panel);
        painter.text(
            corners.left_top(),
            Align2::CENTER_CENTER,
            self.number,
            FontId::proportional(14.0),
            palette(ui).text,
        );
        if self.is_won {
            painter.circle_filled(corners.right_top(), RADIUS, LEAF);
            let tick = [vec2(-6.0, 0.0), vec2(-2.0, 5.0), vec2(6.0, -5.0)];
            painter
                .add(Shape::line(tick.map(|step| corners.right_top() + step).into(), (2.5, INK)));
        }
    }
}

impl Preview {
    fn of(ctx: &Context, place: &LevelSource) -> Result<Self, Message> {
        let preview = match place.read(ctx.language())? {
            Contents::Level(level) => Self::of_level(ctx, level),
            Contents::Campaign(campaign) => {
                let first = campaign.levels.first().map(|level| place.member(level));
                let first = first.and_then(|first| first.read_level(ctx.language()).ok());
                Self {
                    detail: tr!(ctx, "campaign-of", levels = campaign.levels.len()),
                    name: campaign.name,
                    is_playable: false,
                    description: String::new(),
                    level: first.map(|first| pictured(ctx, &first)),
                }
            }
        };
        Ok(Self { detail: format!("{} · {}", preview.detail, place.file_name()), ..preview })
    }

    fn of_level(ctx: &Context, level: Level) -> Self {
        Self {
            detail: level.ring().map_or_else(
                || level.design.extent().to_string(),
                |setup| tr!(ctx, "ring-level", level = setup.number),
            ),
            level: Some(pictured(ctx, &level)),
            is_playable: level.design.survey().is_playable(),
            name: level.name,
            description: level.description,
        }
    }
}

fn pictured(ctx: &Context, level: &Level) -> (GameKind, Thumbnail) {
    (level.design.kind(), Thumbnail::of(ctx, &level.design, PICTURE.x))
}
