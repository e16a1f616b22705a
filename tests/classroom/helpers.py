import importlib

from classroom import course, native


def answers(name):
    return importlib.import_module(f"classroom.exercises.{name.replace('-', '_')}.answers")


def model(name):
    return answers(name).MODEL


def wrong(name, mistake):
    old, new = answers(name).WRONG[mistake]
    assert old in model(name)
    return model(name).replace(old, new)


def check(name, code, seed=0, **how):
    return native.drive(course.exercise(name).check(code, seed), **how)
