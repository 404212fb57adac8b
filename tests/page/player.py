"""Uses the page in Chromium as a person does, and reads what it shows."""

import json
import math
import re
import time
from urllib.parse import urlencode

from tests.support.serving import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}

SAVED_ROUND = "rummy-solver.round"
# Between two moves of a bot the page is idle, but it is not yet the player's turn.
SETTLED = "#page[aria-busy=false]:not([data-screen=play]:has(#turn[data-whose=other]):has(#error:empty))"
# The page takes a second press this soon and this near for a slip of the finger.
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PIXELS = 0.45, 30


def saved_round(seed, **more):
    game = {"rules": {}, "players": 2, "level": "LEVEL_CLUB", "seed": seed, "moves": []}
    return json.dumps(game | {"hand": {"groups": [], "finish": ""}} | more)


class Player:
    """Each action returns once the page has its answers."""

    def __init__(self, browser, home, device=DESKTOP, **options):
        self.home = home
        self.context = browser.new_context(**{"reduced_motion": "reduce"} | device | options)
        self.page = self.context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.crashes, self.requests, self._last_press = [], [], (-100, -100)
        self.page.on("pageerror", lambda error: self.crashes.append(error))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.crashes.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.context.close()
        assert self.crashes == []
        assert [url for url in self.requests if not url.removeprefix("blob:").startswith(self.home)] == []

    def go_offline(self):
        """Visit the static site once, and then lose the network."""
        self.visit()
        self.page.wait_for_selector("#offline")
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

    def resume(self, seed, **more):
        self.store(SAVED_ROUND, saved_round(seed, **more))
        self.visit("play")

    def store(self, key, text):
        self.page.goto(f"{self.home}icon.svg")
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])

    def button(self, name):
        within = self.page.locator("dialog[open]") if self.count("dialog[open]") else self.page
        # A pile's name goes on to say what it holds.
        return within.get_by_role("button", name=re.compile(rf"^{re.escape(name)}($|:| ?\d)"))

    def click(self, name):
        self.choose(self.button(name))

    def choose(self, target):
        """By a selector or a locator."""
        place = self.middle(target)
        if math.dist(place, self._last_press) < DOUBLE_TAP_PIXELS:
            time.sleep(DOUBLE_TAP_SECONDS)
        self._last_press = place
        self._locate(target).click()
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def drag(self, source, target):
        self.page.mouse.move(*self.middle(source))
        self.page.mouse.down()
        self.page.mouse.move(*self.middle(target), steps=4)
        self.page.mouse.up()
        self.settle()

    def swipe(self, start, end):
        """Slide a finger between two points, for which Playwright has no call of its own."""
        touch = self.page.context.new_cdp_session(self.page)
        for step in range(5):
            x, y = (first + (last - first) * step / 4 for first, last in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.page.wait_for_selector(".flying", state="detached")
        self.settle()

    def text(self, selector):
        return " ".join(self.page.inner_text(selector).split())

    def count(self, selector):
        return self.page.locator(selector).count()

    def tiles(self, selector):
        return self.page.eval_on_selector_all(selector, "found => found.map(tile => tile.dataset.tile)")

    def is_in_sight(self, selector):
        box, window = self.page.locator(selector).bounding_box(), self.page.viewport_size
        return box["y"] >= 0 and box["y"] + box["height"] <= window["height"] + 1

    def middle(self, target):
        self._locate(target).scroll_into_view_if_needed()
        box = self._locate(target).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _locate(self, target):
        return (self.page.locator(target) if isinstance(target, str) else target).last

    @property
    def screen(self):
        return self.page.get_attribute("#page", "data-screen")

    @property
    def error(self):
        return self.text("#error")

    @property
    def rack(self):
        faces = "group => [...group.querySelectorAll('.tile')].map(tile => tile.dataset.tile).join(' ')"
        return " / ".join(self.page.eval_on_selector_all(".group", f"groups => groups.map({faces})"))


def on_rack(tile):
    return f"#rack .tile[data-tile='{tile}']"


def in_box(tile):
    return f"#box .tile[data-tile='{tile}']"
