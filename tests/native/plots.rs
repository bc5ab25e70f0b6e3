//! Whole random scenarios, however extreme, either are refused or draw and report finite numbers.

use crate::common::*;
use descent_lab::descent::{Optimizer, Order};

use descent_lab::model::{Loss, Scaling};
use descent_lab::plot::{Board, Ink, Labels, Look, Mark, Palette, Plot, Point};
use descent_lab::scenario::{Against, Axes, Curve};
use descent_lab::{Fault, Lab, Trial};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::rc::Rc;

fn look((width, height): (f64, f64)) -> Look {
    let word = || "word".to_owned();
    let labels = Labels {
        x: word(),
        y: word(),
        best: word(),
        far: "{} away".to_owned(),
        start: word(),
        outside: word(),
        batch: word(),
        full: word(),
        converged: word(),
        downhill: word(),
        taken: word(),
        yours: word(),
        height: word(),
        runs: vec![word(); 7],
    };
    Look { width, height, em: 13.0, font: String::new(), pane: 0, palette: Palette::default(), labels }
}

fn is_finite(mark: &Mark) -> bool {
    let all = |points: &[Point]| points.iter().all(|point| point.x.is_finite() && point.y.is_finite());
    match mark {
        Mark::Line { points, width, .. } => all(points) && width.is_finite(),
        Mark::Area { corners, .. } => all(corners),
        Mark::Dot { centre, radius, .. } => all(&[*centre]) && radius.is_finite(),
        Mark::Text { anchor, text, .. } => all(&[*anchor]) && !spells_non_finite(text),
    }
}

fn spells_non_finite(text: &str) -> bool {
    text.contains("NaN") || text.contains("inf")
}

fn check_numbers(trial: &Trial) {
    let status = trial.status(None);
    for step in [0, status.last_step / 2, status.last_step] {
        let (workings, slider) = (trial.workings(step), &status.rate_slider);
        let rows: Vec<_> = workings.rows.iter().map(|row| &row.x).collect();
        let text = format!("{:?} {:?}", trial.report(step), (&status.advice, slider.at, rows));
        assert!(!spells_non_finite(&text), "{text}");
    }
}

fn check_plots(board: &mut Board, trial: &Trial, size: (f64, f64)) {
    for (step, glide) in [(0, 0.0), (1, 0.5), (trial.longest(), 0.0)] {
        let contours = (0..board.views().panes.len()).map(|pane| (Plot::Contour, pane));
        for (plot, pane) in contours.chain([(Plot::Fit, 0), (Plot::Loss, 0)]) {
            let marks = board.draw(plot, &Look { pane, ..look(size) }, step, glide).flattened();
            assert!(marks.len() < 50_000, "{plot:?} has {} marks", marks.len());
            assert_eq!(marks.iter().find(|mark| !is_finite(mark)), None, "{plot:?} at step {step}");
        }
    }
    let place = Point { x: size.0 * 0.6, y: size.1 * 0.4 };
    let probe = board.hover(0, Some(place)).map(|probe| (probe.coefficients, probe.loss));
    let text = format!(
        "{:?}",
        (probe, board.start_at(0, place), board.drawn().panes, board.views().panes[0].distortion)
    );
    assert!(!spells_non_finite(&text), "{text}");
}

/// Draws a run, and then the morph to another scaling.
fn check(lab: &mut Lab, result: Result<Rc<Trial>, Fault>, size: (f64, f64), scaling: &str) {
    let trial = match result {
        Ok(trial) => trial,
        Err(Fault::InRun { fault, .. }) => return check(lab, Err(*fault), size, scaling),
        Err(Fault::Magnitude { .. } | Fault::StartTooFar | Fault::NoUsableRows { .. }) => return,
        Err(fault) => panic!("{fault}"),
    };
    check_numbers(&trial);
    let mut board = Board::new(Rc::clone(&trial));
    board.mark = Some(vec![1e3; trial.problem.parameters()]);
    check_plots(&mut board, &trial, size);
    if let Ok(rescaled) = lab.run(&patch(&format!("scaling={scaling}"))) {
        board.show(Rc::clone(&rescaled));
        board.morph(0.4);
        board.drag(0, Point { x: size.1, y: 300.0 - size.0 });
        check_plots(&mut board, &rescaled, size);
        // As far in or out as anyone could zoom, with the points being edited and the axes held.
        board.morph(1.0);
        let factor = if size.0 > size.1 { 1.6 } else { 1.0 / 1.6 };
        (0..2000).for_each(|_| board.zoom(0, factor, Some(Point { x: size.0 * 0.3, y: size.1 * 0.3 })));
        (board.editing, board.held) = (true, size.0 > 100.0);
        check_plots(&mut board, &rescaled, size);
    }
}

#[test]
fn a_plot_does_not_depend_on_what_was_drawn_before() {
    let usual = look((500.0, 400.0));
    let palette = Palette { bowl: Ink(0x3366_99ff), ..Palette::default() };
    let looks = [look((400.0, 400.0)), Look { em: 20.0, ..usual.clone() }, Look { palette, ..usual.clone() }];
    let changes = [
        "batch=4",
        "against=epochs",
        "against=steps",
        "curve=log",
        "loss=rmse",
        "curve=linear",
        "batch=all",
        "loss=mse",
        "exact=false",
        "exact=true",
        "compare=rate=0.01",
        "compare=",
        "steps=30",
        "scaling=standard",
        "surface=true",
    ];
    for link in ["", "x=size,bedrooms&start=0,0,0&plane=0,1", "data=wave", "intercept=false&start=0"] {
        let mut lab = Lab::default();
        let mut board = Board::new(change(&mut lab, link));
        let check = |board: &mut Board, lab: &Lab, look: &Look, step, after: &str| {
            for plot in [Plot::Contour, Plot::Fit, Plot::Loss] {
                let draw = |board: &mut Board| board.draw(plot, look, step, 0.0).flattened();
                let fresh = draw(&mut Board::new(Rc::clone(lab.trial().unwrap())));
                assert!(draw(board) == fresh, "{plot:?} of {link} after {after}");
            }
        };
        for look in looks.iter().flat_map(|look| [&usual, look]) {
            [0, 0, 5, 0].into_iter().for_each(|step| check(&mut board, &lab, look, step, "a new look"));
        }
        for next in changes {
            board.show(change(&mut lab, next));
            board.morph(1.0);
            board.reset_view(0);
            check(&mut board, &lab, &usual, 5, next);
        }
    }
}

#[test]
fn a_new_rate_draws_no_backdrop_again() {
    let (mut lab, look) = (Lab::default(), look((500.0, 400.0)));
    let mut board = Board::new(change(&mut lab, "rate=0.1"));
    let plots = [Plot::Contour, Plot::Fit, Plot::Loss];
    let before = plots.map(|plot| board.draw(plot, &look, 5, 0.0).backdrop);
    board.show(change(&mut lab, "rate=0.2"));
    for (plot, before) in plots.into_iter().zip(before) {
        assert!(Rc::ptr_eq(&before, &board.draw(plot, &look, 5, 0.0).backdrop), "{plot:?}");
    }
}

#[test]
fn a_held_loss_plot_makes_room_for_a_climb_and_then_goes_back() {
    let (mut lab, look) = (Lab::default(), look((500.0, 400.0)));
    let axes = |board: &mut Board| board.draw(Plot::Loss, &look, 12, 0.0).backdrop;
    let mut board = Board::new(change(&mut lab, "rate=0.5"));
    let falling = axes(&mut board);
    board.held = true;
    // The houses' limit is 0.62.
    board.show(change(&mut lab, "rate=0.7"));
    let climbing = axes(&mut board);
    assert!(climbing != falling && climbing == axes(&mut Board::new(run("rate=0.7"))));
    board.show(change(&mut lab, "rate=0.63"));
    assert!(axes(&mut board) == climbing);
    assert!(axes(&mut Board::new(run("rate=0.63"))) == climbing, "the release moves nothing");
    board.show(change(&mut lab, "rate=0.01&steps=30"));
    assert!(axes(&mut board) == falling);
}

fn anchor_of(marks: &[Mark], words: &str) -> Option<Point> {
    marks.iter().find_map(|mark| match mark {
        Mark::Text { anchor, text, .. } if text == words => Some(*anchor),
        _ => None,
    })
}

#[test]
fn a_hovered_line_that_is_out_of_view_says_so() {
    let mut look = look((500.0, 500.0));
    look.labels.outside = "outside".to_owned();
    let mut board = Board::new(run(""));
    let area = board.draw(Plot::Contour, &look, 12, 0.0).area;
    // Both the intercept and the slope are negative in the bottom left corner, and every price is positive.
    for (place, says) in [(Point { x: area.min.x + 5.0, y: area.max.y - 5.0 }, true), (area.centre(), false)]
    {
        board.hover(0, Some(place)).unwrap();
        assert_eq!(anchor_of(&board.draw(Plot::Fit, &look, 12, 0.0).marks, "outside").is_some(), says);
    }
}

#[test]
fn the_best_fit_is_named_beside_its_line() {
    for width in (260..700).step_by(20) {
        let mut look = look((f64::from(width), 230.0));
        (look.labels.best, look.palette.accent) = ("best fit".to_owned(), Ink(0xcc33_00ff));
        // A converged run's line is the best fit.
        let marks = Board::new(run("scaling=standard")).draw(Plot::Fit, &look, 1000, 0.0).flattened();
        let line = marks.iter().find_map(|mark| match mark {
            Mark::Line { points, ink, .. } if *ink == look.palette.accent => Some((points[0], points[1])),
            _ => None,
        });
        let ((from, to), name) = (line.unwrap(), anchor_of(&marks, "best fit").unwrap());
        let normal = (to - from).unit().across();
        let half = normal.x.abs() * look.text_width("best fit") / 2.0 + normal.y.abs() * look.em / 2.0;
        let gap = (name - from).dot(normal).abs() - half;
        assert!((0.0..1.5 * look.em).contains(&gap), "{gap} px away, {width} px wide");
    }
}

#[test]
fn no_contour_of_the_wave_runs_along_the_frame() {
    let figure = Board::new(run("data=wave")).draw(Plot::Contour, &look((500.0, 400.0)), 0, 0.0);
    for edge in [figure.area.min.y, figure.area.max.y] {
        let along =
            |pair: &[Point]| pair.iter().all(|point| point.y == edge) && (pair[0].x - pair[1].x).abs() > 1.0;
        let follows = |mark: &Mark| matches!(mark, Mark::Line { points, .. } if points.windows(2).any(along));
        assert!(!figure.backdrop.iter().any(follows));
    }
}

#[test]
fn a_straight_fit_is_one_segment_and_a_curve_is_many() {
    let accent = Ink(0xcc33_00ff);
    let look = Look { palette: Palette { accent, ..Palette::default() }, ..look((500.0, 400.0)) };
    let points = |link| {
        let marks = Board::new(run(link)).draw(Plot::Fit, &look, 1000, 0.0).marks;
        let own = marks.iter().map(|mark| match mark {
            Mark::Line { points, ink, .. } if *ink == accent => points.len(),
            _ => 0,
        });
        own.sum::<usize>()
    };
    assert_eq!(points(""), 2);
    assert!(points("x=size,size^2&start=0,0,0&scaling=whiten") > 50);
}

fn size() -> impl Strategy<Value = f64> {
    prop_oneof![6 => magnitude(-2.0, 2.0), 3 => magnitude(-99.0, 99.0), 1 => magnitude(-300.0, 300.0), 1 => select(vec![1e-300, 1e-100, 1e100, 1e300])]
}

fn signed() -> impl Strategy<Value = f64> {
    (size(), select(vec![-1.0, 0.0, 1.0])).prop_map(|(size, sign)| size * sign)
}

/// Three features and a target. Small whole multiples make constant, equal and collinear columns common.
fn rows() -> impl Strategy<Value = Vec<Vec<f64>>> {
    let column = (prop_oneof![3 => Just(0.0), 1 => signed()], size());
    (vec(column, 4), vec(vec(-1..4, 4), 1..9)).prop_map(|(columns, rows)| {
        let cell = |(count, (offset, unit)): (&i32, &(f64, f64))| offset + unit * f64::from(*count);
        rows.iter().map(|row| row.iter().zip(&columns).map(cell).collect()).collect()
    })
}

fn model() -> impl Strategy<Value = String> {
    let models = vec![
        ("x=x0", 2),
        ("x=x0&intercept=false", 1),
        ("x=x0&model=sine", 2),
        ("x=x0,x1", 3),
        ("x=x0,x1&intercept=false&plane=1,0", 2),
        ("x=x0,x0&plane=extremes", 3),
        ("x=x0,x1,x2&along=x1", 4),
        ("x=x0,x0^2,x0^3&plane=0,3", 4),
        ("x=log(x0),sqrt(x1),x0*x2", 4),
        ("x=x0,x0^12&plane=2,0", 3),
        ("x=x0,x1,x2,x0*x1,x1^2,sqrt(x2)", 7),
    ];
    (select(models), prop::option::of(vec(signed(), 7))).prop_map(|((model, parameters), start)| {
        let written = |start: Vec<f64>| join(start[..parameters].iter().map(|part| format!("{part:e}")));
        format!("y=y&{model}&start={}", start.map_or("zero".to_owned(), written))
    })
}

fn rivals() -> impl Strategy<Value = String> {
    let runs = vec![
        "rate=1e9",
        "scaling=whiten",
        "batch=2%26steps=7",
        "loss=rmse",
        "optimizer=adam",
        "start=zero",
        "steps=0",
        "intercept=false",
        "rate=1e-300",
        "rate=1e300%26optimizer=nesterov",
        "scaling=minmax%26decay=1e12",
        "loss=half-sse%26batch=1%26order=random",
    ];
    let some = vec(select(runs), 1..7).prop_map(|runs| runs.join(";"));
    prop_oneof![2 => Just(String::new()), 1 => some]
}

fn method() -> impl Strategy<Value = String> {
    let rate = prop_oneof![Just("auto".to_owned()), size().prop_map(|rate| format!("{rate:e}"))];
    let words = (word::<Scaling>(), word::<Loss>(), word::<Optimizer>(), word::<Order>());
    let views = (
        word::<Axes>(),
        word::<Curve>(),
        word::<Against>(),
        any::<bool>(),
        prop::bool::weighted(0.25),
        rivals(),
    );
    let toggle = word::<Scaling>();
    let (batch, steps) = (select(vec!["all", "all", "1", "3"]), select(vec![0, 1, 2, 30, 300]));
    let seed = any::<u32>();
    let (decay, momentum) = (select(vec![0.0, 0.0, 1e-300, 0.1, 1e12]), select(vec![0.0, 0.9, 0.999_999]));
    (words, views, rate, batch, steps, decay, momentum, toggle, seed).prop_map(
        |(
            (scaling, loss, optimizer, order),
            (axes, curve, against, exact, surface, rivals),
            rate,
            batch,
            steps,
            decay,
            momentum,
            toggle,
            seed,
        )| {
            format!(
                "scaling={scaling}&loss={loss}&optimizer={optimizer}&order={order}&axes={axes}&curve={curve}\
                 &against={against}&exact={exact}&rate={rate}&batch={batch}&steps={steps}&decay={decay}\
                 &momentum={momentum}&surface={surface}&toggle={toggle}&seed={seed}&compare={rivals}"
            )
        },
    )
}

fn canvas() -> impl Strategy<Value = (f64, f64)> {
    let side = || select(vec![0.0, 1.0, 40.0, 90.5, 320.0, 320.0, 700.0, 2500.0]);
    (side(), side())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_table_draws_and_reports_finite_numbers(
        rows in rows(), model in model(), method in method(), size in canvas(), next in word::<Scaling>(),
    ) {
        let mut lab = Lab::default();
        let result = lab.run_on(Some(table(&csv(&rows))), &patch(&format!("{model}&{method}")));
        check(&mut lab, result, size, next);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_built_in_set_draws_and_reports_finite_numbers(
        data in select(built_in_sets().collect::<Vec<_>>()), method in method(), size in canvas(),
        rows in select(vec![1, 2, 3, 50]), noise in select(vec![0.0, 1e-300, 1.0, 100.0]), seed in any::<u32>(),
        correlation in select(vec![-1.0, 0.0, 0.9, 1.0]), ratio in magnitude(-6.0, 6.0), next in word::<Scaling>(),
    ) {
        let mut lab = stocked_lab();
        let shape = format!("data={data}&rows={rows}&noise={noise}&correlation={correlation}&ratio={ratio}&dataseed={seed}");
        let result = lab.run(&patch(&format!("{shape}&{method}")));
        check(&mut lab, result, size, next);
    }
}
