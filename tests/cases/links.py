"""Writes links.json and table-link.json: version-1 links with their numbers, worked out with no code from the lab.

Links that people have stored depend on these numbers. Add cases freely, but never change one.
Run it with `python3 tests/cases/links.py`; it runs generate.py too.
"""

import base64
import csv
import json
import math
import zlib
from urllib.parse import urlencode

import numpy as np
from generate import HERE, design, pcg32, report, write

SHAPE = ["rows", "noise", "dataseed", "correlation", "ratio"]
RUN = {"intercept": True, "scaling": "none", "loss": "half-mse", "optimizer": "gd", "momentum": 0.9, "rate": "auto",
       "decay": 0, "batch": "all", "order": "shuffle", "seed": 1, "steps": 40, "start": "zero"}


def generated(data, rows, noise, dataseed, correlation, ratio):
    random = pcg32(dataseed, 2**40)
    uniform = lambda: (next(random) + 0.5) / 2**32
    normal = lambda: math.sqrt(-2 * math.log(uniform())) * math.cos(math.tau * uniform())
    pair = data in ("pair", "textbook")
    draws = [(noise * normal(), row if row < 2 else uniform(), pair and normal(), pair and normal()) for row in range(rows)]
    error, u, a, b = np.array(draws, float).T
    price = lambda size: 80 + 260 * size / (size + 0.18) + 20 * size + 12 * error
    if pair:
        a, b = design(np.column_stack([a, b]), "whiten", True)[:, 1:].T
        x1, x2 = ratio * a, correlation * a + math.sqrt(1 - correlation**2) * b
        return {"x1": x1, "x2": x2, "y": 20 + 2 * x1 + 3 * x2 + 2 * error}
    x, land = 8 * (np.arange(rows) + 0.5) / rows - 4, 0.02 + 3.98 * u * u
    return {
        "line": {"x": 2 * u, "y": 4 + 6 * u + error},
        "curve": {"size": land, "price": 40 + 135 * np.sqrt(land) + 5 * land + 9 * error},
        "powers": {"size": 1 + 999 * u, "price": price((1 + 999 * u) / 1000)},
        "wave": {"x": x, "y": 2 * np.sin(1.5 * x) + 1.3 * np.sin(2.6 * x) + 0.25 * error},
    }[data]


def stored(data):
    rows = list(csv.DictReader((HERE / f"../../data/{data}.csv").open()))
    return {name: [row[name] for row in rows] for name in rows[0]}


def term(columns, name):
    cells = lambda name: np.array([np.nan if cell in ("NA", "", None) else float(cell) for cell in columns[name]])
    if name in columns:
        return cells(name)
    if "=" in name:
        column, level = name.split("=")
        return np.array([np.nan if cell in ("NA", "", None) else cell == level for cell in columns[column]], float)
    column, power = name.split("^")
    return cells(column) ** int(power)


def auto(terms, y, run):
    """Version 1's rate, for the squared losses."""

    def rate(scaling, batch):
        x, n = design(terms, scaling, True), len(y)
        curvatures = np.linalg.eigvalsh(x.T @ x / n)
        if run["optimizer"] == "adam":
            return float(f"{np.sqrt(np.mean(y**2) / curvatures[-1]) / 5:.1e}")
        rate = (0.5 + 1.1 * np.clip(np.log10(curvatures[-1] / curvatures[0] / 1.5), 0, 1)) / curvatures[-1]
        if batch != "all":
            smallest = batch if run["order"] == "random" else (n - 1) % batch + 1
            steep = (curvatures.sum() + np.max(x[:, 1:] ** 2)) * (1 - smallest / n) / smallest**0.7
            low, high = sorted([rate, 1 / steep])
            rate = low / math.sqrt(1 + (low / high) ** 4)
        memory = 1 if run["optimizer"] == "gd" else min(1, 2 * (1 - run["momentum"]))
        return float(f"{rate * memory / {'half-mse': 1, 'mse': 2}[run['loss']]:.1e}")

    if run["scaling"] in ("none", "standard") and rate("none", "all") == rate("standard", "all"):
        return min(rate("none", run["batch"]), rate("standard", run["batch"]))
    return rate(run["scaling"], run["batch"])


def numbers(columns, x, y, run):
    every = np.column_stack([term(columns, name) for name in [*x, y]])
    used = every[~np.isnan(every).any(1)]
    rate = auto(used[:, :-1], used[:, -1], run) if run["rate"] == "auto" else run["rate"]
    names = [f"t{at}" for at in range(len(x))]
    table = "\n".join([",".join([*names, "y"]), *(",".join(map(repr, row)) for row in used.tolist())])
    found = report(table, names, "y", **run | {"rate": rate, "batch": None if run["batch"] == "all" else run["batch"]})
    kept = {key: found[key] for key in ("theta", "coefficients", "loss")}
    if run["scaling"] == "none":
        kept["coefficients"] = kept["theta"]
    return {"step": run["steps"], "rows": len(used), "skippedRows": len(every) - len(used), "rate": rate} | kept


def text(value):
    if isinstance(value, list):
        return ",".join(f'"{item}"' if "," in str(item) else str(item) for item in value)
    return str(value).lower() if isinstance(value, bool) else str(value)


def case(data, x, y, shape=(), compare=(), columns=None, **changes):
    run = RUN | changes
    columns = columns or (generated(data, *shape) if shape else stored(data))
    settings = {"v": 1, "data": data, **dict(zip(SHAPE, shape)), "y": y, "x": x, "model": "linear", **run, "playhead": "end"}
    if compare:
        settings["compare"] = "; ".join(urlencode(other) for other in compare)
    link = urlencode({key: text(value) for key, value in settings.items()}, safe=",")
    return {"link": link, "runs": [numbers(columns, x, y, run | other) for other in [{}, *compare]]}


houses = ("houses", ["size"], "price")
write("links.json", [
    case(*houses, start=[230, -130]),
    case(*houses, scaling="standard"),
    case(*houses, batch=1, seed=3),
    case(*houses, batch=12, scaling="standard", order="random"),
    case(*houses, optimizer="momentum", loss="mse"),
    case(*houses, optimizer="adam"),
    case(*houses, rate=0.1, compare=[{"rate": 0.3, "batch": 8}, {"scaling": "minmax", "rate": "auto"}, {"steps": 7}]),
    case("ames", ["size_sqft"], "price_usd"),
    case("ames", ["size_sqft", "age_years"], "price_usd", scaling="standard", batch=64, decay=0.1),
    case("penguins", ["flipper_length_mm", "sex=male"], "body_mass_g", scaling="range"),
    case("line", ["x"], "y", (100, 1, 1, 0, 10)),
    case("line", ["x"], "y", (6000, 2.5, 2**32 - 1, 0, 10), batch=100),
    case("curve", ["size", "size^2"], "price", (60, 1, 1, 0, 10), scaling="whiten"),
    case("powers", ["size", "size^2"], "price", (100, 1, 4, 0, 10), scaling="standard"),
    case("textbook", ["x1", "x2"], "y", (100, 1, 1, 0, 10), start=[20, -2, -8]),
    case("pair", ["x1", "x2"], "y", (50, 0.5, 9, -0.7, 2), scaling="center", batch=10, order="fixed"),
    case("wave", ["x"], "y", (60, 1, 1, 0, 10)),
])

AREA, KIND, RENT = "area, m² & <b>", "종류", "rent #1 +50%"
own = {
    AREA: [31.5, 48, None, 75.25, 90, 54, 1e2, 62],
    KIND: ["flat", "house", "flat", None, "house", "flat", "house", "flat"],
    RENT: [410, 700.5, 520, 800, 1190, None, 1320, 690],
}
head = [{"name": AREA}, {"name": "remarks", "text": True}, {"name": KIND, "levels": ["flat", "house"]}, {"name": RENT}]
codes = [{"flat": 0, "house": 1, None: 255}[cell] for cell in own[KIND]]
# A column may take several lines.
lines = [{"name": "rents.csv", "rows": 8, "columns": head}, own[AREA][:5], own[AREA][5:], codes, own[RENT]]
packed = zlib.compress("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines).encode())
pinned = case("own", [AREA, f"{KIND}=house"], RENT, columns=own, scaling="standard")
pinned["link"] += "&table=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
(HERE / "table-link.json").write_text(json.dumps(pinned) + "\n")
