"""The text that a lesson's cells show, without what changes from one run to the next.

A cell's metadata says what changes. Under "search_course", `"measured_columns": 2` marks the last
two columns of its tables as times or sizes, and `"describes_computer": true` marks all its output.
"""

from html.parser import HTMLParser


class Rows(HTMLParser):
    """The text of some HTML: a list for each table row, and a string for any other text."""

    def __init__(self, html):
        super().__init__()
        self.items, self.in_row = [], False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag == "tr":
            self.items.append([])
            self.in_row = True
        elif tag in ("td", "th"):
            self.items[-1].append("")

    def handle_endtag(self, tag):
        if tag == "tr":
            self.in_row = False

    def handle_data(self, data):
        if not data.strip():
            return
        if self.in_row:
            self.items[-1][-1] += data
        else:
            self.items.append(data)


def steady_text(cell):
    marks = cell.metadata.get("search_course", {})
    if marks.get("describes_computer"):
        return []
    measured, shown = marks.get("measured_columns", 0), []
    for output in cell.get("outputs", []):
        data = output.get("data", {})
        if "text/html" in data:
            items = Rows(data["text/html"]).items
            shown += [i[: len(i) - measured] if isinstance(i, list) else i for i in items]
        else:
            shown.append(output.get("text") or data.get("text/markdown") or data.get("text/plain"))
    return shown
