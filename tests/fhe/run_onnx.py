"""For each STEM, checks that ONNX Runtime takes STEM.x.npy to STEM.y.npy through STEM.onnx."""
import sys

import numpy
import onnxruntime

largest = 0.0
for stem in sys.argv[1:]:
    session = onnxruntime.InferenceSession(stem + ".onnx", providers=["CPUExecutionProvider"])
    inputs = numpy.load(stem + ".x.npy").reshape(-1, *session.get_inputs()[0].shape[1:])
    expected = numpy.load(stem + ".y.npy")
    (outputs,) = session.run(None, {"input": inputs})
    numpy.testing.assert_allclose(outputs, expected, rtol=0, atol=1e-9, equal_nan=False)
    largest = max(largest, numpy.abs(outputs - expected).max())
print(f"ONNX Runtime {onnxruntime.__version__} differs by at most {largest:.2g}")
