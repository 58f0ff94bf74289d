//! The night behind every screen: the sky, its stars and the skyline.

use super::{Colour, Ui, scatter};
use crate::geometry::{Rect, rect};

const STARS: u32 = 48;
/// The tallest building, in dp.
pub const SKYLINE_HEIGHT: f32 = 44.0;
const MOST_BUILDINGS: u32 = 44;

/// What a view may change about the night. It is drawn once the view is done.
#[derive(Clone, Copy)]
pub struct Sky {
    /// From the top down.
    pub colours: [Colour; 2],
    /// Where the buildings stand.
    pub horizon: f32,
}

impl Sky {
    /// `share` runs from 0 at the top of the screen to 1 at its foot.
    pub fn colour_at(self, share: f32) -> Colour {
        self.colours[0].mix(self.colours[1], share)
    }
}

impl Ui {
    /// For a screen with small words at its foot.
    pub fn hide_skyline(&mut self) {
        self.sky.horizon = self.screen.h + SKYLINE_HEIGHT;
    }

    pub(super) fn draw_stars(&mut self) {
        let theme = self.theme();
        for star in (0..STARS).filter(|_| theme.has_scenery && theme.is_dark) {
            let at = self.screen.at(scatter(star, 1), 0.92 * scatter(star, 2));
            let colour = theme.text.fade(0.1 + 0.3 * scatter(star, 3));
            self.canvas.dot(at, 0.5 + 0.6 * scatter(star, 4), colour);
        }
    }

    /// The sky leaves out the well, so that no pixel of the two is painted twice.
    pub(super) fn draw_backdrop(&mut self) {
        let (sky, screen, ground) = (self.sky, self.screen, self.canvas.ground);
        let hole = ground.map_or(rect(0.0, 0.0, screen.w, 0.0), |(area, _)| area);
        let strips = [
            Rect::from_edges(0.0, 0.0, screen.w, hole.y),
            Rect::from_edges(0.0, hole.y, hole.x, hole.bottom()),
            Rect::from_edges(hole.right(), hole.y, screen.w, hole.bottom()),
            Rect::from_edges(0.0, hole.bottom(), screen.w, screen.h),
        ];
        for strip in strips {
            self.canvas.flat(strip, [strip.y, strip.bottom()].map(|y| sky.colour_at(y / screen.h)));
        }
        if self.theme().has_scenery && sky.horizon <= screen.h {
            self.draw_skyline();
        }
        for (area, colour) in ground.into_iter().chain(self.canvas.plates.take()) {
            self.canvas.flat(area, [colour; 2]);
        }
    }

    fn draw_skyline(&mut self) {
        let (theme, Sky { horizon, .. }) = (self.theme(), self.sky);
        let air = self.sky.colour_at(horizon / self.screen.h);
        let wall = air.mix(theme.skyline, 0.6);
        // Above the screen's foot, the town fades into the ground.
        let foot = if horizon < self.screen.h { air } else { wall };
        let least_width = (self.screen.w / MOST_BUILDINGS as f32).max(20.0);
        let (mut left, mut building) = (0.0, 0);
        while left < self.screen.w {
            building += 1;
            let width = least_width * (1.0 + scatter(building, 5));
            let height = SKYLINE_HEIGHT * (0.4 + 0.6 * scatter(building, 6));
            let house = rect(left, horizon - height, width - 1.5, height);
            self.canvas.flat(house.intersect(self.screen), [wall, foot]);
            for window in (0..3)
                .map(|window| 3 * building + window)
                .filter(|window| scatter(*window, 7) < 0.6)
            {
                let column = (scatter(window, 8) * (width - 10.0) / 6.0).floor();
                let floor = (scatter(window, 9) * (height - 14.0) / 8.0).floor();
                let lamp = if scatter(window, 10) < 0.75 { theme.accent } else { theme.cool };
                let pane =
                    rect(house.x + 4.0 + 6.0 * column, house.y + 5.0 + 8.0 * floor, 2.5, 3.5);
                self.canvas.flat(pane.intersect(self.screen), [wall.mix(lamp, 0.45); 2]);
            }
            left += width;
        }
    }
}
