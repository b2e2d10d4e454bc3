"""Whether a page's text can be read: large enough, and inside the box that is drawn for it."""

MISFITS = """() => {
  const found = new Set(), page = document.querySelector("#site") ?? document.body;
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  const clear = "rgba(0, 0, 0, 0)", range = document.createRange();
  const frameOf = e => {
    const style = getComputedStyle(e);
    if (style.position === "absolute" && style.backgroundColor === clear) return null;
    if (style.overflowX !== "visible") return null;
    const drawn = style.backgroundColor !== clear || style.backgroundImage !== "none" || e.matches("a, button, td, th");
    return (drawn && style.display !== "inline") || e === document.body ? e : frameOf(e.parentElement);
  };
  while (walker.nextNode()) {
    const text = walker.currentNode, parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest(".sr-only")) continue;
    const say = fault => found.add(`${fault}: ${parent.closest("[class]")?.getAttribute("class")} “${text.data}”`);
    const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
    if (size < 11.95) say(`${size.toFixed(1)} px`);
    if (parent instanceof SVGElement) continue;
    range.selectNodeContents(text);
    const ink = range.getBoundingClientRect(), frame = frameOf(parent)?.getBoundingClientRect();
    if (frame && (ink.left < frame.left - 1 || ink.right > frame.right + 1)) say("spills");
    for (const number of text.data.matchAll(/[−+]?\\d+/g)) {
      range.setStart(text, number.index);
      range.setEnd(text, number.index + number[0].length);
      if (new Set([...range.getClientRects()].map(line => line.top)).size > 1) say("a number wraps");
    }
  }
  return [...found];
}"""


def misfits(phone):
    return phone.page.evaluate(MISFITS)


def set_font_size(phone, pixels):
    """As the browser's own setting does, so that media queries in em follow too."""
    session = phone.context.new_cdp_session(phone.page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    return phone
