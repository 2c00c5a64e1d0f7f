"""The real app in a process of its own, on a free loopback port, for tests and benchmarks."""

import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

_NOT_INHERITED = re.compile(r"KEY|TOKEN|SECRET|PASSWORD|_BASE|_PROXY|^STREAMLIT_|^BOARDROOM_", re.I)
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class AppServer:
    """Keeps its database and log in `folder`. It sees none of the user's keys or settings."""

    def __init__(self, folder, **environment):
        self.folder = Path(folder)
        self.database_url = f"sqlite:///{self.folder / 'app.db'}"
        self.log = self.folder / "app.log"
        self.environment = {k: v for k, v in os.environ.items() if not _NOT_INHERITED.search(k)}
        self.environment |= {"BOARDROOM_DB": self.database_url, "BOARDROOM_HOME": str(folder)}
        self.environment |= environment
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, "-m", "streamlit", "run", "app.py"]
        self.command += ["--server.headless=true", f"--server.port={self.port}"]
        self.cwd = ROOT
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self, timeout=90):
        """Listen. After `kill`, it comes back on the same port and database."""
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.cwd,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                # As a service has. Linux then weighs its solvers' low priority against it alone.
                start_new_session=True,
            )
        deadline = time.monotonic() + timeout
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                _direct.open(f"{self.url}/_stcore/health", timeout=5).close()
                return self
            except OSError:
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The app did not start:\n{self.log.read_text()}")

    def kill(self):
        """Die at once, with no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def written(self):
        """Every byte in its folder: the database, its journal and the log."""
        return b"".join(path.read_bytes() for path in self.folder.rglob("*") if path.is_file())
