use egui::{Button, Rect, RichText, ScrollArea, Ui, vec2};
use tanchiki_ui::{language::Translate, look::widgets::caption, tr};

use super::{OpenLevel, glimpse::Subject};

const ROW_HEIGHT: f32 = 20.0;

/// Every step, to click through. The list follows the current one. Gives a position that was clicked.
pub(crate) fn show(ui: &mut Ui, level: &mut OpenLevel) -> Option<usize> {
    let titled = |ui: &mut Ui| {
        caption(ui, &tr!(ui, "history"));
        list(ui, level)
    };
    ui.vertical(titled).inner
}

fn list(ui: &mut Ui, level: &mut OpenLevel) -> Option<usize> {
    let history = &level.document.history;
    let (position, rows) = (history.position(), history.labels().len() + 1);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding) =
        (0.0, ROW_HEIGHT, vec2(6.0, 0.0));
    let followed = ui.scope_id().with("followed");
    let has_moved = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(followed), position))
        != position;
    let (mut clicked, mut pointed) = (None, None);
    let area = ScrollArea::vertical()
        .id_salt("history")
        .auto_shrink(false)
        .min_scrolled_height(ROW_HEIGHT);
    area.show_rows(ui, ROW_HEIGHT, rows, |ui, visible| {
        if has_moved {
            let down = (position as f32 - visible.start as f32) * ROW_HEIGHT;
            ui.scroll_to_rect(
                Rect::from_min_size(ui.max_rect().min + vec2(0.0, down), vec2(1.0, ROW_HEIGHT)),
                None,
            );
        }
        for row in visible {
            let label = row.checked_sub(1).and_then(|step| history.labels().nth(step));
            let label = label.map_or_else(|| tr!(ui, "history-start"), |label| ui.translate(label));
            let detail = history.detail(row).map(|detail| format!(" · {}", ui.translate(detail)));
            let text = RichText::new(label + &detail.unwrap_or_default()).small();
            let rate = level.rate_at(row).map(|tally| format!("{} %", tally.percent()));
            let button = Button::selectable(
                row == position,
                if row > position { text.weak() } else { text },
            );
            let button = button.right_text(RichText::new(rate.unwrap_or_default()).small().weak());
            let response =
                ui.add(button.truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT)));
            clicked = clicked.or(response.clicked().then_some(row));
            pointed = pointed.or((response.hovered() && row != position).then_some(row));
        }
    });
    if let Some(row) = pointed {
        level.glimpse_at(Subject::Step(row));
    }
    clicked
}
