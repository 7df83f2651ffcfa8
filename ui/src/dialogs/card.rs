//! A level or a campaign as a picture to click on.

use std::{
    cell::{Cell, OnceCell, RefCell},
    sync::Mutex,
};

use egui::{
    Align, Align2, ColorImage, Context, FontId, Label, Layout, Rect, RichText, Role, Sense,
    StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use tanchiki_platform::job::Job;
use tanchiki_shared::{
    Message,
    internal::{
        games::GameKind,
        level::Level,
        text::{Language, one_line},
    },
    message,
};

use crate::{
    language::Translate,
    look::{
        Screen, Thumbnail, star_image,
        theme::palette,
        widgets::{describe, focus_by_default},
    },
    storage::{LevelSource, Opened, Star},
    tr, wake_of,
};

/// Two cards fit across a phone.
fn picture_size(ctx: &Context) -> Vec2 {
    if Screen::is_small(ctx) { vec2(136.0, 102.0) } else { vec2(176.0, 132.0) }
}

pub fn size(ctx: &Context) -> Vec2 {
    picture_size(ctx) + vec2(16.0, 76.0)
}

pub struct Card {
    pub source: LevelSource,
    /// Made when the card first scrolls into view, since a folder may hold thousands.
    preview: OnceCell<Read<Thumbnail>>,
    reading: RefCell<Job<Option<Read<ColorImage>>>>,
    /// Whether the preview is wanted even out of view.
    is_awaited: Cell<bool>,
}

/// What a card adds when it is one of a campaign's.
pub struct Milestone<'a> {
    pub number: usize,
    /// With none it has not been won.
    pub stars: &'a [Star],
    /// The line under the name, for a level of this game.
    pub note: &'a dyn Fn(GameKind) -> String,
}

type Read<Picture> = Result<Preview<Picture>, Message>;

struct Preview<Picture> {
    name: String,
    description: String,
    detail: Message,
    is_playable: bool,
    has_par: bool,
    is_for_two: bool,
    /// A campaign shows its first level.
    level: Option<(GameKind, Picture)>,
}

/// Lays out `count` cards in rows. Gives the one that `show` says was chosen.
pub fn grid(
    ui: &mut Ui,
    count: usize,
    mut show: impl FnMut(&mut Ui, usize) -> bool,
) -> Option<usize> {
    let gap = ui.spacing().item_spacing.x;
    let columns = (((ui.available_width() + gap) / (size(ui).x + gap)) as usize).max(1);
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
    pub fn new(source: LevelSource) -> Self {
        Self {
            source,
            preview: OnceCell::new(),
            reading: RefCell::default(),
            is_awaited: Cell::new(false),
        }
    }

    /// Whether it is a level with no errors, or has yet to be read.
    pub fn may_be_playable(&self, ctx: &Context) -> bool {
        self.is_awaited.set(true);
        self.preview(ctx)
            .is_none_or(|preview| preview.as_ref().is_ok_and(|preview| preview.is_playable))
    }

    /// The included levels are small. A file may be large or slow to reach, so it is read in the background.
    fn preview(&self, ctx: &Context) -> Option<&Read<Thumbnail>> {
        /// Cards take turns, so that those that have been scrolled past are never read.
        static TURN: Mutex<()> = Mutex::new(());
        if let Some(preview) = self.preview.get() {
            return Some(preview);
        }
        let (source, language, pixels) =
            (self.source.clone(), ctx.language(), picture_size(ctx).x * ctx.pixels_per_point());
        let read = move || Preview::read(&source, language, pixels);
        let mut reading = self.reading.borrow_mut();
        let preview = if matches!(self.source, LevelSource::Shipped(_)) {
            read()
        } else if reading.is_busy() {
            reading.take_result()?.transpose()?.flatten()
        } else {
            *reading = Job::local(&wake_of(ctx), |cancel| {
                let _turn = TURN.lock();
                (!cancel.is_requested()).then(read)
            });
            return None;
        };
        Some(self.preview.get_or_init(|| preview.map(|preview| preview.uploaded(ctx))))
    }

    /// Returns whether it was chosen.
    pub fn show(&self, ui: &mut Ui, milestone: Option<&Milestone<'_>>) -> bool {
        let (rect, response) = ui.allocate_exact_size(size(ui), Sense::click());
        focus_by_default(&response);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if !ui.is_rect_visible(rect) {
            if !self.is_awaited.get() {
                self.reading.take();
            }
            return false;
        }
        let preview = self.preview(ui);
        let level = preview.and_then(|preview| preview.as_ref().ok()?.level.as_ref());
        let (name, detail, tip) = match preview {
            None => (self.source.file_name(), tr!(ui, "reading"), String::new()),
            Some(Ok(preview)) => {
                let note = milestone.zip(level).map(|(milestone, &(game, _))| {
                    if preview.is_playable {
                        (milestone.note)(game)
                    } else {
                        tr!(ui, "cannot-be-played")
                    }
                });
                (
                    one_line(&preview.name),
                    note.unwrap_or_else(|| {
                        format!("{} · {}", ui.translate(&preview.detail), self.source.file_name())
                    }),
                    one_line(&preview.description),
                )
            }
            Some(Err(error)) => {
                (self.source.file_name(), tr!(ui, "cannot-be-opened"), ui.translate(error))
            }
        };
        describe(&response, Role::Button, &name);
        let visuals = ui.style().interact(&response);
        ui.painter().rect(rect, 8, visuals.weak_bg_fill, visuals.bg_stroke, StrokeKind::Inside);

        let frame = Rect::from_min_size(rect.min + Vec2::splat(8.0), picture_size(ui));
        ui.painter().rect_filled(frame, 4, palette(ui).backdrop);
        if let Some((_, thumbnail)) = level {
            thumbnail.paint(ui, frame);
        } else if preview.is_some() {
            let (font, colour) = (FontId::proportional(56.0), palette(ui).weak_text);
            ui.painter().text(frame.center(), Align2::CENTER_CENTER, "?", font, colour);
        }
        if let Some(milestone) = milestone {
            milestone.paint(
                ui,
                frame,
                preview.is_some_and(|it| it.as_ref().is_ok_and(|it| it.has_par)),
            );
        }
        let room = rect.shrink(8.0).with_min_y(frame.bottom() + 6.0);
        let mut text =
            ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::top_down(Align::Min)));
        text.spacing_mut().item_spacing.y = 2.0;
        text.add(Label::new(name).truncate());
        if let (Some(_), Some(Ok(preview)), Some((game, _))) = (milestone, preview, level) {
            let players =
                if preview.is_for_two { tr!(ui, "for-two") } else { tr!(ui, "players", count = 1) };
            let game = format!("{} · {players}", ui.translate(&game.label()));
            text.add(Label::new(RichText::new(game).small().weak()).truncate());
        }
        text.add(Label::new(RichText::new(detail).small().weak()).truncate());
        if tip.is_empty() { response } else { response.on_hover_text(tip) }.clicked()
    }
}

impl Milestone<'_> {
    fn paint(&self, ui: &Ui, frame: Rect, has_par: bool) {
        const RADIUS: f32 = 13.0;
        const STAR: f32 = 20.0;
        let (painter, corners) = (ui.painter(), frame.shrink(RADIUS - 3.0));
        painter.circle_filled(corners.left_top(), RADIUS, palette(ui).panel);
        painter.text(
            corners.left_top(),
            Align2::CENTER_CENTER,
            self.number,
            FontId::proportional(14.0),
            palette(ui).text,
        );
        if self.stars.is_empty() {
            return;
        }
        let stars = Star::on_offer(has_par);
        let row =
            Align2::RIGHT_TOP.align_size_within_rect(vec2(STAR * stars.len() as f32, STAR), frame);
        painter.rect_filled(row.expand(3.0), RADIUS, palette(ui).panel);
        for (nth, star) in stars.iter().enumerate() {
            let square =
                Rect::from_min_size(row.min + vec2(STAR * nth as f32, 0.0), Vec2::splat(STAR));
            star_image(ui, self.stars.contains(star), STAR).paint_at(ui, square);
        }
    }
}

impl Preview<ColorImage> {
    fn read(source: &LevelSource, language: Language, pixels: f32) -> Result<Self, Message> {
        let pictured = |level: &Level| (level.design.kind(), Thumbnail::draw(level, pixels));
        Ok(match source.read(language)? {
            Opened::Level(level) => Self {
                detail: level.ring().map_or_else(
                    || {
                        let size = level.design.extent();
                        message!("map-size", width = size.width, height = size.height)
                    },
                    |setup| message!("ring-level", level = setup.number),
                ),
                level: Some(pictured(&level)),
                is_playable: level.design.survey().is_playable(),
                has_par: level.par.is_some(),
                is_for_two: level.design.players().count() > 1,
                name: level.name,
                description: level.description,
            },
            Opened::Campaign(campaign, members) => {
                let first = members.first().and_then(|first| first.read_level(language).ok());
                Self {
                    detail: message!("campaign-of", levels = campaign.levels.len()),
                    name: campaign.name,
                    is_playable: false,
                    has_par: false,
                    is_for_two: false,
                    description: campaign.description,
                    level: first.as_ref().map(pictured),
                }
            }
        })
    }

    fn uploaded(self, ctx: &Context) -> Preview<Thumbnail> {
        let Self { name, description, detail, is_playable, has_par, is_for_two, level } = self;
        let level = level.map(|(game, picture)| (game, Thumbnail::of_picture(ctx, picture)));
        Preview { name, description, detail, is_playable, has_par, is_for_two, level }
    }
}
