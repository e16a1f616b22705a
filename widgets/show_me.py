"""Draws a rule's example: what is played, what the rules say, and the board before and after."""

from gamelib.outline import Rule
from gamelib.wording import SLOT, Speaker
from widgets.example import Example
from widgets.markup import Html, join, tag
from widgets.pieces import button, line
from widgets.scene import Scene

MOST_LINES = 7  # With more than this, the lines of other rules are folded away.


def show_me(rule: Rule, example: Example, lang: str) -> Html:
    """The example, with its buttons, to stand in a dialog."""
    say = example.game.speaker(lang)
    source = "real" if example.position is None else "made-up"
    whose = example.game.secrets and f"{say('lesson.seen-by', seat=example.seat)}."
    words = (
        tag("h2", rule.title(lang), tabindex=-1, autofocus=True),
        tag("p", rule.text(lang)),
        _components(rule, say) if rule.components else _story(rule, example, say),
        tag("p.aside", say(f"example.{source}"), " ", whose),
    )
    moments = _moments(example, say)
    switch = len(moments) > 1 and tag(
        "div.example-switch",
        (
            button(say(f"example.{name}"), data_show=name, aria_pressed=str(not n).lower())
            for n, name in enumerate(moments)
        ),
    )
    figures = (
        tag("figure", tag("figcaption", say(f"example.{name}")), board, data_moment=name)
        for name, board in moments.items()
    )
    play = say("example.replay" if example.scene.after.result else "example.play")
    buttons = (
        switch,
        tag("a.button.primary", play, href=f"play.html#example={rule.id}", data_play_on=True),
        button(say("lesson.close"), data_close=True),
    )
    return join(
        tag("div.example-body", tag("div.example-words", words), tag("div.moments", figures)),
        tag("div.example-bar", buttons),
    )


def _moments(example: Example, say: Speaker) -> dict[str, Html]:
    """The boards to show: one alone if nothing moves."""
    scene = example.scene
    if example.is_opening or not example.moves:
        still = Scene(scene.after, scene.after, scene.seats).boards(say)
        return {"opening" if example.is_opening else "unchanged": still}
    before = Scene(scene.before, scene.before, scene.seats)
    return {"before": before.boards(say), "after": scene.boards(say)}


def _story(rule: Rule, example: Example, say: Speaker) -> Html:
    """The moves, then each line that they bring. The rule's own lines stand out."""
    own = example.citing(rule.id)
    events, rest = example.events, []
    if example.is_opening or len(events) > MOST_LINES:
        rest = [each for each in events if each not in own]
        events = [each for each in events if each in own]
    asked = example.prompt if example.prompt in own and not set(own) & set(events) else None
    lines = [
        asked and _own(say.say(asked.cite)),
        example.decisions and _move(say("example.move"), *map(say.label, example.decisions)),
        *(_own(say.say(each.cite)) if each in own else line(each, say) for each in events),
    ]
    if example.attempt and example.refusal:
        lines.append(_move(say("example.tried"), say.label(example.attempt)))
        lines.append(_own(say.say(example.refusal.cite), "refused"))
    others = tag("ol.lines", (tag("li", line(each, say)) for each in rest))
    return join(
        tag("ol.lines", (tag("li", each) for each in lines if each)),
        rest and tag("details.example-rest", tag("summary", say("example.rest")), others),
    )


def _move(heading: str, *labels: str) -> Html:
    return tag("p.example-move", tag("span", heading), (tag("b", label) for label in labels))


def _own(sentence: str, cls: str = "") -> Html:
    return tag("p.applied", tag("strong", sentence), cls=cls)


def _components(rule: Rule, say: Speaker) -> Html:
    """Each list of things in the rule's text, laid out one by one."""
    slots = dict.fromkeys(slot[1] for slot in SLOT.finditer(say.words[f"rules.{rule.id}.text"]))
    lists = (say.figures[slot] for slot in slots if isinstance(say.figures[slot], tuple))
    return join(
        tag("ul.example-things", (tag("li", say.show(thing)) for thing in things))
        for things in lists
        if things and not isinstance(things[0], int)
    )
