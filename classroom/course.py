"""Finds the lessons, the exercises and the quizzes."""

import difflib
import importlib
from functools import cache
from pathlib import Path

import gamelib
from classroom.exercise import Exercise
from classroom.quiz import quiz
from classroom.words import problem
from gamelib import seeds
from gamelib.notation import fold
from gamelib.wording import quoted


@cache
def lessons() -> dict[str, list[str]]:
    """The names of each lesson's exercises, in teaching order."""
    return seeds.read(Path(__file__).with_name("course.toml"))


def exercises() -> list[str]:
    """The names of the exercises, in teaching order."""
    return [name for names in lessons().values() for name in names]


def quizzes() -> list[str]:
    """The names of the quizzes."""
    return [f"quiz-{game}" for game in gamelib.names()]


def exercise(name: str) -> Exercise:
    """The exercise or quiz with this name."""
    folded = fold(str(name)).replace("_", "-")
    if folded in quizzes():
        return quiz(folded.removeprefix("quiz-"))
    if folded not in exercises():
        nearest = difflib.get_close_matches(folded[:40], exercises() + quizzes(), cutoff=0)
        raise problem("exercise", given=quoted(name), nearest=tuple(map(quoted, nearest)))
    module = importlib.import_module(f"classroom.exercises.{folded.replace('-', '_')}")
    found: Exercise = module.EXERCISE
    return found
