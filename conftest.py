"""How nbval checks the notebooks in book/."""

import pytest

from widgets.presenter import DATA


def pytest_collectstart(collector):
    """Compare what each widget says as text, and not how it is drawn."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", DATA)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A notebook's cells must run in one worker, in order."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))
