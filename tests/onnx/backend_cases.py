"""Runs ONNX's own cases for the operators in docs/inputs.md. Each must be right, or be refused.

A case runs three ways: with its first input as the sample, with all its float inputs joined, and
with constants alone. The other inputs become weights.
"""
import collections
import concurrent.futures
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import warnings

import numpy
import onnx
import onnxruntime
from onnx import helper, numpy_helper
from onnx.backend.test.case import node as node_cases

ROOT = pathlib.Path(__file__).resolve().parents[2]
# ONNX has no case of these; tests/core/import covers them.
WITHOUT_CASES = {"LinearClassifier", "LinearRegressor", "Scaler"}
# So that a new refusal does not pass unseen.
LEAST_RIGHT = 1310


def listed_operators():
    table = (ROOT / "docs/inputs.md").read_text().split("| Kind | Operators |")[1].split("\n\n")[0]
    return {name for row in table.splitlines()[2:] for name in re.findall(r"\b[A-Z]\w+", row.split("|")[2])}


def as_array(value):
    return numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else numpy.asarray(value)


def variants(case):
    """Each as its name, the model and the sample."""
    inputs = [as_array(value) for value in case.data_sets[0][0]]
    floats = tuple(at for at, value in enumerate(inputs) if value.dtype.kind == "f")
    chosen = {(): "constant", floats: "joined", (0,)[: len(inputs)]: "first"}
    for varying, name in chosen.items():
        values = [inputs[at] for at in varying] or [numpy.zeros(1)]
        if any(value.dtype.kind not in "fiub" or value.size == 0 for value in values):
            continue
        model = onnx.ModelProto()
        model.CopyFrom(case.model)
        for at, declared in enumerate(model.graph.input):
            if at not in varying:
                model.graph.initializer.append(numpy_helper.from_array(inputs[at], declared.name))
        if not varying:
            model.graph.input.append(helper.make_tensor_value_info("unused", onnx.TensorProto.FLOAT, [1]))
        yield name, model, numpy.concatenate([value.ravel().astype(float) for value in values])


def run(ligar, case, model, sample):
    """"right", "refused", or what went wrong."""
    with tempfile.TemporaryDirectory() as folder:
        onnx.save(model, f"{folder}/model.onnx")
        numpy.save(f"{folder}/x.npy", sample[None])
        command = [ligar, "eval", "model.onnx", "x.npy", "--label-column=none", "--out=y.npy"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if done.returncode != 0:
            return "refused" if done.returncode == 2 else f"exit status {done.returncode}"
        outputs = numpy.load(f"{folder}/y.npy").ravel()
    results = [as_array(value) for value in case.data_sets[0][1]]
    if "ONNX Runtime" in done.stderr:  # The warning says that we follow it where the two disagree.
        session = onnxruntime.InferenceSession(case.model.SerializeToString())
        results = session.run(None, {value.name: x for value, x in zip(session.get_inputs(), case.data_sets[0][0])})
    expected = numpy.concatenate([result.ravel().astype(float) for result in results])
    # The expected values carry the rounding of their own type; ours are in float64.
    is_short = any(result.dtype.itemsize == 2 and result.dtype.kind in "fV" for result in results)
    relative, absolute = (1e-2, 1e-2) if is_short else (case.rtol, 1e-5)
    if outputs.shape == expected.shape and numpy.allclose(outputs, expected, relative, absolute):
        return "right"
    return f"gives {outputs[:6]} of {outputs.size}, not {expected[:6]} of {expected.size}"


def main(ligar):
    listed = listed_operators()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = node_cases.collect_testcases(None)
    jobs = []
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for case in cases:
            operators = {node.op_type for node in case.model.graph.node}
            declared = [*case.model.graph.input, *case.model.graph.output]
            if operators <= listed and all(value.type.HasField("tensor_type") for value in declared):
                for name, model, sample in variants(case):
                    jobs.append((f"{case.name} ({name})", operators, pool.submit(run, ligar, case, model, sample)))
    counts = collections.Counter(job.result() for _, _, job in jobs)
    print(f"ONNX {onnx.__version__}: {counts['right']} right and {counts['refused']} refused of {len(jobs)}")
    faults = [f"{name}: {job.result()}" for name, _, job in jobs if job.result() not in ("right", "refused")]
    covered = set().union(*(operators for _, operators, job in jobs if job.result() == "right"))
    faults += [f"{name} has no right case" for name in sorted(listed - covered - WITHOUT_CASES)]
    if counts["right"] < LEAST_RIGHT:
        faults.append(f"fewer than {LEAST_RIGHT} are right")
    sys.exit("\n".join(faults) or None)


main(os.path.abspath(sys.argv[1]))
