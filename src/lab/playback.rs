//! How the playhead moves in time and along the scrubber.
//!
//! Both are logarithmic in the step, so the first steps get room whether ten or a million follow.

use super::trial::Trial;
use crate::descent::Verdict;

/// Up to about this step, the scale is even.
const EVEN: f64 = 10.0;
const FIRST_STEPS_A_SECOND: f64 = 3.5;
const LONGEST_SECONDS: f64 = 14.0;

fn depth(step: f64) -> f64 {
    libm::log1p(step / EVEN)
}

/// A run being played.
pub struct Playback {
    /// The step, with the fraction of the way to the next.
    position: f64,
}

impl Playback {
    /// Plays on from `step`, or from the start if nothing is left to see.
    pub fn from(step: usize, trial: &Trial) -> Self {
        Self { position: if step >= Self::end(trial) { 0.0 } else { step as f64 } }
    }

    fn end(trial: &Trial) -> usize {
        trial.runs().map(|trial| trial.judgement.converged_at.unwrap_or(trial.run.last())).max().unwrap_or(0)
    }

    /// Moves on by `seconds`. Gives the step, the fraction of the way to the next, and whether it is over.
    pub fn advance(&mut self, seconds: f64, trial: &Trial) -> (usize, f64, bool) {
        let (end, from) = (Self::end(trial) as f64, self.position);
        let speed = (FIRST_STEPS_A_SECOND / EVEN).max(depth(end) / LONGEST_SECONDS);
        self.position = EVEN * libm::expm1(depth(from) + speed * seconds);
        if self.position >= end {
            return (end.max(from) as usize, 0.0, true);
        }
        let step = self.position as usize;
        let swings = trial.runs().any(|trial| {
            matches!(trial.judgement.verdict, Verdict::Diverged | Verdict::Oscillating)
                || trial.rates.fastest.is_some_and(|fastest| trial.run.plan.rate > fastest)
        });
        // Once steps come too quickly to follow, a run that swings shows one side only, so that it does not flash.
        if swings && (EVEN + from) * speed > 6.0 {
            (step - step % 2, 0.0, false)
        } else {
            (step, self.position.fract(), false)
        }
    }

    /// Where `step` lies on the scrubber, from 0 to 1.
    pub fn scrubber(step: usize, last: usize) -> f64 {
        if last == 0 { 0.0 } else { depth(step as f64) / depth(last as f64) }
    }

    /// The step at a place on the scrubber.
    pub fn scrubbed(place: f64, last: usize) -> usize {
        (EVEN * libm::expm1(place * depth(last as f64))).round() as usize
    }
}
