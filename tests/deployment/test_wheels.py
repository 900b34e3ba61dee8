"""Nothing has to be compiled on the platforms that the README names."""

import subprocess
import sys
from pathlib import Path

import pytest

REQUIREMENTS = Path(__file__).parent.parent.parent / "requirements" / "run.txt"
PLATFORMS = {
    "Linux on Intel": [f"manylinux{glibc}_x86_64" for glibc in ("2014", "_2_27", "_2_28")],
    "Linux on ARM": [f"manylinux{glibc}_aarch64" for glibc in ("2014", "_2_27", "_2_28")],
    "macOS 14 on Apple silicon": ["macosx_14_0_arm64"],
    "macOS 15 on Intel": ["macosx_15_0_x86_64"],
}


@pytest.mark.parametrize("python", ["3.11", "3.13"])
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_requirement_has_a_wheel(platform, python, tmp_path):
    tags = [f"--platform={tag}" for tag in PLATFORMS[platform]]
    pip = [sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--no-deps", "--quiet"]
    wanted = [f"--python-version={python}", "--dest", tmp_path, "--requirement", REQUIREMENTS]
    done = subprocess.run([*pip, *tags, *wanted], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert list(tmp_path.glob("pikepdf-*.whl"))
