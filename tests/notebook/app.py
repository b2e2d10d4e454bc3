"""The whole notebook under Streamlit's AppTest."""

import json
import re

from streamlit.testing.v1 import AppTest

from tests.support.pages import Parsed


def _script():
    from explainer.notebook.frame import notebook

    notebook()


def ran(widget):
    app = widget.run()
    assert not app.exception, app.exception[0].message
    return app


def opened(stored=None, **params):
    app = AppTest.from_function(_script, default_timeout=60)
    app.session_state["stored"] = dict(stored or {})
    app.query_params.update({"lang": "en"} | params)
    return ran(app)


def address_of(app):
    return {name: value[0] if isinstance(value, list) else value for name, value in app.query_params.items()}


def html_of(app):
    return " ".join(element.proto.body for element in app.main.get("html"))


def text_of(app):
    """All the words outside the table and the sidebar."""
    messages = (*app.main.markdown, *app.main.caption, *app.warning, *app.error, *app.info)
    return " ".join([Parsed(html_of(app)).text, *(re.sub(r"\\(.)|\u2060", r"\1", one.value) for one in messages)])


def table_of(app):
    return next(c.proto.json for c in app.get("bidi_component") if c.proto.component_name.endswith("_table"))


def lit_phase(app):
    return re.search(r"(\w+) \[[^\]]*class=lit", app.get("graphviz_chart")[0].proto.spec)[1]


def edit_grid(app, number, edits):
    """AppTest has no call for a data editor, so this sends what the grid would."""
    states = app._tree.get_widget_states()
    sent = {"edited_rows": edits, "added_rows": [], "deleted_rows": []}
    states.widgets.add(id=app.dataframe[number].proto.id, string_value=json.dumps(sent))
    assert not app._run(states).exception
    return app
