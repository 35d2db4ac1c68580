"""Runs the commands that the manual shows, and follows its links. Takes the path of `ligar`."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROGRAM = sys.argv.pop(1)

# The files that a page takes its reader to have.
STAND_INS = {
    "network.onnx": "spirals.onnx",
    "images.npy": "spirals-samples.npy",
    "train.npy": "spirals-samples.npy",
    "test.npy": "spirals-holdout.npy",
    "labels.npy": "spirals-samples-labels.idx",
}


def blocks(page: Path, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def commands(page: Path) -> list[list[str]]:
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    words = (shlex.split(line, comments=True) for line in lines)
    return [line[1:] for line in words if line[:1] in (["ligar"], ["build/bin/ligar"])]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def succeeds(self, command: list[str], folder: str) -> None:
        run = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        self.assertEqual(run.returncode, 0, f"{shlex.join(command)}\n{run.stdout}{run.stderr}")

    def python_with_torch(self) -> str:
        for python in (sys.executable, "/usr/bin/python3"):
            if subprocess.run([python, "-c", "import torch"], capture_output=True).returncode == 0:
                return python
        self.assertNotEqual(os.environ.get("CI"), "true", "PyTorch is not installed")
        self.skipTest("PyTorch is not installed")

    def test_commands(self) -> None:
        self.assertGreater(sum(len(commands(page)) for page in PAGES), 20)
        for page in PAGES:
            with self.subTest(page.name), tempfile.TemporaryDirectory() as folder:
                scripts = blocks(page, "python")
                for script in scripts:
                    self.succeeds([self.python_with_torch(), "-c", script], folder)
                for name, source in ({} if scripts else STAND_INS).items():
                    shutil.copy(ROOT / "resources/examples" / source, Path(folder, name))
                for arguments in commands(page):
                    self.succeeds([PROGRAM, *arguments], folder)

    def test_length(self) -> None:
        self.assertLessEqual(sum(len(page.read_text("utf-8").split()) for page in PAGES), 16_000)

    def test_links(self) -> None:
        for page in [*PAGES, *ROOT.glob("core/*/README.md")]:
            for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))


if __name__ == "__main__":
    unittest.main(verbosity=2)
