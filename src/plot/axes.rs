//! Margins, ticks and titles.

use super::figure::{Figure, Mark};
use super::geometry::{Map, Point, Rect, at};
use super::style::Look;
use super::ticks::{power_of_ten, ticks};

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Linear,
    Whole,
    /// The coordinate is the logarithm, and the ticks are powers of ten.
    Log,
}

impl Scale {
    fn ticks(self, low: f64, high: f64, most: f64) -> Vec<(f64, String)> {
        let mut ticks = ticks(low, high, most, self != Self::Linear);
        if self == Self::Log {
            ticks.iter_mut().for_each(|(power, label)| *label = power_of_ten(*power as i64));
        }
        ticks
    }

    fn upright_ticks(self, low: f64, high: f64, area: Rect, look: &Look) -> Vec<(f64, String)> {
        let most = (area.size().y / (2.5 * look.em)).max(4.0);
        // Rounding the stride up can leave too few to read a scale from.
        Some(self.ticks(low, high, most))
            .filter(|ticks| ticks.len() > 2)
            .unwrap_or_else(|| self.ticks(low, high, 1.5 * most))
    }
}

fn widest(ticks: &[(f64, String)], look: &Look) -> f64 {
    ticks.iter().map(|(_, label)| look.text_width(label)).fold(0.0, f64::max)
}

/// The rectangle inside the axes. `range` gives the y range that a rectangle would show, since the
/// margin must fit its ticks; `least` is the margin's least width in digits.
pub fn area(look: &Look, scale: Scale, least: f64, range: &dyn Fn(Rect) -> (f64, f64)) -> Rect {
    let with_ticks = |width: f64| {
        let min = at((width + 2.1 * look.em).round(), (0.6 * look.em).round());
        let max = at(look.width - (0.8 * look.em).round(), look.height - (3.1 * look.em).round());
        Rect { min, max: at(max.x.max(min.x + 1.0), max.y.max(min.y + 1.0)) }
    };
    let least = least * 0.62 * look.em;
    let (low, high) = range(with_ticks(least));
    with_ticks(widest(&scale.upright_ticks(low, high, with_ticks(least), look), look).max(least))
}

impl Figure {
    /// Draws both axes for `map`, which takes data to the screen. With `grid`, y's ticks run across.
    pub(super) fn axes(&mut self, map: &Map, [across, upright]: [Scale; 2], grid: bool, opacity: f64) {
        let (look, area, back) = (self.look.clone(), self.area, map.inverse());
        let (Point { x: left, y: top }, Point { x: right, y: bottom }) =
            (back.point(area.min), back.point(area.max));
        let (muted, notch) = (look.palette.muted.faded(opacity), look.size(4.0));
        let crisp = |coordinate: f64| coordinate.floor() + 0.5;

        for (value, label) in upright.upright_ticks(bottom, top, area, &look) {
            let y = crisp(map.point(at(left, value)).y);
            let (end, ink) =
                if grid { (area.max.x, look.palette.grid) } else { (area.min.x - notch, muted.faded(0.6)) };
            self.rule(vec![at(area.min.x, y), at(end, y)], ink, 1.0);
            self.text(at(area.min.x - 1.6 * notch, y), 1, &label, muted);
        }
        let spaced = |gap: f64| across.ticks(left, right, area.size().x / gap);
        let gap = (4.5 * look.em).max(widest(&spaced(4.5 * look.em), &look) + 1.2 * look.em);
        for (value, label) in spaced(gap) {
            let (x, half) = (crisp(map.point(at(value, top)).x), look.text_width(&label) / 2.0);
            self.rule(vec![at(x, area.max.y), at(x, area.max.y + notch)], muted.faded(0.6), 1.0);
            self.text(at(x.min(look.width - half), area.max.y + 1.05 * look.em), 0, &label, muted);
        }
        if grid {
            self.rule(
                vec![at(area.min.x, crisp(area.max.y)), at(area.max.x, crisp(area.max.y))],
                muted.faded(0.6),
                1.0,
            );
        }

        let (centre, ink) = (area.centre(), look.palette.ink);
        let text = look.shorten(&look.labels.x, 2.0 * (look.width - centre.x));
        self.text(at(centre.x, look.height - 0.7 * look.em), 0, &text, ink);
        let text = look.shorten(&look.labels.y, look.height);
        let anchor = at(0.7 * look.em, centre.y.max(look.text_width(&text) / 2.0));
        self.marks.push(Mark::Text { anchor, align: 0, text, ink, upright: true });
    }
}
