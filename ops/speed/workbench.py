"""What every measurement works with: the build, a scratch folder, and a server of its own on loopback."""

import os
import shutil
import signal
import subprocess
from pathlib import Path
from typing import NamedTuple

from rig import Fieldpost, MailServer


class Row(NamedTuple):
    work: str
    figures: str
    target: str
    met: bool


def build(project: Path) -> None:
    """Leaves the jar, the benchmarks and their class path in the project's target/measure."""
    goals = ["package", "dependency:build-classpath", "-Dmdep.outputFile=target/measure/classpath.txt"]
    subprocess.run(["mvn", "-B", "-q", "-Pmeasure", "-DskipTests", *goals], cwd=project, check=True)


class Workbench:
    def __init__(self, built: Path, folder: Path, quick: bool, profile: bool) -> None:
        self.built, self.folder, self.quick, self.profile = built, folder, quick, profile
        self.jar = ["-jar", str(built / "fieldpost.jar")]
        libraries = (built / "classpath.txt").read_text().strip()
        self.classpath = ["-cp", os.pathsep.join([str(built / "classes"), str(built / "test-classes"), libraries])]
        self._server: Fieldpost | None = None

    def __enter__(self) -> "Workbench":
        return self

    def __exit__(self, *fault: object) -> None:
        self.stop_server()

    def run(self, *command: str) -> str:
        return subprocess.run(
            command, cwd=self.folder, check=True, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ).stdout

    def recording(self, name: str) -> list[str]:
        """Java's options for a flight recording, if one is wanted."""
        return [f"-XX:StartFlightRecording=settings=profile,filename={self.built / name}.jfr"] if self.profile else []

    def server(self, heap: int = 512) -> Fieldpost:
        """Started if it is not running with that heap, in MB; ops/fieldpost.service gives it 512. It keeps its data."""
        command = ["java", f"-Xmx{heap}m", "-Xlog:gc:file=gc.log", *self.recording("server"), *self.jar]
        if self._server is None:
            self._server = Fieldpost(command, self.folder / "server", MailServer())
        elif self._server.command != command:
            self.stop_server()
            self._server.command = command
        if self._server.process is None or self._server.process.poll() is not None:
            self._server.start()
            self._server.await_ready()
        return self._server

    def stop_server(self) -> None:
        if self._server:
            self._server.end(signal.SIGTERM)
            shutil.copy(self._server.folder / "server.log", self.built)
