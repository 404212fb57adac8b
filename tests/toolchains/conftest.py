import pytest
from playwright.sync_api import sync_playwright

from tests.toolchains.chromium import launch


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)
