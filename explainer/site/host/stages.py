"""The stages of an evening, as the host's page numbers them."""

from markupsafe import Markup

from explainer.ui.html import h

STAGES = ("invite", "setup", "teach", "play", "score")


def stage_number(stage: str) -> Markup:
    return h("span.stage-number", STAGES.index(stage) + 1, aria_hidden="true")
