//! The picture of a round: the innings, the notepad and the field.

mod field;
mod panels;
mod scene;

pub use self::field::ART;
pub use self::panels::square_of;
pub use self::scene::{Asking, Scene, Scroll};
use crate::ui::{Area, Canvas};

pub fn draw(scene: &Scene, canvas: &mut Canvas, whole: Area) {
    let scale = (whole.w / 78).min(whole.h / 20).clamp(1, 3);
    let mut area = whole.centered(whole.w.min(50 + 40 * scale), 15 + 11 * scale);
    let park = area.cut_bottom(if area.h >= 20 { 10 * scale } else { 4 });
    let notice = area.cut_bottom(if area.h > 13 { 3 } else { 2 });
    field::celebrate(scene, canvas);
    panels::draw(scene, canvas, area.centered(area.w.min(100) - 2 * i32::from(area.w > 60), area.h));
    if field::has_been_called(scene, canvas) {
        scene.notice.draw(canvas, notice.inset(1, 0).shifted(0, notice.h - 2));
    }
    field::draw(scene, canvas, park, scale);
}
