"""Uses the page as a person does, and reads what it shows."""

from urllib.parse import urlencode

from tests.serving import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {"viewport": {"width": 320, "height": 700}, "has_touch": True, "is_mobile": True}


class Player:
    """Each action returns once the page has its answers."""

    def __init__(self, browser, port, device=DESKTOP):
        self.home = f"http://127.0.0.1:{port}/"
        self.page = browser.new_context(reduced_motion="reduce", **device).new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.crashes, self.requests = [], []
        self.page.on("pageerror", lambda error: self.crashes.append(error))
        self.page.on("request", lambda request: self.requests.append(request.url))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.context.close()
        assert self.crashes == []
        assert [url for url in self.requests if not url.startswith(self.home)] == []

    def settle(self):
        self.page.wait_for_selector("body[aria-busy=false]")

    def open(self, **fields):
        self.page.goto("about:blank")
        self.page.goto(f"{self.home}#{urlencode(fields)}")
        self.settle()

    def click(self, name):
        self.page.get_by_role("button", name=name).click()
        self.settle()

    def tap(self, selector):
        self.page.tap(selector)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def type(self, **fields):
        for name, text in fields.items():
            self.page.fill(f"input[name={name}]", text)
        self.press("Enter")

    def drag(self, source, target):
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

    def text(self, selector):
        return " ".join(self.page.inner_text(selector).split())

    def tiles(self, selector):
        return self.page.eval_on_selector_all(selector, "found => found.map(tile => tile.dataset.tile)")

    @property
    def rack(self):
        groups = range(self.page.locator(".group").count())
        return " / ".join(" ".join(self.tiles(f".group[data-group='{group}'] .tile")) for group in groups)

    @property
    def labels(self):
        return [" ".join(label.split()) for label in self.page.locator(".label").all_inner_texts()]

    def _middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_rack(tile):
    return f"#rack .tile[data-tile='{tile}']"


def in_box(tile):
    return f"#box .tile[data-tile='{tile}']"
