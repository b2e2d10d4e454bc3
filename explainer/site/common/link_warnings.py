"""What any page says about the parts of its link that could not be read."""

import re

from explainer.catalog import parse_tonight
from explainer.site.common.box_choice import box_fault
from explainer.text.strings import LANGUAGES
from explainer.ui.page import Visit


def known_language(tag: str) -> str | None:
    """From a link's `lang`, or from one entry of Accept-Language."""
    primary = re.split("[^a-z]", tag.strip().lower())[0]
    return primary if primary in LANGUAGES else None


def link_warnings(visit: Visit) -> list[str]:
    faults = {
        "lang": "lang" in visit.params and not known_language(visit.params["lang"]),
        "tonight": "tonight" in visit.params and not parse_tonight(visit.params["tonight"]),
        "too_long": "too_long" in visit.params,
        "cut_short": "cut_short" in visit.params,
    }
    box = [visit.t(f"box.broken.{cause}")] if (cause := box_fault(visit)) else []
    if any(in_use.replaced_link for in_use in visit.boxes.values()):
        box.append(visit.t("box.replaced"))
    return [visit.t(f"ui.unknown.{name}") for name, found in faults.items() if found] + box
