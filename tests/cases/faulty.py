"""Writes faulty.json: what a student's program prints with each usual slip in it. No code is shared with the lab.

Run it with `python3 tests/cases/faulty.py`; it needs NumPy.
"""

import json
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
TABLE = np.genfromtxt(HERE / "../../data/houses.csv", delimiter=",", names=True)
F, y = np.column_stack([TABLE["size"], TABLE["age"]]), TABLE["price"]
m, alpha, steps = len(y), 0.01, 60
FULL = f"x=size,age&scaling=standard&start=zero&rate={alpha}&steps={steps}"
MINI = FULL + "&batch=12&order=fixed"
STARTED = FULL.replace("zero", "50,80,-1")
SHORT = FULL.replace(f"steps={steps}", "steps=5")
CASES = []


def program(link, *causes):
    def record(function):
        CASES.append({"name": function.__name__, "link": link, "printed": str(function()), "causes": causes})

    return record


def cause(kind, **facts):
    return {"kind": kind, **facts}


def with_ones(features):
    return np.column_stack([np.ones(len(features)), features])


def standardised(features, ddof=0):
    return with_ones((features - features.mean(0)) / features.std(0, ddof=ddof))


X = standardised(F)


def descend(X=X, y=y, steps=steps, start=(0, 0, 0), gradient=lambda X, r: X.T @ r / len(r)):
    theta = np.array(start, float)
    for _ in range(steps):
        theta = theta - alpha * gradient(X, X @ theta - y)
    return theta


def in_batches(firsts):
    theta = np.zeros(3)
    for step in range(steps):
        rows = slice(firsts[step % len(firsts)], firsts[step % len(firsts)] + 12)
        theta = theta - alpha * X[rows].T @ (X[rows] @ theta - y[rows]) / len(y[rows])
    return theta


def own_units(theta, ddof=0):
    slopes = theta[1:] / F.std(0, ddof=ddof)
    return np.append(theta[0] - slopes @ F.mean(0), slopes)


@program(FULL)
def correct():
    return descend()


@program(MINI)
def correct_batches():
    return in_batches(range(0, m, 12))


@program(FULL, cause("loss", loss="mse"))
def no_half():
    return descend(gradient=lambda X, r: 2 * X.T @ r / m)


@program(SHORT, cause("loss", loss="half-sse"))
def sum_for_mean():
    return descend(steps=5, gradient=lambda X, r: X.T @ r)


@program(FULL, cause("loss", loss="rmse"))
def root():
    return descend(gradient=lambda X, r: X.T @ r / m / np.sqrt(np.mean(r**2)))


@program(SHORT, cause("sumOfSquares"))
def sum_and_no_half():
    return descend(steps=5, gradient=lambda X, r: 2 * X.T @ r)


@program(FULL, cause("halvedGradient"))
def half_in_the_gradient():
    return descend(gradient=lambda X, r: X.T @ r / (2 * m))


@program(FULL, cause("scaling", scaling="standard-sample"))
def sample_deviation():
    return descend(standardised(F, ddof=1))


@program(FULL, cause("scaling", scaling="minmax"))
def minmax():
    return descend(with_ones((F - F.min(0)) / np.ptp(F, axis=0)))


@program(FULL, cause("scaling", scaling="range"))
def mean_normalisation():
    return descend(with_ones((F - F.mean(0)) / np.ptp(F, axis=0)))


@program(FULL, cause("scaling", scaling="none"))
def unscaled():
    return descend(with_ones(F))


@program(FULL.replace(f"steps={steps}", "steps=150"), cause("scaling", scaling="none"))
def unscaled_until_the_loss_overflows():
    return descend(with_ones(F), steps=150)


@program(FULL, cause("ownUnits"))
def converted_back():
    return own_units(descend())


@program(FULL, cause("oneByOne"))
def no_temporaries():
    theta = np.zeros(3)
    for _ in range(steps):
        for j in range(3):
            theta[j] -= alpha * np.mean((X @ theta - y) * X[:, j])
    return theta


@program(FULL + "&optimizer=momentum", cause("oneByOne"))
def no_temporaries_with_momentum():
    theta, v = np.zeros(3), np.zeros(3)
    for _ in range(steps):
        for j in range(3):
            v[j] = 0.9 * v[j] + np.mean((X @ theta - y) * X[:, j])
            theta[j] -= alpha * v[j]
    return theta


@program(FULL, cause("flippedSign"))
def uphill():
    return descend(gradient=lambda X, r: X.T @ -r / m)


@program(FULL, cause("offByOne", extra=1))
def one_step_more():
    return descend(steps=steps + 1)


@program(FULL, cause("offByOne", extra=-1))
def one_step_fewer():
    return descend(steps=len(range(1, steps)))


@program(FULL, cause("steps", steps=25))
def other_steps():
    return descend(steps=25)


@program(FULL, cause("droppedFirstRow"))
def first_row_as_header():
    return descend(standardised(F[1:]), y[1:])


@program(FULL, cause("skippedFirstRow"))
def loop_from_one():
    return descend(gradient=lambda X, r: sum(r[i] * X[i] for i in range(1, m)) / m)


@program(MINI, cause("droppedLastBatch"))
def whole_batches_only():
    return in_batches([12 * batch for batch in range(m // 12)])


@program(FULL + "&batch=12", cause("unshuffled"))
def never_shuffles():
    return in_batches(range(0, m, 12))


@program(MINI, cause("fullBatch"))
def no_batches():
    return descend()


@program(FULL, cause("interceptLast"))
def ones_on_the_right():
    return descend(np.column_stack([X[:, 1:], np.ones(m)]))


@program(STARTED, cause("zeroStart"))
def from_zero():
    return descend()


@program(STARTED, cause("unconvertedStart"))
def start_as_typed():
    return descend(start=(50, 80, -1))


@program(SHORT, cause("solved"))
def least_squares():
    return np.linalg.lstsq(X, y, rcond=None)[0]


@program(FULL, cause("scaling", scaling="standard-sample"), cause("loss", loss="mse"))
def sample_deviation_and_no_half():
    return descend(standardised(F, ddof=1), gradient=lambda X, r: 2 * X.T @ r / m)


@program(FULL.replace("standard", "none"), cause("scaling", scaling="standard"), cause("ownUnits"))
def scaled_and_converted_back():
    return own_units(descend())


@program(FULL, cause("droppedFirstRow"), cause("offByOne", extra=-1))
def header_and_one_step_fewer():
    return descend(standardised(F[1:]), y[1:], steps - 1)


@program(STARTED, cause("zeroStart"), cause("interceptLast"))
def from_zero_with_ones_on_the_right():
    return descend(np.column_stack([X[:, 1:], np.ones(m)]))


(HERE / "faulty.json").write_text("[\n" + ",\n".join(map(json.dumps, CASES)) + "\n]\n")
