"""Runs the lab's scripts in one process, and prints what each gives for its test rows as JSON."""

import contextlib
import io
import json
import runpy
import sys


def outcome(path: str) -> dict[str, object]:
    script = runpy.run_path(path)
    fitted = []
    fit = script["fit"]

    def fit_and_keep(x: object, y: object) -> object:
        fitted.append(fit(x, y))
        return fitted[0]

    script["main"].__globals__["fit"] = fit_and_keep
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        script["main"]()
    model, x_test = fitted[0], script["load"]()[2]
    answer = getattr(model, "predict_proba", None) or model.decision_function
    return {
        "printed": printed.getvalue(),
        "classes": script["CLASSES"],
        "columns": script.get("COLUMNS"),
        "answers": answer(x_test).reshape(len(x_test), -1).tolist(),
    }


print(json.dumps([outcome(path) for path in sys.argv[1:]]))
