"""Starts the system's Firefox, headless and cut off from all but this machine, and drives it over Marionette."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from tests.support.serving import PATIENCE, wait_until

PREFERENCES = {
    # Marionette then picks a free port on loopback, and writes it in the profile.
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
}


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.send("NewSession")

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None, error
        return result.get("value")

    def _receive(self):
        """A message is its length, a colon, and JSON."""
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


@contextmanager
def launched(profile):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is missing: install your system's firefox-esr package"
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(
        command, env=os.environ | {"HOME": str(profile), "MOZ_CRASHREPORTER_DISABLE": "1"}
    ) as process:
        try:
            port_file = profile / "MarionetteActivePort"
            port = int(wait_until(lambda: port_file.exists() and port_file.read_text()))
            with (
                socket.create_connection(("127.0.0.1", port), PATIENCE) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.terminate()
