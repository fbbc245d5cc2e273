//! Smooth lines and dots in an array of pixels.
//!
//! A browser's canvas takes seconds to stroke two million lines, and cannot be stopped halfway.

use std::ops::Range;

use crate::memory::{Refused, filled};

pub(crate) type Point = [f32; 2];

/// Where marks overlap, a pixel keeps the most opaque, so a crowd of faint lines stays faint.
pub(crate) struct Raster {
    width: usize,
    height: usize,
    /// Red, green, blue and opacity, row by row.
    pub(crate) pixels: Box<[[u8; 4]]>,
    /// For each pixel, the greatest opacity of a stroke that has ended in it.
    ends: Box<[u8]>,
}

impl Raster {
    pub(crate) fn new(width: usize, height: usize) -> Result<Self, Refused> {
        let area = width.checked_mul(height).ok_or(Refused)?;
        Ok(Self { width, height, pixels: filled([0; 4], area)?, ends: filled(0, area)? })
    }

    /// Paints a line with round ends, or a dot if they are one point, and gives the number of pixels
    /// that it visited. Most edges of a large map end where another has, and are skipped.
    pub(super) fn stroke(
        &mut self,
        from: Point,
        [x, y]: Point,
        radius: f32,
        colour: u32,
        opacity: u8,
    ) -> usize {
        if x >= 0.0 && y >= 0.0 && (x as usize) < self.width && (y as usize) < self.height {
            let end = &mut self.ends[y as usize * self.width + x as usize];
            if *end >= opacity {
                return 0;
            }
            *end = opacity;
        }
        let reach = radius + 0.5;
        if span(from[0], x, reach, self.width).is_empty() {
            return 0;
        }
        // A level line is given the slightest slope, so that nothing is divided by zero.
        let (dx, dy) = (from[0] - x, if from[1] == y { 1e-6 } else { from[1] - y });
        let [_, red, green, blue] = colour.to_be_bytes();
        let mut visited = 0;
        for row in span(from[1], y, reach, self.height) {
            let down = row as f32 + 0.5 - y;
            let x_at = |down: f32| x + dx * (down / dy).clamp(0.0, 1.0);
            let columns = span(x_at(down - reach), x_at(down + reach), reach, self.width);
            visited += 1 + columns.len();
            for column in columns {
                let across = column as f32 + 0.5 - x;
                let along = ((across * dx + down * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
                let (off_x, off_y) = (across - along * dx, down - along * dy);
                let cover = (reach - (off_x * off_x + off_y * off_y).sqrt()).clamp(0.0, 1.0);
                let alpha = (cover * f32::from(opacity)) as u8;
                let pixel = &mut self.pixels[row * self.width + column];
                if alpha > pixel[3] {
                    *pixel = [red, green, blue, alpha];
                }
            }
        }
        visited
    }
}

/// Those of `count` rows or columns whose middles are between `a` and `b`, or within `reach` of them.
fn span(a: f32, b: f32, reach: f32, count: usize) -> Range<usize> {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    (low - reach + 0.5) as usize..((high + reach + 0.5) as usize).min(count)
}
