"""Times scikit-learn: python scikit_learn.py WORK WARM_UPS RUNS

Standard input has a byte for each pixel of all 70,000 images, then for each label.
The measurement of the fastest input form is printed as JSON.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import sklearn
from scipy import sparse
from sklearn.naive_bayes import BernoulliNB

IMAGES, TRAIN, PIXELS = 70_000, 60_000, 784

FORMS: dict[str, Callable[[np.ndarray], Any]] = {
    "dense float32": lambda x: x.astype(np.float32),
    "dense float64": lambda x: x.astype(np.float64),
    "sparse rows": lambda x: sparse.csr_matrix(x, dtype=np.float64),
    "sparse columns": lambda x: sparse.csc_matrix(x, dtype=np.float64),
}

# For each piece of work: its estimator, and what to compare besides accuracy.
WORK: dict[str, tuple[Callable[[], Any], Callable[[Any], dict[str, Any]]]] = {
    "naive_bayes": (
        # The pixels are 0 or 1 already, so it is spared binarizing them.
        lambda: BernoulliNB(alpha=1, binarize=None),
        lambda model: {"theta": np.exp(model.feature_log_prob_).tolist()},
    ),
}


def main(work: str, warm_ups: int, runs: int) -> None:
    data = np.frombuffer(sys.stdin.buffer.read(), dtype=np.uint8)
    images, labels = data[:-IMAGES].reshape(IMAGES, PIXELS), data[-IMAGES:]
    make, results_of = WORK[work]
    measurements = []
    for form, convert in FORMS.items():
        x = convert(images[:TRAIN])
        seconds = []
        for _ in range(warm_ups + runs):
            start = time.perf_counter()
            model = make().fit(x, labels[:TRAIN])
            seconds.append(time.perf_counter() - start)
        measurements.append(
            {
                "name": f"scikit-learn {sklearn.__version__}, {form}",
                "seconds": statistics.median(seconds[warm_ups:]),
                "accuracy": model.score(convert(images[TRAIN:]), labels[TRAIN:]),
                **results_of(model),
            }
        )
    json.dump(min(measurements, key=lambda item: item["seconds"]), sys.stdout)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
