"""A course on game logic: exercises, their checkers, and grading.

The names below are for a student's notebook. They load on first use, because the process that
runs a student's code imports this package too, and must hold no checker.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from classroom.lab import check, hint, seat, task

__all__ = ["check", "hint", "seat", "task"]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from classroom import lab

    return getattr(lab, name)
