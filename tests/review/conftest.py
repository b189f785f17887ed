"""Each module of browser tests has an `archive` of its own, which its tests share."""

import pytest

from tests.review.browsing import wait_for_answers
from tests.review.serving import chromium, reviewing


@pytest.fixture(scope="module")
def context():
    with chromium() as browser:
        yield browser.new_context(viewport={"width": 1400, "height": 800})


@pytest.fixture(scope="module")
def url(archive):
    with reviewing(archive.folder.root) as address:
        yield address


@pytest.fixture
def visit(context, url):
    """Opens what an address ends in. The page must raise no error and ask no other site for anything."""
    page, faults = context.new_page(), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))

    def opened(name):
        page.goto(f"{url}#{name}")
        wait_for_answers(page)
        return page

    yield opened
    page.close()
    assert not faults
