//! The markers and labels that the plots share.

use super::Scene;
use super::figure::{Figure, Mark};
use super::geometry::{Point, Rect, at};
use super::style::Ink;

impl Figure {
    /// Where a run is now.
    pub(super) fn playhead(&mut self, centre: Point, scene: &Scene) {
        self.marker(centre, scene.index, 7.5, self.look.palette.paper);
        self.marker(centre, scene.index, 5.5, scene.ink());
    }

    /// A run's own shape, so that colour is not the only thing that tells runs apart.
    pub(super) fn marker(&mut self, centre: Point, run: usize, radius: f64, ink: Ink) {
        // Corners, the turn of the first, and how far out the even and the odd ones lie.
        const SHAPES: [(u32, f64, [f64; 2]); 6] = [
            (4, 0.125, [1.25; 2]),
            (3, 0.0, [1.45; 2]),
            (4, 0.0, [1.35; 2]),
            (3, 0.5, [1.45; 2]),
            (10, 0.0, [1.55, 0.75]),
            (8, 0.125, [1.55, 0.6]),
        ];
        let Some(&(count, turn, reaches)) = SHAPES.get(run.wrapping_sub(1)) else {
            return self.dot(centre, radius, ink);
        };
        let corner = |index: u32| {
            let (sine, cosine) =
                libm::sincos(std::f64::consts::TAU * (turn + f64::from(index) / f64::from(count)));
            centre + at(sine, -cosine) * self.look.size(radius * reaches[index as usize % 2])
        };
        if self.area.grown(0.5).contains(centre) {
            self.marks.push(Mark::Area { corners: (0..count).map(corner).collect(), ink });
        }
    }

    /// A hollow dot.
    pub(super) fn ring(&mut self, centre: Point, radius: f64, ink: Ink) {
        self.dot(centre, radius, ink);
        self.dot(centre, radius - 2.0, self.look.palette.paper);
    }

    pub(super) fn cross(&mut self, centre: Point, ink: Ink) {
        let arm = self.look.size(4.5);
        let (down, up) = (at(arm, arm), at(arm, -arm));
        for (ink, width) in [(self.look.palette.paper.faded(0.8), 4.5), (ink, 2.0)] {
            self.line(&[centre - down, centre + down, centre, centre - up, centre + up], ink, width);
        }
    }

    pub(super) fn arrowhead(&mut self, tip: Point, direction: Point, ink: Ink) {
        let (back, side) = (tip - direction * self.look.size(11.0), direction.across() * self.look.size(5.0));
        self.marks.push(Mark::Area { corners: vec![tip, back + side, back - side], ink });
    }

    pub(super) fn arrow(&mut self, from: Point, to: Point, ink: Ink) {
        let Some((from, to)) = self.area.clip(from, to) else { return };
        let (direction, head) = ((to - from).unit(), self.look.size(9.0));
        if (to - from).length() > head {
            self.rule(vec![from, to - direction * head], ink, 2.0);
            self.arrowhead(to, direction, ink);
        }
    }

    /// An arrowhead on the border that points to a place outside, with a label.
    pub(super) fn beyond(&mut self, direction: Point, text: &str, ink: Ink) {
        let tip = self.area.grown(-1.0).edge(direction);
        self.arrowhead(tip, direction, ink);
        self.label(tip - direction * self.look.size(6.0), direction * -1.0, text, ink);
    }

    /// Names the runs in the top right corner, which a falling curve leaves empty. Without room, there is none.
    pub(super) fn legend(&mut self, scene: &Scene) {
        let (look, area, count) = (scene.look, self.area, 1 + scene.main.rivals.len());
        let names =
            (0..count).map(|run| look.shorten(scene.of(run).name(), 14.0 * look.em)).collect::<Vec<_>>();
        let cell = at(
            names.iter().map(|name| look.text_width(name)).fold(0.0, f64::max) + 1.2 * look.em,
            1.25 * look.em,
        );
        let columns = count.div_ceil(((0.62 * area.size().y / cell.y) as usize).max(1));
        let rows = count.div_ceil(columns);
        let corner = at(area.max.x - columns as f64 * cell.x, area.min.y);
        if corner.x < area.min.x + 0.2 * area.size().x {
            return;
        }
        let plate = Rect { min: corner, max: at(area.max.x, corner.y + rows as f64 * cell.y) };
        self.fill(&plate.corners(), look.palette.paper.faded(0.8));
        self.taken.push(plate);
        for (run, name) in names.iter().enumerate() {
            let place = corner
                + at((run / rows) as f64 * cell.x + 0.5 * look.em, ((run % rows) as f64 + 0.5) * cell.y);
            self.marker(place, run, 3.8, scene.of(run).ink());
            self.text(place + at(0.65 * look.em, 0.0), -1, name, scene.of(run).ink());
        }
    }

    /// Keeps labels off a marker.
    pub(super) fn reserve(&mut self, centre: Point) {
        self.taken.push(Rect::around(centre, at(1.0, 1.0) * self.look.size(7.0)));
    }

    /// Labels `point`, on the side of `direction` if there is room there, and else on the nearest side that has.
    pub(super) fn label(&mut self, point: Point, direction: Point, text: &str, ink: Ink) {
        self.label_within(&[1.0, 1.9, 2.8], point, direction, text, ink);
    }

    /// Labels a line as near its end as there is room right beside it, and else farther from its end.
    pub(super) fn label_line(&mut self, line: &[Point], direction: Point, text: &str, ink: Ink) {
        if !line.iter().rev().step_by(4).any(|&point| self.label_within(&[1.0], point, direction, text, ink))
        {
            self.label(line[line.len() - 1], direction, text, ink);
        }
    }

    /// `distances` are multiples of the least. Says whether there was room.
    fn label_within(
        &mut self,
        distances: &[f64],
        point: Point,
        direction: Point,
        text: &str,
        ink: Ink,
    ) -> bool {
        let look = &self.look;
        if text.is_empty() || !self.area.grown(0.5).contains(point) {
            return false;
        }
        let half = at(look.text_width(text) / 2.0 + look.size(3.0), 0.68 * look.em);
        let (ahead, aside, gap) = (direction.unit(), direction.unit().across(), look.size(10.0));
        let sides = [
            ahead,
            ahead + aside,
            ahead - aside,
            aside,
            aside * -1.0,
            aside - ahead,
            (aside + ahead) * -1.0,
            ahead * -1.0,
        ];
        let inside = Rect { min: self.area.min + half, max: self.area.max - half };
        let beside = |side: Point| Rect::around(point, half + at(gap, gap * 0.9)).edge(side.unit());
        let place = |side: Point, far: f64| Rect::around(inside.clamp(point.toward(beside(side), far)), half);
        let free = |place: &Rect| {
            !place.grown(2.0).contains(point) && !self.taken.iter().any(|taken| taken.overlaps(*place))
        };
        let found = distances.iter().flat_map(|&far| sides.map(|side| place(side, far))).find(free);
        let Some(place) = found.filter(|_| inside.size().x > 0.0 && inside.size().y > 0.0) else {
            return false;
        };
        // A short, thick line with round ends makes a plate that keeps the words clear of what is under them.
        let reach = at((half.x - 0.7 * half.y).max(0.1), 0.0);
        let plate = vec![place.centre() - reach, place.centre() + reach];
        self.marks.push(Mark::Line {
            points: plate,
            ink: look.palette.paper.faded(0.72),
            width: 2.0 * half.y,
        });
        self.text(place.centre(), 0, text, ink);
        self.taken.push(place);
        true
    }
}
