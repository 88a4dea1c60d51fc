"""Times 1,000 logistic refits on 50 points, each scored on 1,000, and prints JSON."""

import json
import sys
import time

import numpy as np
from sklearn.linear_model import LogisticRegression

REFITS, TRAIN, TEST, L2 = 1000, 50, 1000, 0.01


def sample(random: np.random.Generator, size: int) -> tuple[np.ndarray, np.ndarray]:
    y = random.integers(2, size=size)
    return random.normal(size=(size, 2)) + np.outer(2 * y - 1, [1, 0]), y


def main() -> None:
    random = np.random.default_rng(1)
    x, y = sample(random, TEST)
    model = LogisticRegression(C=1 / (TRAIN * L2)).fit(x, y)
    start = time.perf_counter()
    chances = [
        model.fit(*sample(random, TRAIN)).predict_proba(x)[:, 1] for _ in range(REFITS)
    ]
    seconds = time.perf_counter() - start
    json.dump(
        {"seconds": seconds, "accuracy": np.mean((np.array(chances) > 0.5) == y)},
        sys.stdout,
    )


if __name__ == "__main__":
    main()
