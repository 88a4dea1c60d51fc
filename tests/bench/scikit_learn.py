"""Times scikit-learn: python scikit_learn.py WORK WARM_UPS RUNS

Standard input has a byte for each pixel of all 70,000 images, then for each label.
For each line after that, the fastest input form is measured, and printed as a line of JSON.
"""

import bisect
import json
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import sklearn
from scipy import sparse
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.naive_bayes import BernoulliNB

IMAGES, TRAIN, PIXELS = 70_000, 60_000, 784
L2, OPTIMUM = 0.001, 0.338959

FORMS: dict[str, Callable[[np.ndarray], Any]] = {
    "dense float32": lambda x: x.astype(np.float32),
    "dense float64": lambda x: x.astype(np.float64),
    "sparse rows, float32": lambda x: sparse.csr_matrix(x, dtype=np.float32),
    "sparse rows": lambda x: sparse.csr_matrix(x, dtype=np.float64),
    "sparse columns": lambda x: sparse.csc_matrix(x, dtype=np.float64),
}


@dataclass
class Split:
    x: Any
    y: np.ndarray
    test_x: Any
    test_y: np.ndarray


@dataclass
class Contender:
    """`work` is timed, and gives a fitted model. `results` are compared besides its accuracy."""

    work: Callable[[], Any]
    results: Callable[[Any], dict[str, Any]] = lambda _: {}


def naive_bayes(data: Split) -> list[Contender]:
    # The pixels are 0 or 1 already, so it is spared binarizing them.
    return [
        Contender(
            lambda: BernoulliNB(alpha=1, binarize=None).fit(data.x, data.y),
            lambda model: {"theta": np.exp(model.feature_log_prob_).tolist()},
        )
    ]


def score(data: Split) -> list[Contender]:
    model = naive_bayes(data)[0].work()

    def work() -> Any:
        model.score(data.test_x, data.test_y)
        return model

    return [Contender(work)]


def softmax(data: Split, fewest_steps: list[int]) -> list[Contender]:
    """L-BFGS stops at the first step that is within 1e-4 of the optimum."""

    def fit(steps: int) -> Any:
        return LogisticRegression(C=1 / (L2 * TRAIN), tol=0, max_iter=steps).fit(
            data.x, data.y
        )

    def objective(model: Any) -> float:
        loss = log_loss(data.y, model.predict_proba(data.x))
        return float(loss + L2 / 2 * (model.coef_**2).sum())

    def near(steps: int) -> bool:
        return objective(fit(steps)) < OPTIMUM + 1e-4

    if not fewest_steps:
        fewest_steps.append(bisect.bisect(range(200), False, lo=1, key=near))
    steps = next(filter(near, range(fewest_steps[0], 400)))
    return [
        Contender(lambda: fit(steps), lambda model: {"objective": objective(model)})
    ]


def lda(data: Split) -> list[Contender]:
    def by(solver: str) -> Contender:
        return Contender(
            lambda: LinearDiscriminantAnalysis(solver=solver).fit(data.x, data.y)
        )

    return [] if sparse.issparse(data.x) else [by("svd"), by("lsqr")]


def seconds_of(work: Callable[[], Any], warm_ups: int, runs: int) -> float:
    seconds = []
    for _ in range(warm_ups + runs):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds[warm_ups:])


def main(work: str, warm_ups: int, runs: int) -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)
    raw = np.frombuffer(sys.stdin.buffer.read(IMAGES * (PIXELS + 1)), dtype=np.uint8)
    images, labels = raw[:-IMAGES].reshape(IMAGES, PIXELS), raw[-IMAGES:]
    fewest_steps: list[int] = []
    works: dict[str, Callable[[Split], list[Contender]]] = {
        "naive_bayes": naive_bayes,
        "score": score,
        "softmax": lambda data: softmax(data, fewest_steps),
        "lda": lda,
    }

    # A short heat for every form, and then the full count of runs for the winner.
    heats = []
    for form, convert in reversed(FORMS.items()):
        data = Split(
            convert(images[:TRAIN]),
            labels[:TRAIN],
            convert(images[TRAIN:]),
            labels[TRAIN:],
        )
        for contender in works[work](data):
            heats.append((seconds_of(contender.work, 0, runs), form, data, contender))
    _, form, data, contender = min(heats, key=lambda heat: heat[0])
    model = contender.work()
    results = {
        "name": f"scikit-learn {sklearn.__version__}, {form}",
        "accuracy": model.score(data.test_x, data.test_y),
        **contender.results(model),
    }
    for _ in sys.stdin.buffer:
        seconds = seconds_of(contender.work, warm_ups, runs)
        print(json.dumps({**results, "seconds": seconds}), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
