//! Draws shapes. A pen can be moved, turned and scaled, so a figure is drawn once, about its own joints.

use std::cell::RefCell;

use ratatui::layout::Rect;
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::colour::Rgb;

/// Across and down, in units.
pub type Point = (f32, f32);

/// A rectangle in units. Unlike a `Rect` it can lie outside the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Bounds {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point at shares of its width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        (self.x + self.width * across, self.y + self.height * down)
    }

    pub fn middle(self) -> Point {
        self.at(0.5, 0.5)
    }
}

impl From<Rect> for Bounds {
    fn from(area: Rect) -> Self {
        Self::new(area.x.into(), f32::from(area.y) * 2.0, area.width.into(), f32::from(area.height) * 2.0)
    }
}

/// Edges are left sharp: at this size a smoothed one is a blur, and changes its cells on every frame.
#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pixmap: &'a RefCell<Pixmap>,
    transform: Transform,
    opacity: u8,
}

impl<'a> Pen<'a> {
    pub(super) fn new(pixmap: &'a RefCell<Pixmap>, area: Rect) -> Self {
        let corner = Bounds::from(area);
        Self {
            pixmap,
            transform: Transform::from_scale(2.0, 1.0).pre_translate(-corner.x, -corner.y),
            opacity: 255,
        }
    }

    /// With its origin moved to a point.
    pub fn at(self, (x, y): Point) -> Self {
        Self { transform: self.transform.pre_translate(x, y), ..self }
    }

    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    pub fn stretched(self, across: f32, down: f32) -> Self {
        Self { transform: self.transform.pre_scale(across, down), ..self }
    }

    pub fn mirrored(self) -> Self {
        self.stretched(-1.0, 1.0)
    }

    /// Clockwise, about its origin.
    pub fn turned(self, degrees: f32) -> Self {
        self.turned_about((0.0, 0.0), degrees)
    }

    pub fn turned_about(self, (x, y): Point, degrees: f32) -> Self {
        Self { transform: self.transform.pre_concat(Transform::from_rotate_at(degrees, x, y)), ..self }
    }

    /// For light and shadow, through which the picture shows.
    pub fn faint(self, opacity: f32) -> Self {
        Self { opacity: (opacity * 255.0) as u8, ..self }
    }

    /// How much of the window one of this pen's units is.
    pub fn scale(self) -> f32 {
        (self.transform.kx / 2.0).hypot(self.transform.sy)
    }

    /// An upright pen in the window's units, at the corner of the cell that is nearest to a point. It is for
    /// details, such as an eye, that would be lost if they fell across cells.
    pub fn snapped(self, (x, y): Point) -> Self {
        let mut point = tiny_skia::Point::from_xy(x, y);
        self.transform.map_point(&mut point);
        let [x, y] = [point.x, point.y].map(|pixels| (pixels / 2.0).round() * 2.0);
        Self { transform: Transform::from_translate(x, y).pre_scale(2.0, 1.0), ..self }
    }

    fn paint(self, Rgb(red, green, blue): Rgb) -> Paint<'static> {
        let mut paint = Paint { anti_alias: false, ..Paint::default() };
        paint.set_color_rgba8(red, green, blue, self.opacity);
        paint
    }

    fn fill(self, path: Option<Path>, colour: Rgb) {
        if let Some(path) = path {
            self.pixmap.borrow_mut().fill_path(
                &path,
                &self.paint(colour),
                FillRule::Winding,
                self.transform,
                None,
            );
        }
    }

    fn stroke(self, path: Option<Path>, width: f32, colour: Rgb) {
        // A line thinner than a pixel would come and go.
        let width = width.max(1.05 / self.scale());
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, self.scale() * 2.0)), colour);
    }

    pub fn block(self, bounds: Bounds, colour: Rgb) {
        let Some(rect) = tiny_skia::Rect::from_xywh(bounds.x, bounds.y, bounds.width, bounds.height) else {
            return;
        };
        match rect.transform(self.transform) {
            Some(upright) if !self.transform.has_skew() && self.opacity == 255 => {
                self.copy_in(upright, colour)
            }
            _ => self.fill(Some(PathBuilder::from_rect(rect)), colour),
        }
    }

    /// Large letters are thousands of blocks, which this fills many times quicker than paths would.
    fn copy_in(self, rect: tiny_skia::Rect, Rgb(red, green, blue): Rgb) {
        let mut pixmap = self.pixmap.borrow_mut();
        let width = pixmap.width() as usize;
        let [left, right] = [rect.left(), rect.right()].map(|x| (x.round() as usize).min(width));
        let [top, bottom] = [rect.top(), rect.bottom()].map(|y| y.round() as usize);
        let pixel = tiny_skia::ColorU8::from_rgba(red, green, blue, 255).premultiply();
        for row in pixmap.pixels_mut().chunks_mut(width).take(bottom).skip(top) {
            row[left..right].fill(pixel);
        }
    }

    pub fn disc(self, middle: Point, radius: f32, colour: Rgb) {
        self.oval(middle, (radius, radius), colour);
    }

    /// As thin as it can be drawn.
    pub fn ring(self, (x, y): Point, radius: f32, colour: Rgb) {
        self.stroke(PathBuilder::from_circle(x, y, radius), 0.0, colour);
    }

    pub fn oval(self, (x, y): Point, (across, down): Point, colour: Rgb) {
        let rect = tiny_skia::Rect::from_xywh(x - across, y - down, 2.0 * across, 2.0 * down);
        self.fill(rect.and_then(PathBuilder::from_oval), colour);
    }

    pub fn polygon(self, corners: &[Point], colour: Rgb) {
        self.fill(path_through(corners), colour);
    }

    /// With round ends and joints.
    pub fn line(self, points: &[Point], width: f32, colour: Rgb) {
        self.stroke(path_through(points), width, colour);
    }

    /// From the first point to the last, drawn toward the middle one.
    pub fn curve(self, [from, toward, to]: [Point; 3], width: f32, colour: Rgb) {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.quad_to(toward.0, toward.1, to.0, to.1);
        self.stroke(path.finish(), width, colour);
    }

    /// Goes down through the colours, with one for each row, so that text has a single colour behind it.
    pub fn gradient(self, bounds: Bounds, colours: &[Rgb]) {
        let rows = (bounds.height / 2.0).ceil() as usize;
        for row in 0..rows {
            let along = row as f32 / rows as f32 * (colours.len() - 1) as f32;
            let colour = colours[along as usize].mix(colours[along as usize + 1], along.fract());
            self.block(Bounds { y: bounds.y + 2.0 * row as f32, height: 2.0, ..bounds }, colour);
        }
    }
}

fn path_through(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &(x, y) in rest {
        path.line_to(x, y);
    }
    path.finish()
}
