"""Reads a screen of the gallery as a screen reader does, presses keys, and prints what it hears.

Run it under dbus-run-session, with the path of the gallery, a screen, the name of one of its cells, and keys.
"""
import subprocess
import sys

import pyatspi
from gi.repository import GLib

program, screen, known_name, *keys = sys.argv[1:]


def describe(row) -> str:
    attributes = dict(pair.split(":", 1) for pair in row.getAttributes())
    place = f"{attributes['posinset']} of {attributes['setsize']}" if "posinset" in attributes else row.description
    states = [pyatspi.STATE_SELECTED, pyatspi.STATE_EXPANDABLE, pyatspi.STATE_EXPANDED]
    names = [pyatspi.stateToString(state) for state in states if row.getState().contains(state)]
    return ", ".join([row.parent.getRoleName(), row.name.strip(), place] + names)


def find_list():
    for app in pyatspi.Registry.getDesktop(0):
        row = app and pyatspi.findDescendant(app, lambda node: node and node.name.strip() == known_name)
        if row:
            return row.parent


def hear(event) -> None:
    if event.detail1 and event.source.getRole() in (pyatspi.ROLE_LIST_ITEM, pyatspi.ROLE_TABLE_CELL):
        focused.append(event.source)


def step() -> bool:
    """Says what the last key has led to, and presses the next."""
    global has_clicked
    if not has_clicked:
        if find_list():
            # Without a window manager the keys go where the pointer is. A click gives the list the focus.
            subprocess.run("xdotool mousemove 500 300 click 1".split(), check=True)
            has_clicked = True
        return True
    if not focused:
        return True
    focused[-1].clearCache()
    print(describe(focused[-1]), flush=True)
    focused.clear()
    if not keys:
        pyatspi.Registry.stop()
        return False
    subprocess.run(["xdotool", "key", keys.pop(0)], check=True)
    return True


focused: list = []
has_clicked = False
pyatspi.Registry.registerEventListener(hear, "object:state-changed:focused")
gallery = subprocess.Popen([program, screen])
try:
    GLib.timeout_add(400, step)
    GLib.timeout_add_seconds(25, pyatspi.Registry.stop)
    pyatspi.Registry.start()
finally:
    gallery.kill()
