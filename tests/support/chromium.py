"""Starts the system's Chromium, headless and cut off from all but this machine."""

import shutil

FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--metrics-recording-only",
    "--no-pings",
]


def launch(playwright):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "Chromium is missing: install your system's chromium package"
    return playwright.chromium.launch(executable_path=program, args=FLAGS)
