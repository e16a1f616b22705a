"""An IPython shell in this process that collects what a cell shows, in order, as a kernel does."""

import base64
import io
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any

from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from widgets.jupyter import Table
from widgets.language import language, use_language

Output = dict[str, Any]


class Sheet:
    """The outputs of a page's cells so far."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self.cells: list[list[Output]] = []
        self._named: dict[str, list[Output]] = {}
        self._clearing = False

    def write(self, text: str) -> None:
        """Add what was printed."""
        cell = self._cell()
        if cell and cell[-1]["output_type"] == "stream":
            cell[-1]["text"] += text
        elif text:
            cell.append({"output_type": "stream", "name": "stdout", "text": text})

    def show(
        self, data: Mapping[str, Any], metadata: Any, name: str = "", new: bool = True
    ) -> None:
        """Add what was displayed, and change whatever was displayed under the same name."""
        encoded = {
            kind: base64.b64encode(value).decode("ascii") if isinstance(value, bytes) else value
            for kind, value in data.items()
        }
        output = {"output_type": "display_data", "data": encoded, "metadata": metadata or {}}
        for earlier in self._named.get(name, ()):
            earlier.update(output)
        if new:
            self._cell().append(output)
        if new and name:
            self._named.setdefault(name, []).append(output)

    def clear(self, wait: bool) -> None:
        """Empty the cell: at once, or when it next shows something."""
        self._clearing = True
        if not wait:
            self._cell()

    def run(self, code: str) -> None:
        """Run a cell, which may neither fail nor warn."""
        self.cells.append([])
        self._clearing = False
        with redirect_stdout(_Printed()), redirect_stderr(io.StringIO()) as warned:
            result = self._shell.run_cell(code)
        if error := result.error_before_exec or result.error_in_exec:
            raise CellError(f"the cell failed: {type(error).__name__}: {error}") from error
        if warned.getvalue():
            raise CellError(f"the cell warned: {warned.getvalue().strip()}")

    def _cell(self) -> list[Output]:
        if self._clearing:
            self.cells[-1].clear()
            self._clearing = False
        return self.cells[-1]


class CellError(Exception):
    """A cell failed or warned."""


_sheets: list[Sheet] = []


@contextmanager
def fresh_sheet() -> Iterator[Sheet]:
    """A sheet for one page, whose cells begin with no names defined."""
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    # With a cache of outputs, each reset would collect the whole process's garbage.
    config = {"HistoryManager": {"enabled": False}, "InteractiveShell": {"cache_size": 0}}
    main = sys.modules["__main__"]  # The shell takes its place, and starting a process needs it.
    lang = language()  # A page chooses its own.
    if not isinstance(get_ipython(), _Shell):
        InteractiveShell.clear_instance()  # Anything that displays a value may have started one.
    try:
        shell: Any = _Shell.instance(
            config=Config(config), displayhook_class=_Result, display_pub_class=_Displayed
        )
        shell.display_formatter.mimebundle_formatter.for_type(Table, Table._published)
        _sheets[:] = [Sheet(shell)]
        shell.reset()
        sys.modules["__main__"] = shell.user_module
        yield _sheets[0]
    finally:
        sys.modules["__main__"] = main
        use_language(lang)


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        _sheets[0].write(text)
        return len(text)


class _Displayed(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *args: Any, **how: Any) -> None:
        name = (how.get("transient") or {}).get("display_id", "")
        _sheets[0].show(data, metadata, name, new=not how.get("update"))

    def clear_output(self, wait: bool = False) -> None:
        _sheets[0].clear(wait)


class _Result(DisplayHook):
    """Shows the value of a cell's last expression."""

    def quiet(self: Any) -> bool:
        return bool(self.semicolon_at_end_of_expression(self.exec_result.info.raw_cell))

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        _sheets[0].show(format_dict, md_dict)

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Shell(InteractiveShell):
    def enable_gui(self, gui: Any = None) -> None:
        """Figures are pictures here, so `%matplotlib inline` needs no event loop."""
