"""The script and the style sheet that every widget shares."""

from pathlib import Path

_HERE = Path(__file__).parent
SCRIPT = _HERE / "static" / "widget.js"


def style_sheet() -> str:
    """The widgets' styles, followed by each board's."""
    files = [*sorted(_HERE.glob("static/*.css")), *sorted(_HERE.glob("boards/**/*.css"))]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)
