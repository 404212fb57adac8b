"""Uses the page as a person does, and reads what it shows."""

import json
import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support.serving import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 320, "height": 700}, "has_touch": True, "is_mobile": True}

SAVED_ROUND = "rummy-solver.round"
# Between two moves of a bot the page is idle, but it is not yet the player's turn.
SETTLED = "body[aria-busy=false]:not([data-screen=play]:has(#turn[data-whose=other]):has(#error:empty))"


class Player:
    """Each action returns once the page has its answers."""

    def __init__(self, browser, home, device=DESKTOP, **options):
        self.home = home
        self.context = browser.new_context(**{"reduced_motion": "reduce"} | device | options)
        self._open_tab()

    def _open_tab(self):
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.crashes, self.requests = [], []
        self.page.on("pageerror", lambda error: self.crashes.append(error))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.crashes.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        self._check()

    def start_again(self):
        """Forget all but the site's files, which take long to fetch."""
        self.page.goto(f"{self.home}icon.svg")
        self.page.evaluate("localStorage.clear()")
        self.page.close()
        try:
            self._check()
        finally:
            self._open_tab()

    def _check(self):
        assert self.crashes == []
        assert [url for url in self.requests if not url.removeprefix("blob:").startswith(self.home)] == []

    def go_offline(self):
        """Visit the static site once, and then lose the network."""
        self.visit()
        self.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        self.page.context.set_offline(True)

    def settle(self):
        self.page.wait_for_selector(SETTLED, state="attached")

    def visit(self, fragment=""):
        self.page.goto("about:blank")
        self.page.goto(f"{self.home}#{fragment}")
        self.settle()

    def open(self, **keys):
        self.visit(urlencode(keys))

    def reload(self):
        self.page.reload()
        self.settle()

    def resume(self, seed, moves=(), *, rules=None, players=2, level="LEVEL_CLUB"):
        """Come back to a round that was left after those moves."""
        saved = {"rules": rules or {}, "players": players, "level": level, "seed": seed, "moves": list(moves)}
        self.store(SAVED_ROUND, json.dumps(saved | {"hand": {"groups": [], "finish": ""}}))
        self.visit("play")

    def store(self, key, text):
        self.page.goto(f"{self.home}icon.svg")
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])

    def button(self, name):
        within = self.page.locator("dialog[open]") if self.count("dialog[open]") else self.page
        # A pile's name goes on to say what it holds.
        return within.get_by_role("button", name=re.compile(rf"^{re.escape(name)}($|:| ?\d)"))

    def click(self, name):
        self.button(name).click()
        self.settle()

    def choose(self, selector):
        self.page.click(selector)
        self.settle()

    def tap(self, selector):
        self.page.tap(selector)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def fill(self, **fields):
        for name, text in fields.items():
            self.page.fill(f"input[name={name}]", text)

    def type(self, **fields):
        self.fill(**fields)
        self.press("Enter")

    def select(self, **fields):
        for name, value in fields.items():
            self.page.select_option(f"select[name={name}]", value)
            self.settle()

    def drag(self, source, target):
        self.page.locator(source).last.scroll_into_view_if_needed()
        self.page.mouse.move(*self._middle(source))
        self.page.mouse.down()
        self.page.mouse.move(*self._middle(target), steps=4)
        self.page.mouse.up()
        self.settle()

    def swipe(self, source, target):
        """Drag with a finger, for which Playwright has no call of its own."""
        touch = self.page.context.new_cdp_session(self.page)
        (left, top), (right, bottom) = self._middle(source), self._middle(target)
        for step in range(5):
            point = {"x": left + (right - left) * step / 4, "y": top + (bottom - top) * step / 4}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        self.page.wait_for_selector(".flying")
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.wait_for_selector(".flying", state="detached")
        self.settle()

    def follow_hint(self):
        self.choose("#actions .main")
        self.choose("#panel > .action")

    def open_details(self):
        self.choose(".on-request > summary")

    def open_record(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.click("Open a record")
        chooser.value.set_files(path)
        self.settle()

    def save_record(self, path):
        with self.page.expect_download() as download:
            self.click("Save the record")
        download.value.save_as(path)

    def text(self, selector):
        return " ".join(self.page.inner_text(selector).split())

    def sentence(self, selector):
        """Unlike `text`, it has no gaps around chips."""
        return self.page.text_content(selector)

    def texts(self, selector):
        return [" ".join(text.split()) for text in self.page.locator(selector).all_inner_texts()]

    def value(self, name):
        return self.page.input_value(f"[name={name}]")

    def count(self, selector):
        return self.page.locator(selector).count()

    def tiles(self, selector):
        return self.page.eval_on_selector_all(selector, "found => found.map(tile => tile.dataset.tile)")

    def is_in_sight(self, selector):
        box, window = self.page.locator(selector).bounding_box(), self.page.viewport_size
        return box["y"] >= 0 and box["y"] + box["height"] <= window["height"]

    @property
    def screen(self):
        return self.page.get_attribute("body", "data-screen")

    @property
    def error(self):
        return self.text("#error")

    @property
    def link(self):
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).fragment))

    @property
    def saved_round(self):
        return json.loads(self.page.evaluate("key => localStorage.getItem(key)", SAVED_ROUND))

    @property
    def rack(self):
        faces = "group => [...group.querySelectorAll('.tile')].map(tile => tile.dataset.tile).join(' ')"
        return " / ".join(self.page.eval_on_selector_all(".group", f"groups => groups.map({faces})"))

    @property
    def hand(self):
        return sorted(self.tiles("#rack .tile, #finish .tile"))

    @property
    def labels(self):
        return self.texts(".label")

    def _middle(self, selector):
        box = self.page.locator(selector).last.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_rack(tile):
    return f"#rack .tile[data-tile='{tile}']"


def in_box(tile):
    return f"#box .tile[data-tile='{tile}']"


def as_shown(sentence):
    """A chip's text is its number, since its suit is a picture."""
    return re.sub(r"\b(\d+|[AJQK])[SHDC]\b", r"\1", sentence)


def tiles_of(rack):
    return rack.replace("/", "").split()
