"""What axe-core finds wrong with a page."""

from axe_playwright_python.sync_playwright import Axe

SERIOUS = ("serious", "critical")
RUN = """async within => (await axe.run(within, {resultTypes: ["violations"]})).violations
  .map(found => [found.impact, found.id, found.nodes[0].html])"""


def violations(phone, within="#site", impacts=("minor", "moderate", *SERIOUS)):
    """Each as the rule's name and the first element that breaks it."""
    if not phone.page.evaluate("'axe' in window"):
        phone.page.evaluate(Axe().axe_script)
    return [(rule, html) for impact, rule, html in phone.page.evaluate(RUN, within) if impact in impacts]
