"""Writes numpy.json, batches.json and minibatch.json from the textbook formulas, with no code from the lab.

Run it with `python3 tests/cases/generate.py`; it needs NumPy and mpmath.
"""

import itertools
import json
from pathlib import Path

import mpmath
import numpy as np

HERE = Path(__file__).parent
SCALINGS = ["none", "center", "standard", "standard-sample", "range", "minmax", "whiten"]
LOSSES = ["half-mse", "mse", "rmse", "half-sse"]
ORDERS = ["shuffle", "fixed", "random"]
SMALL = "a,b,y\n1,7,4.5\n2,3,6\n4,8,11\n5,-1,7.5\n7,4,15\n8,9,19.5\n11,2,20\n"
SUMS = "a,b,c,y\n1,7,9,4.5\n2,3,7,6\n4,8,16,11\n5,-1,9,7.5\n7,4,18,15\n"
WIDE = "a,b,c,y\n1,7,2,4.5\n2,3,-5,6\n"
SIZES = "size,y\n900,170\n1250,230\n1500,290\n1850,300\n2300,410\n2700,430\n3200,560\n4400,610\n"


def pcg32(seed, stream):
    increment = 2 * stream + 1
    state = increment + seed
    while True:
        state = (state * 6364136223846793005 + increment) % 2**64
        word, turn = (((state >> 18) ^ state) >> 27) % 2**32, state >> 59
        yield (word >> turn | word << (32 - turn)) % 2**32


def batches(rows, size, order, seed):
    for epoch in itertools.count():
        random, indices = pcg32(seed, epoch), list(range(rows))
        if order == "shuffle":
            for at in range(rows):
                other = at + (next(random) * (rows - at) >> 32)
                indices[at], indices[other] = indices[other], indices[at]
        for at in range(0, rows, size):
            yield [next(random) * rows >> 32 for _ in range(size)] if order == "random" else indices[at : at + size]


def design(terms, scaling, intercept):
    n = len(terms)
    centred = terms - terms.mean(0) if intercept else terms
    deviation = np.sqrt((centred**2).mean(0))
    span = np.ptp(terms, axis=0) if intercept else abs(terms).max(0)
    if scaling == "whiten":
        q, r = np.linalg.qr(centred)
        scaled = q * np.sign(np.diag(r)) * np.sqrt(n)
    else:
        scaled = {
            "none": terms,
            "center": centred,
            "standard": centred / deviation,
            "standard-sample": centred / deviation / np.sqrt(n / (n - 1)),
            "range": centred / span,
            "minmax": (terms - terms.min(0) * intercept) / span,
        }[scaling]
    return np.column_stack([np.ones(n), scaled]) if intercept else scaled


def loss_and_gradient(loss, x, y, theta):
    r, n = x @ theta - y, len(y)
    if loss == "rmse":
        return np.sqrt(r @ r / n), x.T @ r / np.sqrt(n * (r @ r))
    divisor = {"half-mse": 2 * n, "mse": n, "half-sse": 2}[loss]
    return r @ r / divisor, 2 * x.T @ r / divisor


def direction(optimizer, g, memory, t, beta):
    v, s = memory
    if optimizer in ("momentum", "nesterov"):
        v[:] = beta * v + g
        return v if optimizer == "momentum" else g + beta * v
    if optimizer == "adagrad":
        s += g * g
        return g / (np.sqrt(s) + 1e-10)
    if optimizer == "rmsprop":
        s[:] = 0.99 * s + 0.01 * g * g
        return g / (np.sqrt(s) + 1e-8)
    if optimizer == "adam":
        v[:], s[:] = 0.9 * v + 0.1 * g, 0.999 * s + 0.001 * g * g
        return v / (1 - 0.9 ** (t + 1)) / (np.sqrt(s / (1 - 0.999 ** (t + 1))) + 1e-8)
    return g


def report(table, x, y, start, rate, steps, scaling="none", intercept=True, loss="half-mse", optimizer="gd",
           momentum=0.9, decay=0, batch=None, order="shuffle", seed=1):
    data = np.genfromtxt(table.splitlines(), delimiter=",", names=True)
    terms, y = np.column_stack([data[name] for name in x]), data[y]
    raw, x, n = design(terms, "none", intercept), design(terms, scaling, intercept), len(y)
    solve = lambda a, b: np.linalg.lstsq(a, b, rcond=1e-12)[0]
    to_raw = solve(design_at_probes(terms, None, raw, intercept), design_at_probes(terms, scaling, x, intercept))
    theta = np.zeros(x.shape[1]) if start == "zero" else solve(to_raw, start)
    memory, chosen = np.zeros((2, len(theta))), batches(n, batch or n, order if batch else "fixed", seed)
    for t, rows in zip(range(steps), chosen):
        g = loss_and_gradient(loss, x[rows], y[rows], theta)[1]
        theta = theta - rate / (1 + decay * t) * direction(optimizer, g, memory, t, momentum)
    best, curvatures = solve(x, y), np.linalg.eigvalsh(x.T @ x / n)
    lowest = loss_and_gradient(loss, x, y, best)[0]
    limit = {"half-mse": 2, "mse": 1, "rmse": 2 * lowest, "half-sse": 2 / n}[loss] / curvatures[-1]
    factor = {"gd": 1, "momentum": 1 + momentum, "nesterov": (1 + momentum) / (1 + 2 * momentum)}.get(optimizer)
    return {
        "theta": list(theta),
        "coefficients": list(to_raw @ theta),
        "loss": loss_and_gradient(loss, x, y, theta)[0],
        "best": {"coefficients": list(to_raw @ best), "loss": lowest},
        "condition": curvatures[-1] / curvatures[0] if np.linalg.matrix_rank(x, 1e-10) == len(theta) else None,
        "rateLimit": factor and factor * limit,
    }


def design_at_probes(terms, scaling, x, intercept):
    """Rows that tell all parameters apart: the data's own if they do, else the scaling applied to unit rows."""
    if np.linalg.matrix_rank(x, 1e-10) == x.shape[1]:
        return x
    lines = [np.polyfit(term, column, 1) for term, column in zip(terms.T, x[:, int(intercept) :].T)]
    probes = np.vstack([np.zeros(len(lines)), np.eye(len(lines))])
    return np.column_stack([np.ones(len(probes))] + [np.polyval(*pair) for pair in zip(lines, probes.T)])


def case(topic, table=SMALL, **changes):
    settings = {"x": ["a", "b"], "y": "y", "start": [2, -1, 0.5], "rate": 0.004, "steps": 25} | changes
    return {"name": topic, "table": table, "settings": settings, "report": report(table, **settings)}


def cubic():
    mpmath.mp.dps = 80
    rows = [[int(cell) for cell in line.split(",")] for line in SIZES.split()[1:]]
    x, y = mpmath.matrix([[size**power for power in range(4)] for size, _ in rows]), mpmath.matrix([r[1] for r in rows])
    curvatures = sorted(mpmath.eigsy(x.T * x / len(rows), eigvals_only=True))
    facts = {
        "best": {"coefficients": [float(part) for part in mpmath.lu_solve(x.T * x, x.T * y)]},
        "condition": float(curvatures[-1] / curvatures[0]),
        "rateLimit": float(2 / curvatures[-1]),
    }
    return {"name": "cubic", "table": SIZES, "settings": {"x": ["size", "size^2", "size^3"], "y": "y"}, "report": facts}


def write(name, items):
    (HERE / name).write_text("[\n" + ",\n".join(map(json.dumps, items)) + "\n]\n")


three = {"x": ["a", "b", "c"], "start": "zero"}
write("numpy.json", [
    *(case("scaling", scaling=scaling) for scaling in SCALINGS),
    *(case("no intercept", scaling=scaling, intercept=False, start=[-1, 0.5]) for scaling in SCALINGS),
    *(case("loss", loss=loss, **batch) for loss in LOSSES for batch in ({}, {"batch": 3})),
    *(case("decay", decay=0.3, **more) for more in ({}, {"batch": 2}, {"optimizer": "momentum"})),
    *(case("order", order=order, batch=size, seed=7, scaling=scaling)
      for order in ORDERS for size, scaling in ((1, "none"), (3, "whiten"))),
    *(case("optimizer", optimizer=optimizer, momentum=0.8)
      for optimizer in ("momentum", "nesterov", "adagrad", "rmsprop", "adam")),
    *(case("least norm", table, scaling=scaling, **three) for table in (SUMS, WIDE) for scaling in SCALINGS[:-1]),
    cubic(),
])

write("batches.json", [
    {"rows": 10, "size": 4, "order": order, "seed": seed, "batches": list(itertools.islice(batches(10, 4, order, seed), 9))}
    for order, seed in (("shuffle", 1), ("shuffle", 2**32 - 1), ("fixed", 1), ("random", 1))
])

run = {"scaling": "standard", "rate": 0.1, "batch": 12, "order": "shuffle", "seed": 7, "steps": 50}
end = report((HERE / "../../data/houses.csv").read_text(), ["size"], "price", [230, -130], **run)
link = "data=houses&y=price&x=size&start=230,-130&" + "&".join(f"{key}={value}" for key, value in run.items())
pinned = {"link": link, "step": run["steps"], "theta": end["theta"], "loss": end["loss"]}
(HERE / "minibatch.json").write_text(json.dumps(pinned) + "\n")
