"""What the operating system lets this process use."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path

# macOS calls its hard limit unlimited, but refuses more than this.
_MACOS_DESCRIPTORS = 10_240


def usable_cores(root: Path = Path("/")) -> int:
    """In a container or a systemd unit, these can be far fewer than the machine has."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    group = Path()
    with suppress(OSError, StopIteration):  # No cgroup v2.
        lines = (root / "proc/self/cgroup").read_text().splitlines()
        group = Path(next(line.removeprefix("0::/") for line in lines if line.startswith("0::/")))
    for level in (group, *group.parents):
        with suppress(OSError, ValueError):  # No such file, or a quota of "max".
            quota, period = map(int, (root / "sys/fs/cgroup" / level / "cpu.max").read_text().split())
            cores = min(cores, math.ceil(quota / period))
    return cores


def allow_more_descriptors() -> None:
    """Each connection needs one, and the usual soft limit is only 1,024. Workers inherit the new limit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, _MACOS_DESCRIPTORS) if hard == resource.RLIM_INFINITY else hard
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
