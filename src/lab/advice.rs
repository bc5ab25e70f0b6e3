//! The facts of the one sentence: the verdict, its cause, and its cures.

use super::cure::{Change, Cure};
use super::stretch::Stretch;
use super::trial::Trial;
use crate::decimal::round_to;
use crate::descent::{Forecast, Judgement, Optimizer, Verdict, tolerance};
use crate::model::{Loss, Shape, finite};
use crate::pace::Pace;
use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Cause {
    /// Nothing is wrong, and there is nothing to add.
    Sound,
    StartsAtBest,
    /// `exact` if every step points straight at the best fit.
    Round {
        exact: bool,
    },
    OneParameter,
    /// The bowl has a flat direction, and is round in the others.
    Flat,
    /// The optimizer sets the pace, more than the bowl does.
    Optimizer {
        optimizer: Optimizer,
    },
    /// A noisy run that is nearer the minimum than matters.
    NearEnough,
    /// A low rate that is still better than a higher one, which would end farther off.
    Steadier,
    /// Noise has carried the sine model into its deepest valley.
    Escaped,
    Stretched {
        ratio: f64,
        why: Stretch,
    },
    AboveLimit {
        limit: f64,
    },
    AtLimit,
    /// Stable, but each step jumps the valley and only just gains.
    NearLimit {
        limit: f64,
    },
    RateTooHigh,
    RateTooLow,
    RateTooHighForBatch {
        batch: usize,
    },
    BatchNoise {
        batch: usize,
    },
    ShortLastBatch {
        size: usize,
    },
    DecayTooStrong,
    RmseCycle {
        limit: f64,
    },
    FewSteps,
    LocalMinimum,
    /// The sine model's gradient is 0 where both parameters are.
    Saddle,
    LuckyStart,
}

impl Cause {
    fn is_crawl(&self) -> bool {
        matches!(self, Self::RateTooLow | Self::Steadier | Self::Stretched { .. })
    }
}

#[derive(Clone, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The run's own, except where mini-batches' noise hides a crawl or passes for progress.
    pub verdict: Verdict,
    pub converged_at: Option<usize>,
    /// The path crosses the valley's floor at each of its first steps.
    pub zigzag: bool,
    /// How far the run ends above the lowest loss, as a fraction of it; `None` if that is 0.
    pub gap: Option<f64>,
    pub final_loss: f64,
    /// For a slow run with a closed form, the steps that it needs.
    pub needs: Option<f64>,
    pub cause: Cause,
    pub cures: Vec<Cure>,
}

type Diagnosis = (Cause, [Option<Cure>; 2]);

impl Advice {
    pub(super) fn none(Judgement { verdict, converged_at }: Judgement) -> Self {
        Self {
            verdict,
            converged_at,
            zigzag: false,
            gap: None,
            final_loss: 0.0,
            needs: None,
            cause: Cause::Sound,
            cures: Vec::new(),
        }
    }

    pub(super) async fn on(trial: &Trial, pace: &Pace) -> Self {
        let (problem, run, verdict) = (&trial.problem, &trial.run, trial.judgement.verdict);
        // A noisy run's last step is a matter of chance, so its last tenth speaks for it.
        let jitters = run.plan.batching.is_some() && verdict != Verdict::Diverged;
        let tail = &run.excess[run.last() - if jitters { run.last() / 10 } else { 0 }..];
        let excess = tail.iter().map(|excess| excess / tail.len() as f64).sum::<f64>().max(0.0);
        let above = run.plan.loss.above(excess, problem.best.mse, problem.count());
        let gap = finite(above / problem.loss(run.plan.loss, 0.0))
            .filter(|_| problem.best.mse > problem.negligible());
        let needs = trial.needs(&trial.scenario).filter(|_| verdict == Verdict::Slow);
        // Noise alone can pass for progress, and then more steps would be no cure.
        let only_noise = verdict == Verdict::Slow
            && Forecast::on_average(problem, &run.plan)
                .is_some_and(|average| average.excess((run.last() / 2) as f64) < excess / 10.0);
        let verdict = if only_noise { Verdict::Noisy } else { verdict };
        let (cause, candidates) = match verdict {
            Verdict::Diverged => too_high(trial),
            Verdict::Noisy | Verdict::Slow if has_escaped(trial) => {
                (Cause::Escaped, [trial.settling_cure(), None])
            }
            Verdict::Noisy | Verdict::Slow
                if run.plan.batching.is_some() && excess < 100.0 * tolerance(problem) =>
            {
                (Cause::NearEnough, [None, None])
            }
            Verdict::Oscillating => oscillating(trial, pace).await,
            Verdict::Noisy => noisy(trial),
            Verdict::Stuck => stuck(trial),
            Verdict::Converged | Verdict::Slow => progressing(trial, needs),
        };
        let mut cures = Vec::new();
        for cure in candidates.into_iter().flatten() {
            if trial.helps(&cure, pace).await {
                cures.push(cure);
            }
        }
        // A cause is named only if removing it would help.
        let optimizer = run.plan.optimizer;
        let cause = match cause {
            Cause::RateTooLow
                if (jitters || trial.rates.limit.is_none())
                    && !trial
                        .helps(&Cure { change: Change::Rate { rate: trial.auto_rate() }, needs: None }, pace)
                        .await =>
            {
                Cause::Steadier
            }
            Cause::Stretched { .. } | Cause::Sound
                if optimizer != Optimizer::Gd && verdict == Verdict::Converged && cures.is_empty() =>
            {
                Cause::Optimizer { optimizer }
            }
            cause => cause,
        };
        let (zigzag, final_loss) = (zigzags(trial), problem.loss(run.plan.loss, excess));
        let verdict = if verdict == Verdict::Noisy && cause.is_crawl() { Verdict::Slow } else { verdict };
        Self { verdict, zigzag, gap, final_loss, needs, cause, cures, ..Self::none(trial.judgement) }
    }
}

fn zigzags(trial: &Trial) -> bool {
    let run = &trial.run;
    let turns_back = |step: usize| {
        let points = run.theta(step).iter().zip(run.theta(step + 1)).zip(run.theta(step + 2));
        points.map(|((a, b), c)| (b - a) * (c - b)).sum::<f64>() < 0.0
    };
    run.plan.batching.is_none() && run.last() > 3 && (0..2).all(turns_back)
}

/// Mini-batches end in the valley of the lowest loss, which is not the one that they started in.
fn has_escaped(trial: &Trial) -> bool {
    let (problem, run) = (&trial.problem, &trial.run);
    let Shape::Sine(sine) = &problem.shape else { return false };
    let deepest = |step: usize| {
        let frequency = sine.settle(run.theta(step)[1] / problem.transform.divisors[0]);
        (frequency.abs() - problem.best.coefficients[1]).abs() < sine.radian / 2.0
    };
    run.plan.batching.is_some() && !deepest(0) && deepest(run.last())
}

/// A lower rate: the one that `auto` picks, unless this one is no higher.
fn lower_rate(trial: &Trial) -> Option<Cure> {
    let (rate, auto) = (trial.run.plan.rate, trial.auto_rate());
    trial.rate_cure(if auto < rate { auto } else { round_to(rate / 3.0, 1) })
}

fn too_high(trial: &Trial) -> Diagnosis {
    let plan = &trial.run.plan;
    let cause = match (trial.rates.limit.filter(|&limit| plan.rate > limit), plan.batching) {
        (Some(limit), None) => Cause::AboveLimit { limit },
        (Some(limit), Some(_)) if plan.loss != Loss::HalfSse => Cause::AboveLimit { limit },
        (_, Some(batching)) => Cause::RateTooHighForBatch { batch: batching.size },
        (None, None) => Cause::RateTooHigh,
    };
    (cause, [lower_rate(trial), None])
}

async fn oscillating(trial: &Trial, pace: &Pace) -> Diagnosis {
    let plan = &trial.run.plan;
    let stalled = trial.run.theta(trial.run.last()) == trial.run.theta(trial.run.last().saturating_sub(1));
    let cause = match trial.rates.limit {
        _ if stalled && plan.rate < trial.auto_rate() => {
            return (Cause::RateTooLow, [trial.rate_cure(trial.auto_rate()), None]);
        }
        Some(limit) if plan.loss == Loss::Rmse => Cause::RmseCycle { limit },
        Some(limit) if (plan.rate / limit - 1.0).abs() <= 1e-9 => {
            return (Cause::AtLimit, [lower_rate(trial), None]);
        }
        _ => Cause::RateTooHigh,
    };
    let decay = if trial.problem.linear().is_some() { trial.decay_cure(pace).await } else { None };
    (cause, [decay, lower_rate(trial).filter(|_| trial.rates.limit != Some(0.0))])
}

fn noisy(trial: &Trial) -> Diagnosis {
    let (plan, auto) = (&trial.run.plan, trial.auto_rate());
    let Some(batching) = plan.batching else { return (Cause::Sound, [None, None]) };
    if plan.rate > 2.0 * auto && 4 * batching.smallest() > batching.size {
        return too_high(trial);
    }
    if plan.rate < auto / 30.0
        || trial.problem.linear().is_some_and(|linear| linear.spectrum.spread() > Some(plan.steps as f64))
    {
        // The noise hides a crawl, which is the real trouble.
        return progressing(trial, None);
    }
    if 4 * batching.smallest() <= batching.size {
        let even = batching.rows.div_ceil(batching.per_epoch()) as u32;
        let cure = trial.cure(Change::Batch { batch: even }).filter(|_| (even as usize) < batching.size);
        return (Cause::ShortLastBatch { size: batching.smallest() }, [cure, None]);
    }
    (
        Cause::BatchNoise { batch: batching.size },
        [trial.settling_cure(), trial.rate_cure(round_to(plan.rate / 3.0, 1))],
    )
}

fn stuck(trial: &Trial) -> Diagnosis {
    if trial.run.plan.start.iter().all(|&part| part == 0.0) {
        let best = &trial.problem.best.coefficients;
        let start = [round_to(0.5 * best[0], 2), round_to(1.2 * best[1], 2)];
        return (Cause::Saddle, [trial.cure(Change::Start { start }).filter(|_| start[0] != 0.0), None]);
    }
    let batch = trial
        .cure(Change::Batch { batch: 2 })
        .filter(|_| trial.run.plan.batching.is_none() && trial.problem.count() > 2);
    (Cause::LocalMinimum, [batch, None])
}

/// A run that converges, or is on its way: what sets its pace?
fn progressing(trial: &Trial, needs: Option<f64>) -> Diagnosis {
    let (plan, auto, converged_at) = (&trial.run.plan, trial.auto_rate(), trial.judgement.converged_at);
    let slow = converged_at.is_none();
    let more_steps = || trial.steps_cure(needs).filter(|_| slow);
    let brisk = converged_at.is_some_and(|step| step <= 30);
    let spread = trial.problem.linear().map(|linear| linear.spectrum.spread().unwrap_or(1e300));
    let stretch =
        spread.filter(|&spread| spread > 4.0).and_then(|spread| Some((spread.sqrt(), Stretch::of(trial)?)));
    // Where even the best rate would crawl, the bowl is the cause, whatever the rate.
    let hopeless = spread.is_some_and(|spread| spread > 1000.0);
    let near_limit = match (trial.rates.limit, trial.rates.fastest) {
        (Some(limit), Some(fastest))
            if plan.batching.is_none() && plan.decay == 0.0 && plan.rate > fastest && !brisk =>
        {
            Some(limit).filter(|limit| plan.rate > 0.8 * limit && plan.rate < *limit)
        }
        _ => None,
    };
    if converged_at == Some(0) {
        (Cause::StartsAtBest, [None, None])
    } else if let Some(limit) = near_limit {
        (Cause::NearLimit { limit }, [lower_rate(trial), None])
    } else if plan.rate < auto / 2.5 && !brisk && !hopeless {
        (Cause::RateTooLow, [trial.rate_cure(auto), None])
    } else if slow
        && !hopeless
        && plan.batching.is_none()
        && plan.loss != Loss::Rmse
        && plan.rate_at(plan.steps) < auto / 10.0
    {
        // Decay may be all that keeps a high rate from diverging.
        let stable = plan.rate < trial.rates.limit.unwrap_or(2.0 * auto);
        (Cause::DecayTooStrong, [trial.cure(Change::Decay { decay: 0.0 }).filter(|_| stable), None])
    } else if let Some(batching) = plan.batching.filter(|_| slow && !hopeless) {
        (Cause::BatchNoise { batch: batching.size }, [more_steps(), lower_rate(trial)])
    } else if let Some((ratio, (why, scaling))) = stretch {
        let cure = trial.scaling_cure(scaling);
        let fallback = more_steps().filter(|_| cure.is_none());
        (Cause::Stretched { ratio, why }, [cure, fallback])
    } else if slow {
        (Cause::FewSteps, [more_steps(), None])
    } else {
        let plain = plan.optimizer == Optimizer::Gd && plan.batching.is_none();
        let cause = match spread {
            None => Cause::LuckyStart,
            Some(_)
                if plan.optimizer == Optimizer::Gd
                    && trial
                        .problem
                        .linear()
                        .is_some_and(|linear| linear.rank() < trial.problem.parameters()) =>
            {
                Cause::Flat
            }
            Some(_) if trial.problem.parameters() == 1 => Cause::OneParameter,
            Some(spread) if plain && spread <= 4.0 => Cause::Round { exact: spread < 1.05 },
            Some(_) => Cause::Sound,
        };
        (cause, [None, None])
    }
}
