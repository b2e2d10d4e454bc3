"""Pages without a browser."""

from html.parser import HTMLParser

from explainer.site.router import show, visit_to


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(str(html))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data + " "

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.tags if attribute in attributes]

    def has_class(self, name):
        return any(name in classes.split() for classes in self.values("class"))

    @property
    def preview(self):
        return {a["property"]: a["content"] for tag, a in self.tags if tag == "meta" and "property" in a}


def drawn(url, **more):
    return Parsed(show(visit_to(url, **more)).html)
