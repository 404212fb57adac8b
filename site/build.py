"""Builds the page as static files, with the solver in WebAssembly in place of the service. Run it with `make site`."""

import hashlib
import json
import shutil
from pathlib import Path

SITE = Path(__file__).resolve().parent
ROOT = SITE.parent
PAGE = ROOT / "python/rummy_solver/page"

# What the site has beside the page's own files, by folder.
ADDED = {
    ".": [SITE / "manifest.json", SITE / "service-worker.js"],
    "solver": [SITE / name for name in ("offline.js", "transport.js", "trusted.js", "worker.js")],
    "js": [ROOT / "js/engine.js", ROOT / "js/rummy_solver.wasm"],
}

# A host of static files sends no policy, so the page carries its own.
POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("connect", "img", "manifest", "script", "style", "worker")),
    *(f"{directive} 'none'" for directive in ("base-uri", "form-action")),
    "require-trusted-types-for 'script'",
    "trusted-types own-scripts",
)


def build(target: Path) -> None:
    shutil.copytree(PAGE, target, ignore=shutil.ignore_patterns("*.d.ts"))
    for folder, files in ADDED.items():
        (target / folder).mkdir(exist_ok=True)
        for file in files:
            shutil.copyfile(file, target / folder / file.name)

    charset = '<meta charset="utf-8">'
    head = (
        charset,
        f'<meta http-equiv="content-security-policy" content="{"; ".join(POLICY)}">',
        '<link rel="manifest" href="manifest.json">',
    )
    replace(target / "index.html", charset, "\n  ".join(head))
    replace(target / "index.html", "</head>", '  <script type="module" src="solver/offline.js"></script>\n</head>')
    replace(target / "service-worker.js", '{ version: "", files: [""] }', json.dumps(describe(target), indent=2))


def describe(target: Path) -> dict[str, object]:
    """The files to keep for offline use, and a version that changes whenever one of them does."""
    files = sorted(file for file in target.rglob("*") if file.is_file())
    version = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]
    addresses = [f"./{file.relative_to(target).as_posix()}" for file in files if file.name != "service-worker.js"]
    return {"version": version, "files": [address.removesuffix("index.html") for address in addresses]}


def replace(file: Path, old: str, new: str) -> None:
    text = file.read_text(encoding="utf-8")
    if text.count(old) != 1:
        raise ValueError(f"{file.name} must hold {old} exactly once")
    file.write_text(text.replace(old, new), encoding="utf-8")


if __name__ == "__main__":
    folder = ROOT / "dist/site"
    shutil.rmtree(folder, ignore_errors=True)
    build(folder)
    print(f"The site is in {folder.relative_to(ROOT)}. To try it: python3 -m http.server --bind 127.0.0.1 -d dist/site")
