"""The `boardroom` command, as a user's script sees it: an exit code and two streams."""

import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from subprocess import CompletedProcess

import pytest

from ceo_core.cli import main


def boardroom(*arguments):
    """Run it in this process, which saves seconds of imports. A crash raises its exception."""
    command, out, err = ["boardroom", *map(str, arguments)], StringIO(), StringIO()
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.setattr(sys, "argv", command)
        with pytest.raises(SystemExit) as ended:
            main()
    return CompletedProcess(command, ended.value.code, out.getvalue(), err.getvalue())


def boardroom_process(*arguments):
    """Run it in a new process, for what depends on one, such as the encoding of its output."""
    command = [sys.executable, "-m", "ceo_core", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)
