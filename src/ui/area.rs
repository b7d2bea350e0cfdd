//! A rectangle with signed sides: unlike ratatui's `Rect`, it can lie outside the window.

use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w: w.max(0), h: h.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn mid_x(self) -> i32 {
        self.x + self.w / 2
    }

    pub fn mid_y(self) -> i32 {
        self.y + self.h / 2
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// The middle of this area, at most `w` by `h`.
    pub fn centered(self, w: i32, h: i32) -> Self {
        let w = w.min(self.w);
        let h = h.min(self.h);
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    pub fn row(self, index: i32) -> Self {
        Self::new(self.x, self.y + index, self.w, 1)
    }

    /// Takes rows off the top, and returns them.
    pub fn cut_top(&mut self, rows: i32) -> Self {
        let cut = Self { h: rows.clamp(0, self.h), ..*self };
        (self.y, self.h) = (cut.bottom(), self.h - cut.h);
        cut
    }

    pub fn cut_bottom(&mut self, rows: i32) -> Self {
        let rows = rows.clamp(0, self.h);
        self.h -= rows;
        Self { y: self.bottom(), h: rows, ..*self }
    }

    pub fn cut_left(&mut self, columns: i32) -> Self {
        let cut = Self { w: columns.clamp(0, self.w), ..*self };
        (self.x, self.w) = (cut.right(), self.w - cut.w);
        cut
    }

    /// The part that lies in `bounds`, for ratatui's widgets.
    pub fn within(self, bounds: Rect) -> Rect {
        let clip = |value: i32| value.clamp(0, i32::from(u16::MAX)) as u16;
        let x = clip(self.x);
        let y = clip(self.y);
        Rect::new(x, y, clip(self.right()) - x, clip(self.bottom()) - y).intersection(bounds)
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self::new(rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into())
    }
}
