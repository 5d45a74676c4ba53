import json
import os
import signal
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

import pytest

from tests.support.programs import program


def test_it_serves_a_pdf_through_nginx_and_ctrl_c_leaves_nothing_behind():
    for name in "initdb", "nginx", "openssl":
        program(name)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o755)
        with subprocess.Popen(
            [sys.executable, "-m", "tools.cluster"],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"TMPDIR": scratch},
            stdout=subprocess.PIPE,
            text=True,
            process_group=0,
        ) as cluster:
            try:
                url = next(line for line in cluster.stdout if "Open" in line).split()[-1]
                wish = json.dumps({"game": "invisible"}).encode()
                with urllib.request.urlopen(f"{url}print", wish) as reply:
                    assert reply.read().rstrip().endswith(b"%%EOF")
            finally:
                os.killpg(cluster.pid, signal.SIGINT)
                cluster.communicate()
        assert cluster.returncode == 0
        assert list(Path(scratch).iterdir()) == []
    with pytest.raises(OSError, match="refused"):
        urllib.request.urlopen(url)
