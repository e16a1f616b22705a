"""Draws a sitting. All that it shows of the game comes from the view and log of one seat."""

from collections.abc import Hashable, Mapping
from typing import Any

from gamelib.messages import Message
from gamelib.wording import Cite
from widgets import boards
from widgets.markup import Html, join, tag
from widgets.pen import Pen
from widgets.pieces import button, line
from widgets.table import settings
from widgets.table.sitting import Sitting

_LOG_STEPS = 20  # How far, at least, back the log goes until the reader asks for all of it.


def screen(table: Sitting, before: Mapping[Hashable, Any] | None = None) -> tuple[Html, Pen]:
    """The table as the person at the screen may see it, and the pen that drew its board."""
    match = table.match
    live = table.viewer is not None and not table.replay
    pen = Pen(table.say, live, table.legal, table.picked, table.hint, before=before)
    if table.panel == "settings":
        return join(settings.form(match.game, table.draft, table.lang), _notice(table)), pen
    if table.panel == "share":
        return join(_share(table), _notice(table)), pen
    board = boards.draw(match.game.name, match.view(table.viewer), pen)
    side = tag("div.side", _dock(table, pen), _tools(table), _log(table))
    return tag("div.playing", board, side), pen


def spoken(table: Sitting, since: int) -> str:
    """What a screen reader is told after a tap."""
    if table.notice is not None:
        return _words(table, table.notice)
    news = [*table.match.log(table.viewer, since), table.match.prompt()]
    return "" if table.panel else " ".join(_words(table, message) for message in news)


def _dock(table: Sitting, pen: Pen) -> Html:
    """What just happened and what to do now. On a phone it stays in sight."""
    say, match = table.say, table.match
    recent = [tag("li", _words(table, event)) for event in match.log(table.viewer, _since(table))]
    news = tag("ol.recent", recent, tabindex=0, aria_label=say("table.recent"), data_scroll=True)
    if table.consents is not None:
        return tag("div.dock.cover", _consent(table), data_dock=True)
    if match.result:
        asking = tag("div.result", line(match.result, say), data_result=True)
    elif table.covered:
        asking = tag("p.prompt", say("table.pass", seat=match.to_move))
    elif table.bot_is_due:
        asking = tag("p.prompt.aside", say("table.thinking", seat=match.to_move))
    else:
        prompt = _words(table, match.prompt())
        repeats = table.notice and prompt in _words(table, table.notice)
        asking = Html() if repeats else tag("p.prompt", prompt)
    buttons = tag("div.buttons", _buttons(table, pen))
    top = _notice(table) or (news if recent else None)
    return tag("div.dock", top, asking, buttons, cls=table.covered and "cover", data_dock=True)


def _buttons(table: Sitting, pen: Pen) -> list[Html]:
    say = table.say
    if table.replay:
        places = ("start", "back", "next", "end")
        return [button(say(f"table.replay.{to}"), data_do="replay", data_value=to) for to in places]
    if table.covered:
        label = say("table.uncover", seat=table.match.to_move)
        return [button(label, "primary", data_pick="", data_do="uncover")]
    if table.match.result:
        return [button(say("table.again"), "primary", data_do="settings")]
    return [
        button(say.label(move), ["primary", move == table.hint and "hinted"], data_move=move)
        for move in table.legal
        if move not in pen.offered
    ]


def _consent(table: Sitting) -> Html:
    say = table.say
    waiting = (seat for seat in table.seating.people if seat not in (table.consents or ()))
    agree = [button(say("table.agree", seat=n), data_do="agree", data_value=n) for n in waiting]
    buttons = tag("div.buttons", agree, button(say("table.disagree"), data_do="close"))
    return join(tag("p.prompt", say("table.consent")), buttons)


def _tools(table: Sitting) -> Html:
    say = table.say
    names = ["play-on"] if table.replay else ["undo", "hint"]
    names += ["settings", "share"]
    tools = (button(say(f"table.tools.{name}"), data_do=name) for name in names)
    changed = (
        f"{say(f'rules.{name}.title')}: {say(f'rules.{name}.readings.{reading}.title')}"
        for name, reading in table.match.setup.rulings
        if reading != table.match.game.rulings[name].readings[0]
    )
    notes = [*changed, say("example.kept")] if table.example else changed
    return tag("div.tools", tag("div.buttons", tools), (tag("p.aside", each) for each in notes))


def _log(table: Sitting) -> Html:
    say, match, since = table.say, table.match, _since(table)
    stretch = max(len(match.steps) // _LOG_STEPS - 1, 0)  # It moves in jumps, so most lines stay.
    first = 0 if table.whole_log else min(since, stretch * _LOG_STEPS)
    events, fresh = match.log(table.viewer, first), len(match.log(table.viewer, since))
    lines = (
        _log_line(table, event, fresh=n >= len(events) - fresh) for n, event in enumerate(events)
    )
    more = first > 0 and tag("li", button(say("table.whole-log"), data_do="whole-log"))
    return tag(
        "div.log", tag("h2", say("table.log")), tag("ol.lines", more, lines, data_scroll=True)
    )


def _log_line(table: Sitting, event: Message, fresh: bool) -> Html:
    if (event, fresh) not in table.worded:
        table.worded[event, fresh] = tag("li", line(event, table.say, fresh and "fresh"))
    return table.worded[event, fresh]


def _share(table: Sitting) -> Html:
    say, match = table.say, table.match
    close = button(say("table.share.close"), "primary", data_do="close")
    if table.example and match.made_up:
        buttons = tag("div.buttons", button(say("example.link"), data_do="link"), close)
        title = tag("h2", say("table.tools.share"))
        return tag("div.panel", title, tag("p", say("example.share")), buttons)
    tells = match.game.secrets and not match.result
    chooser = tag("input.unseen", type="file", accept=".json,application/json", data_open=True)
    return tag(
        "div.panel",
        tag("h2", say("table.tools.share")),
        tag("p", say("table.share.text")),
        not match.result and tag("p.notice", say(f"table.share.{'secrets' if tells else 'luck'}")),
        tag(
            "div.buttons",
            button(say("table.share.link"), "site-only", data_do="link"),
            button(say("table.share.file"), data_do="file"),
            tag("label.button", say("table.share.open"), chooser),
            close,
        ),
    )


def _notice(table: Sitting) -> Html | None:
    if isinstance(table.notice, Message):
        return tag("div.notice", line(table.notice, table.say, "refusal"), data_notice=True)
    return tag("p.notice", _words(table, table.notice), data_notice=True) if table.notice else None


def _words(table: Sitting, said: Message | Cite | str) -> str:
    if isinstance(said, str):
        return said
    return table.say.say(said.cite if isinstance(said, Message) else said)


def _since(table: Sitting) -> int:
    """Where the news begins: at the last move of the person at the screen, or of anyone."""
    seat = None if table.replay else table.viewer
    return table.match.last_decision(seat) or 0
