//! The data with the model's curve and residuals, or else predicted against actual.

use super::Scene;
use super::axes::{self, Scale};
use super::backdrop::Backdrop;
use super::figure::Figure;
use super::fit_view::{FitView, MOST_MOVING};
use super::geometry::{Map, Point, Rect, at};
use crate::model::Problem;

/// More residuals than this would be a solid block.
const MOST_RESIDUALS: usize = 200;

/// A model in the data's own units, where a prediction needs no scaling.
struct Predictor<'a> {
    problem: &'a Problem,
    coefficients: Vec<f64>,
    row: Vec<f64>,
}

impl<'a> Predictor<'a> {
    fn new(problem: &'a Problem, theta: &[f64]) -> Self {
        Self { problem, coefficients: problem.coefficients(theta), row: vec![1.0; problem.parameters()] }
    }

    fn at(&mut self, terms: &mut dyn Iterator<Item = f64>) -> f64 {
        self.row.truncate(self.problem.transform.lead);
        self.row.extend(terms);
        self.problem.predict(&self.coefficients, &self.row)
    }

    fn of_row(&mut self, row: usize) -> f64 {
        let design = &*self.problem.design;
        self.at(&mut design.terms.iter().map(|term| design.value(term, row)))
    }
}

/// `backdrop` is for this view and this problem, and its input is whether the exact fit shows.
pub(super) fn draw(scene: &Scene, view: &FitView, backdrop: &mut Backdrop<bool>) -> Figure {
    let mut figure = backdrop.figure(scene.look, scene.trial.scenario.exact, |figure| {
        figure.area = axes::area(scene.look, Scale::Linear, 5.2, &|_| (view.range.min.y, view.range.max.y));
        let map = Map::fitting(view.range, figure.area);
        figure.axes(&map, [Scale::Linear; 2], true, 1.0);
        match view.along {
            Some(column) => Along { scene, view, map, column }.data(figure),
            None => perfect_fit(figure, scene, view, &map),
        }
    });
    let map = Map::fitting(view.range, figure.area);
    match view.along {
        Some(column) => Along { scene, view, map, column }.fits(&mut figure),
        None => against_actual(&mut figure, scene, view, &map),
    }
    figure
}

fn points(figure: &mut Figure, places: &[Point], run: usize, ink: super::Ink) {
    let crowding = (120.0 / places.len() as f64).min(1.0);
    let (radius, opacity) =
        (1.1 + 2.0 * crowding.sqrt() + (15.0 / places.len() as f64).min(1.5), 0.3 + 0.5 * crowding.sqrt());
    places.iter().for_each(|&place| figure.marker(place, run, radius, ink.faded(opacity)));
}

/// The current batch's rows, or as many as can be told apart.
fn batch(scene: &Scene) -> Option<Vec<usize>> {
    Some(
        scene
            .trial
            .batch(scene.step)
            .filter(|_| scene.alone())?
            .into_iter()
            .take(MOST_RESIDUALS)
            .map(|row| row as usize)
            .collect(),
    )
}

fn light(figure: &mut Figure, scene: &Scene, places: &[Point]) {
    let (palette, radius) = (&scene.look.palette, if places.len() > 24 { 3.4 } else { 4.6 });
    places.iter().for_each(|&place| figure.dot(place, radius + 1.4, palette.paper));
    places.iter().for_each(|&place| figure.dot(place, radius, palette.batch));
}

/// The target against one column.
struct Along<'a> {
    scene: &'a Scene<'a>,
    view: &'a FitView,
    map: Map,
    column: usize,
}

impl Along<'_> {
    fn place(&self, row: usize) -> Point {
        let design = &*self.scene.trial.problem.design;
        let x = design.table.columns[self.column].cell(design.rows[row] as usize);
        self.map.point(at(x, design.value(&design.target, row)))
    }

    fn curve(&self, problem: &Problem, theta: &[f64]) -> Vec<Point> {
        let Self { view, map, .. } = self;
        let (mut predictor, means) = (Predictor::new(problem, theta), view.means(&problem.design));
        let xs = (0..=120).map(|index| view.range.min.toward(view.range.max, f64::from(index) / 120.0).x);
        xs.map(|x| map.point(at(x, predictor.at(&mut view.terms_at(&problem.design, &means, x))))).collect()
    }

    fn data(&self, figure: &mut Figure) {
        let Scene { trial, look, .. } = *self.scene;
        let (problem, palette) = (&*trial.problem, &look.palette);
        let places: Vec<Point> = self.view.sample.iter().map(|&row| self.place(row)).collect();
        let best = if trial.scenario.exact { self.curve(problem, &problem.best.theta) } else { Vec::new() };
        figure.dashed(&best, palette.ink.faded(0.8), 1.2);
        points(figure, &places, 0, palette.data);
        if let Some(stretch) = figure.clipped(&best).pop() {
            places.iter().filter(|_| places.len() <= MOST_RESIDUALS).for_each(|&place| figure.reserve(place));
            // Its plate would hide the line that it names.
            figure.taken.extend(best.iter().map(|&place| Rect::around(place, at(1.0, 1.0))));
            figure.label_line(&stretch, at(-1.0, -0.8), &look.labels.best, palette.ink);
            // Later labels may cover points, but not this name.
            figure.taken.drain(..figure.taken.len().saturating_sub(1));
        }
    }

    fn fits(&self, figure: &mut Figure) {
        let Self { scene, view, map, .. } = *self;
        let (look, palette) = (scene.look, &scene.look.palette);
        let (mut predictor, lit) = (Predictor::new(&scene.trial.problem, &scene.theta()), batch(scene));
        let (rows, ink) = lit
            .as_ref()
            .map_or((&view.sample, palette.accent.faded(0.3)), |rows| (rows, palette.batch.faded(0.7)));
        if rows.len() <= MOST_RESIDUALS && !view.held && scene.alone() {
            for &row in rows {
                let point = self.place(row);
                let fitted = at(point.x, map.point(at(view.range.min.x, predictor.of_row(row))).y);
                figure.line(
                    &[point + at(0.0, look.size(3.0).copysign(fitted.y - point.y)), fitted],
                    ink,
                    1.0,
                );
            }
        }
        light(figure, scene, &lit.iter().flatten().map(|&row| self.place(row)).collect::<Vec<_>>());
        if let Some((owner, theta)) = scene.hover {
            let pointed = self.curve(&owner.problem, theta);
            figure.line(&pointed, palette.ink.faded(0.75), 1.8);
            if let Some(above) = side_of(figure, &pointed) {
                figure.beyond(way_out(-0.7, above), &look.labels.outside, palette.ink);
            }
        }
        let runs = scene.all();
        for run in &runs {
            let current = self.curve(&run.trial.problem, &run.theta());
            figure.line(&current, run.ink(), if run.index == 0 { 2.6 } else { 2.0 });
            // Each run's marks stand at places of their own, so that they show where the lines coincide.
            for &place in
                current.iter().skip(8 + run.index * 36 / runs.len()).step_by(36).filter(|_| run.index > 0)
            {
                figure.marker(place, run.index, 4.2, run.ink());
            }
            if let Some(above) = side_of(figure, &current) {
                off_chart(figure, run, above);
            }
        }
    }
}

/// For a curve that is wholly out of view, whether it lies above.
fn side_of(figure: &Figure, curve: &[Point]) -> Option<bool> {
    let last = || curve.iter().rev().find(|point| !point.y.is_nan());
    figure.clipped(curve).is_empty().then(|| last().is_none_or(|point| point.y < figure.area.min.y))
}

/// Up or down, leaning to one side so that several arrows keep apart.
fn way_out(lean: f64, above: bool) -> Point {
    at(lean, if above { -1.0 } else { 1.0 }).unit()
}

fn off_chart(figure: &mut Figure, run: &Scene, above: bool) {
    let name = if run.alone() { &run.look.labels.outside } else { run.name() };
    figure.beyond(way_out(0.35 * run.index as f64, above), name, run.ink());
}

/// The places of some rows, at their actual and predicted values.
fn predictions(problem: &Problem, map: &Map, theta: &[f64], rows: &[usize]) -> Vec<Point> {
    let (mut predictor, design) = (Predictor::new(problem, theta), &problem.design);
    rows.iter().map(|&row| map.point(at(design.value(&design.target, row), predictor.of_row(row)))).collect()
}

fn perfect_fit(figure: &mut Figure, scene: &Scene, view: &FitView, map: &Map) {
    let (problem, palette) = (&*scene.trial.problem, &scene.look.palette);
    figure.dashed(&[map.point(view.range.min), map.point(view.range.max)], palette.ink.faded(0.8), 1.2);
    if scene.trial.scenario.exact {
        points(
            figure,
            &predictions(problem, map, &problem.best.theta, &view.sample),
            0,
            palette.data.faded(0.45),
        );
    }
}

fn against_actual(figure: &mut Figure, scene: &Scene, view: &FitView, map: &Map) {
    let Scene { trial, look, .. } = *scene;
    let (problem, palette, sample) = (&*trial.problem, &look.palette, &view.sample);
    let places = |theta: &[f64], rows: &[usize]| predictions(problem, map, theta, rows);
    let diagonal = [map.point(view.range.min), map.point(view.range.max)];
    let current = places(&scene.theta(), sample);
    for point in current.iter().filter(|_| current.len() <= MOST_RESIDUALS && scene.alone()) {
        let perfect =
            diagonal[0].toward(diagonal[1], (point.x - diagonal[0].x) / (diagonal[1].x - diagonal[0].x));
        figure.line(&[perfect, *point], palette.accent.faded(0.22), 1.0);
    }
    if let Some(hover) = scene.hovered() {
        points(figure, &places(&hover, sample), 0, palette.ink.faded(0.6));
    }
    let runs = scene.all();
    for run in &runs {
        let (own, count) = (&*run.trial.problem, run.trial.problem.count());
        let shown = count.min(MOST_MOVING / runs.len());
        let cloud = match run.index {
            0 => current.clone(),
            _ => predictions(
                own,
                map,
                &run.theta(),
                &(0..shown).map(|index| index * count / shown).collect::<Vec<_>>(),
            ),
        };
        points(figure, &cloud, run.index, run.ink());
        if !cloud.iter().any(|&point| figure.area.contains(point)) {
            off_chart(figure, run, cloud[0].y < figure.area.min.y);
        }
    }
    light(figure, scene, &places(&scene.theta(), &batch(scene).unwrap_or_default()));
    figure.label(figure.area.clamp(diagonal[1]), at(-1.0, 0.1), &look.labels.best, palette.ink);
}
