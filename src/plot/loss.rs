//! The loss as the run goes on: the loss itself, or on a log scale how far it is above its minimum.

use super::Scene;
use super::axes::{self, Scale};
use super::backdrop::Backdrop;
use super::figure::Figure;
use super::geometry::{Map, Point, Rect, at};
use super::style::Look;
use crate::descent::{Run, Verdict, tolerance};
use crate::lab::Trial;
use crate::scenario::{Against, Curve};

/// The fewest steps shown, so that a quick run looks quick beside a slow one.
const FEWEST: usize = 60;

/// The value plotted for an MSE that is `excess` above the run's minimum. Every run is measured with
/// the main one's loss, and on the log scale from the lowest minimum of them all.
fn heights<'a>(scene: &Scene<'a>) -> impl Fn(f64) -> f64 + use<'a> {
    let (main, problem) = (scene.main, &scene.trial.problem);
    let (loss, lowest) = (main.scenario.loss, lowest(main));
    let (least, apart) = (tolerance(problem) / 1e9, problem.best.mse - lowest);
    move |excess| match main.scenario.curve {
        Curve::Linear => problem.loss(loss, excess),
        Curve::Log => {
            libm::log10(loss.above((excess + apart).max(least), lowest, problem.count())).max(-300.0)
        }
    }
}

fn lowest(main: &Trial) -> f64 {
    main.runs().map(|trial| trial.problem.best.mse).fold(f64::INFINITY, f64::min)
}

/// The work that `run` has done by `step`, in the unit of the x axis.
fn work(trial: &Trial, run: &Run, step: usize) -> f64 {
    let rows = trial.problem.count();
    match trial.scenario.against {
        Against::Steps => step as f64,
        Against::Epochs => run.touched(step, rows) / rows as f64,
        Against::Rows => run.touched(step, rows),
    }
}

/// The ranges of the axes, which hold every run's own.
pub(super) fn window(scene: &Scene) -> Rect {
    let windows: Vec<Rect> = scene.all().iter().map(own_window).collect();
    let mut window = windows.iter().fold(windows[0], |all, own| all.with(own.min).with(own.max));
    let ends = || windows.iter().map(|own| own.max.x);
    if scene.main.scenario.against != Against::Steps {
        // Beside the work of many full batches, that of small ones would be a sliver.
        window.max.x = window.max.x.min(3.0 * ends().fold(f64::INFINITY, f64::min));
    } else if scene.main.scenario.curve == Curve::Log {
        // So would the runs that converge, beside one that never does.
        let converging =
            ends().zip(scene.all()).filter(|(_, run)| run.trial.judgement.converged_at.is_some());
        let enough = converging.map(|(end, _)| end).reduce(f64::max).unwrap_or(f64::INFINITY);
        window.max.x = window.max.x.min(enough.max(1.25 * (scene.playhead as f64 + scene.glide)));
    }
    window
}

/// Whether the run starts under the top of `window`. If not, the plot may be empty.
pub(super) fn starts_in(scene: &Scene, window: Rect) -> bool {
    heights(scene)(scene.trial.run.excess[0]) <= window.max.y
}

/// The steps shown keep ahead of the playhead, up to where nothing more happens.
fn own_window(scene: &Scene) -> Rect {
    let (trial, position, height) = (scene.trial, scene.step as f64 + scene.glide, heights(scene));
    let (run, log) = (&trial.run, trial.scenario.curve == Curve::Log);
    let (first, lowest) = (run.excess[0], trial.problem.best.mse);
    let eventful = match (trial.judgement.converged_at, trial.judgement.verdict) {
        (Some(step), _) => step,
        (None, Verdict::Diverged) => {
            run.excess.iter().position(|&excess| excess > 1e3 * (first + lowest)).unwrap_or(run.last())
        }
        (None, _) => run.last(),
    };
    let ahead = if log { eventful as f64 } else { position.min(eventful as f64) };
    let fewest = if trial.judgement.verdict == Verdict::Diverged { 20 } else { FEWEST };
    // Beside the full batch, there must be room for a few of its steps.
    let epoch = run
        .plan
        .batching
        .filter(|_| trial.scenario.against != Against::Steps)
        .map_or(1, |batching| batching.per_epoch());
    let fewest = fewest.max(4 * epoch);
    let steps = (1.25 * ahead).max(fewest as f64).min(run.plan.steps.max(1) as f64);
    let right = work(trial, run, steps.ceil() as usize) * steps / steps.ceil();

    // Every run that diverges gets the same room, so a drag among them needs no other.
    let highest = if scene.alone() && trial.judgement.verdict == Verdict::Diverged {
        f64::INFINITY
    } else {
        let shown = run.excess[..=run.last().min(steps as usize)].iter();
        shown.fold(first, |highest, &excess| if excess > highest { excess } else { highest })
    };
    let (bottom, top) = if log {
        let bottom = height(tolerance(&trial.problem) / 100.0);
        (bottom - 0.3, height(highest.min(1e4 * (first + lowest))).max(bottom + 3.0) + 0.5)
    } else {
        // A curve that climbs is given room to show it, but not so much that its start is lost.
        let top =
            1.12 * height(highest.min(if scene.alone() { 5.0 } else { 1.5 } * (first + lowest))).min(1e300);
        (0.0, if top > 1e-250 { top } else { 1.0 })
    };
    Rect { min: at(0.0, bottom), max: at(right, top) }
}

/// The points of `values` over `steps`. Where many share a pixel's width, only their least and greatest are kept.
fn thinned(
    values: &[f64],
    steps: std::ops::Range<usize>,
    stride: usize,
    place: &dyn Fn(usize, f64) -> Point,
) -> Vec<Point> {
    let mut points = Vec::new();
    for (index, chunk) in values[steps.clone()].chunks(stride).enumerate() {
        let (step, first) = (steps.start + index * stride, chunk[0]);
        let (mut least, mut most) = (first, first);
        for &value in chunk {
            least = if value < least { value } else { least };
            most = if value > most { value } else { most };
        }
        let (before, after) = if chunk[chunk.len() - 1] < first { (most, least) } else { (least, most) };
        points.push(place(step, before));
        points.extend((chunk.len() > 1).then(|| place(step + chunk.len() - 1, after)));
    }
    points
}

/// All that the axes and the line along the floor depend on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Frame {
    window: Rect,
    scales: [Scale; 2],
    /// The height of the lowest loss, or on the log scale of what counts as converged.
    floor: f64,
    alone: bool,
    jitters: bool,
}

impl Frame {
    fn of(scene: &Scene, window: Rect) -> Self {
        let trial = scene.trial;
        let across = if trial.scenario.against == Against::Epochs { Scale::Linear } else { Scale::Whole };
        let (upright, floor) = match trial.scenario.curve {
            Curve::Log => (Scale::Log, tolerance(&trial.problem) + lowest(trial) - trial.problem.best.mse),
            Curve::Linear => (Scale::Linear, 0.0),
        };
        let (floor, jitters) = (heights(scene)(floor), trial.run.plan.batching.is_some());
        Self { window, scales: [across, upright], floor, alone: scene.alone(), jitters }
    }

    fn floor_in(&self, area: Rect) -> f64 {
        Map::fitting(self.window, area).point(at(0.0, self.floor)).y
    }

    fn draw(&self, figure: &mut Figure, look: &Look) {
        let (Self { window, scales, .. }, ink) = (*self, look.palette.ink);
        let area = axes::area(look, scales[1], 5.2, &|_| (window.min.y, window.max.y));
        figure.area = area;
        figure.axes(&Map::fitting(window, area), scales, true, 1.0);
        let floor = self.floor_in(area);
        figure.dashed(&[at(area.min.x, floor), at(area.max.x, floor)], ink.faded(0.7), 1.0);
        // The name lies under a lone run's curve, so as to hide none of it. Among several, it must dodge the legend.
        if self.alone && self.jitters && scales[1] == Scale::Linear {
            key(figure, look);
        } else if self.alone {
            self.name_floor(figure, look);
        }
    }

    fn name_floor(&self, figure: &mut Figure, look: &Look) {
        let name = if self.scales[1] == Scale::Log { &look.labels.converged } else { &look.labels.best };
        figure.label(
            at(figure.area.max.x, self.floor_in(figure.area)),
            at(-1.0, -0.6),
            name,
            look.palette.ink,
        );
    }
}

/// Mini-batches jitter all along the floor, so there its name is a key in the corner, if that has room.
fn key(figure: &mut Figure, look: &Look) {
    let (area, name, ink) = (figure.area, &look.labels.best, look.palette.ink);
    let start = at(area.max.x - look.text_width(name), area.min.y + 0.5 * look.em);
    let sample = [30.0, 6.0].map(|before| start - at(look.size(before), 0.0));
    if start.x < area.min.x {
        return;
    }
    let plate = Rect { min: at(sample[0].x, area.min.y), max: at(area.max.x, area.min.y + 1.2 * look.em) };
    figure.fill(&plate.corners(), look.palette.paper);
    figure.taken.push(plate);
    figure.dashed(&sample, ink.faded(0.7), 1.0);
    figure.text(start, -1, name, ink);
}

pub(super) fn draw(scene: &Scene, window: Rect, backdrop: &mut Backdrop<Frame>) -> Figure {
    let (frame, look) = (Frame::of(scene, window), scene.look);
    let mut figure = backdrop.figure(look, frame, |figure| frame.draw(figure, look));
    let map = Map::fitting(window, figure.area);
    let ends: Vec<_> =
        scene.all().into_iter().map(|run| (run, curves(&mut figure, &run, window, &map))).collect();
    if !scene.alone() {
        figure.legend(scene);
        frame.name_floor(&mut figure, look);
    }
    ends.iter().for_each(|(run, now)| figure.playhead(*now, run));
    figure
}

/// Draws a run's curves, and gives the playhead's place.
fn curves(figure: &mut Figure, scene: &Scene, window: Rect, map: &Map) -> Point {
    let Scene { trial, look, step, .. } = *scene;
    let (run, palette, labels, area) = (&*trial.run, &look.palette, &look.labels, figure.area);
    let (ink, height) = (scene.ink(), heights(scene));

    // How many of a run's steps are in view, and how many share a pixel and a half.
    let extent = |run: &Run| {
        let steps = window.max.x / work(trial, run, run.plan.steps.max(1)) * run.plan.steps.max(1) as f64;
        ((steps as usize + 2).min(run.excess.len()), (1.5 * steps / area.size().x) as usize + 1)
    };
    let place = |run: &Run, step: usize, excess: f64| map.point(at(work(trial, run, step), height(excess)));
    let (end, stride) = extent(run);
    let curve = |steps| thinned(&run.excess, steps, stride, &|step, excess| place(run, step, excess));
    if let Some(batching) =
        run.plan.batching.filter(|_| trial.scenario.curve == Curve::Linear && scene.alone())
    {
        let own = |step, mse| map.point(at(work(trial, run, step), run.plan.loss.value(mse, batching.size)));
        figure.line(
            &thinned(&run.batch_mse, 0..end, stride, &own),
            palette.batch.faded(if stride > 1 { 0.25 } else { 0.55 }),
            1.0,
        );
    }
    if let Some(twin) = &trial.twin {
        let (end, stride) = extent(twin);
        let points = thinned(&twin.excess, 0..end, stride, &|step, excess| place(twin, step, excess));
        figure.line(&points, palette.muted, 1.6);
        points.iter().filter(|_| end <= FEWEST).for_each(|&point| figure.dot(point, 2.6, palette.muted));
        if let Some(stretch) = figure.clipped(&points).first() {
            let middle = stretch[(stretch.len() - 1) / 3].toward(stretch[(stretch.len() - 1) / 3 + 1], 0.5);
            figure.label(middle, at(1.0, -1.0), &labels.full, palette.muted);
        }
    }

    let at_step = |step: usize| place(run, step, run.excess[step]);
    let now = if scene.glide > 0.0 {
        at_step(step).toward(at_step(run.last().min(step + 1)), scene.glide)
    } else {
        at_step(step)
    };
    let (past, future) = (curve(0..end.min(step + 1)), curve(end.min(step + 1)..end));
    let crowded = stride > 1 && run.plan.batching.is_some();
    let (opacity, width) = if run.plan.batching.is_some() { (0.6, 1.0) } else { (0.5, 1.4) };
    figure.line(&[&[now], &future[..]].concat(), ink.faded(opacity), width);
    figure.line(&[&past[..], &[now]].concat(), ink, if crowded { 1.0 } else { 2.2 });
    if (at_step(1.min(run.last())).x - area.min.x) > look.size(9.0) {
        past.iter().for_each(|&point| figure.dot(point, 2.8, ink));
        future.iter().for_each(|&point| figure.dot(point, 2.1, ink.faded(0.5)));
    }
    let whole = [past, future].concat();
    if let Some(pair) = whole.windows(2).find(|pair| pair[0].y >= area.min.y && pair[1].y < area.min.y)
        && let Some((from, tip)) = area.clip(pair[0], pair[1])
    {
        figure.arrowhead(tip, (tip - from).unit(), ink);
        if now.y < area.min.y && scene.alone() {
            figure.label(tip + at(0.0, look.size(8.0)), at(1.0, 0.0), &labels.outside, ink);
        }
    }
    if now.y > area.max.y + 0.5 && now.x <= area.max.x + 0.5 {
        figure.arrowhead(at(now.x, area.max.y), at(0.0, 1.0), ink);
    }
    if now.x > area.max.x + 0.5 && now.y >= area.min.y && now.y <= area.max.y {
        figure.arrowhead(at(area.max.x + look.size(8.0), now.y), at(1.0, 0.0), ink);
    }
    now
}
