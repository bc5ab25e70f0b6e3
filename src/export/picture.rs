//! A plot that stands alone: under a title, and as SVG.

use crate::plot::{FINE, Figure, Look, Mark, Point};
use plotters_svg::SVGBackend;

/// plotters-svg divides a font's size by this, and the canvas does not.
const SHRINK: f64 = 1.24;

/// The figure, moved down to make room for a title and a quieter note.
pub fn titled(figure: Figure, title: &str, note: &str) -> Figure {
    let (mut look, mut marks) = (Look::clone(&figure.look), figure.flattened());
    let (margin, leading, palette) = (look.em / 2.0, look.em * 1.4, look.palette.clone());
    let lines: Vec<_> = [(title, palette.ink), (note, palette.muted)]
        .into_iter()
        .flat_map(|(text, ink)| {
            wrapped(text, &look, look.width - 2.0 * margin).into_iter().map(move |line| (line, ink))
        })
        .collect();
    let drop = (2.0 * margin + leading * lines.len() as f64).round();
    for mark in &mut marks {
        let points = match mark {
            Mark::Line { points, .. } | Mark::Area { corners: points, .. } => &mut points[..],
            Mark::Dot { centre: point, .. } | Mark::Text { anchor: point, .. } => std::slice::from_mut(point),
        };
        points.iter_mut().for_each(|point| point.y += drop);
    }
    let corners =
        [(0.0, 0.0), (look.width, 0.0), (look.width, drop), (0.0, drop)].map(|(x, y)| Point { x, y });
    marks.push(Mark::Area { corners: corners.into(), ink: palette.paper });
    marks.extend(lines.into_iter().enumerate().map(|(index, (text, ink))| {
        let anchor = Point { x: margin, y: margin + leading * (index as f64 + 0.5) };
        Mark::Text { anchor, align: -1, text, ink, upright: false }
    }));
    look.height += drop;
    Figure::of(&look, marks)
}

fn wrapped(text: &str, look: &Look, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| look.text_width(&format!("{line} {word}")) <= room) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(look.shorten(word, room)),
        }
    }
    lines
}

pub fn svg(figure: Figure) -> String {
    let Look { width, height, em, .. } = *figure.look;
    let look = Look { em: em * SHRINK, ..Look::clone(&figure.look) };
    let mut text = String::new();
    let mut backend = SVGBackend::with_string(&mut text, (0, 0));
    // Writing to a string cannot fail.
    figure.backdrop.iter().chain(&figure.marks).try_for_each(|mark| mark.paint(&look, &mut backend)).ok();
    drop(backend);
    // The backend escapes markup, but its opening tag cannot scale the picture down or round the lines.
    let body = text.split_once('\n').map_or("", |(_, body)| body);
    let forbidden =
        |letter: char| letter.is_control() && letter != '\n' || matches!(letter, '\u{fffe}' | '\u{ffff}');
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {} {}\" \
         stroke-linejoin=\"round\" stroke-linecap=\"round\">\n{}",
        width * FINE,
        height * FINE,
        body.replace(forbidden, " "),
    )
}
