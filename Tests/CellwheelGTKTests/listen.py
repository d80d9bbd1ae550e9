"""Reads a screen of the gallery as a screen reader does, presses keys, and prints what it hears.

Run it under dbus-run-session, with the path of the gallery, a screen, the name of one of its cells, and keys.
In place of a key, "wheel" scrolls, and prints every row that it finds during the scroll and after it.
"""
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

program, screen, known_name, *keys = sys.argv[1:]
CELLS = (pyatspi.ROLE_LIST_ITEM, pyatspi.ROLE_TABLE_CELL)


def describe(cell) -> str:
    cell.clearCache()
    attributes = dict(pair.split(":", 1) for pair in cell.getAttributes())
    place = f"{attributes['posinset']}/{attributes['setsize']}" if "posinset" in attributes else cell.description
    states = [pyatspi.STATE_SELECTED, pyatspi.STATE_EXPANDABLE, pyatspi.STATE_EXPANDED]
    names = [pyatspi.stateToString(state) for state in states if cell.getState().contains(state)]
    return ", ".join([cell.getRoleName(), cell.name.strip(), place] + names if cell.getRole() in CELLS else ["editor", place])


def find_cell():
    for app in pyatspi.Registry.getDesktop(0):
        cell = app and pyatspi.findDescendant(app, lambda node: node and node.name.strip() == known_name)
        if cell:
            return cell


def read_rows(when: str) -> None:
    container.clearCache()
    for row in container:
        if row:
            print(f"{when}: {describe(row)}", flush=True)


def scroll() -> None:
    for _ in range(4):
        subprocess.run("xdotool click --repeat 3 --delay 10 5".split(), check=True)
        read_rows("during")
    time.sleep(1)
    read_rows("after")


def hear(event) -> None:
    if event.detail1 and event.source.getRole() in CELLS + (pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY):
        focused.append(event.source)


def step() -> bool:
    """Says what the last key has led to, and presses the next."""
    global container
    if container is None:
        cell = find_cell()
        if cell:
            container = cell.parent
            # Without a window manager the keys go where the pointer is. A click gives the list the focus.
            subprocess.run("xdotool mousemove 500 300 click 1".split(), check=True)
        return True
    if not focused:
        return True
    print(f"focus: {describe(focused[-1])}", flush=True)
    focused.clear()
    if keys == ["wheel"]:
        scroll()
    elif keys:
        subprocess.run(["xdotool", "key", keys.pop(0)], check=True)
        return True
    pyatspi.Registry.stop()
    return False


focused: list = []
container = None
pyatspi.Registry.registerEventListener(hear, "object:state-changed:focused")
gallery = subprocess.Popen([program, screen])
try:
    GLib.timeout_add(400, step)
    GLib.timeout_add_seconds(40, pyatspi.Registry.stop)
    pyatspi.Registry.start()
finally:
    gallery.kill()
