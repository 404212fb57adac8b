"""Files from the releases (commits 0f5aa8e and c14aad0). They are promises: never change one to make a test pass."""

import json
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorSet

DATA = Path(__file__).with_name("data")
PROTOS = FileDescriptorSet.FromString((DATA / "protos.binpb").read_bytes()).file
METHODS = [method for file in PROTOS for service in file.service for method in service.method]


def released(name):
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))
