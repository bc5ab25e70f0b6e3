//! The one pass over the rows that a linear model needs.

use super::design::Design;
use crate::pace::{Pace, Stage, blocks};
use nalgebra::DMatrix;

/// The triangular factor R of [1, standardised terms, y − mean] / √n, found a block of rows at a time.
///
/// R's columns have the same lengths and angles as the data's, so all that follows is
/// independent of the number of rows, and never squares the condition as XᵀX would.
pub async fn factorise(design: &Design, pace: &Pace) -> DMatrix<f64> {
    let (count, width) = (design.rows.len(), design.terms.len() + 2);
    let mut factor = DMatrix::zeros(width, width);
    let terms =
        design.terms.iter().zip(design.summaries.iter().map(|summary| (summary.mean, summary.deviation)));
    let columns: Vec<_> = terms.chain([(&design.target, (design.y.mean, 1.0))]).collect();
    for block in blocks(count, (width * width / 4).max(200)) {
        pace.rest(Stage::Solving, block.start, count).await;
        let height = width + block.len();
        let mut stack = DMatrix::from_element(height, width, 1.0);
        for (index, column) in stack.as_mut_slice().chunks_exact_mut(height).enumerate() {
            let (above, below) = column.split_at_mut(width);
            above.copy_from_slice(&factor.as_slice()[index * width..][..width]);
            if let Some(&(term, (mean, deviation))) = columns.get(index.wrapping_sub(1)) {
                term.fill(&design.table, &design.rows[block.clone()], below);
                let divisor = if deviation > 0.0 { deviation } else { 1.0 };
                below.iter_mut().for_each(|value| *value = (*value - mean) / divisor);
            }
        }
        factor = stack.qr().unpack_r();
    }
    factor / (count as f64).sqrt()
}
