"""What a person does on the page."""

from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def on_screen(page, svg, x, y):
    point = page.locator(svg).evaluate(
        "(svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON()", [x, y]
    )
    return point["x"], point["y"]


def click(page, at, pane="reading"):
    page.mouse.click(*on_screen(page, f"#{pane}", at[1] * 40, at[0] * 40))


def drag(page, svg, *points):
    first, *others = (on_screen(page, svg, *point) for point in points)
    page.mouse.move(*first)
    page.mouse.down()
    for point in others:
        page.mouse.move(*point)
    page.mouse.up()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def wait_for_answers(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def expect_verdict(page, status):
    expect(page.locator("#verdict")).to_have_attribute("data-status", status)


def expect_toast(page, words):
    expect(page.locator("#toast")).to_contain_text(words)
