"""Running the library's own tests and scripts."""

import os
import subprocess

from tests.support.servers import need
from tests.support.vectors import ROOT


def run_node(*arguments, given=None, folder=ROOT, **environment):
    """What it printed. Keywords are environment variables."""
    done = subprocess.run(
        [need("node"), *arguments],
        input=given,
        cwd=folder,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
