"""Writes the log of a program, from the calls that instrument.py has put into it.

The format is that of ../../sandbox/protocol.js. A call to JavaScript at each step would cost more than the step.
"""

from array import array
from collections import deque
from itertools import islice
from queue import Queue

from .values import CONTAINERS, PREVIEW_ITEMS, SCALARS, cell_fields, cell_texts, fields_of, is_of_numpy, members_of
from .values import listed, plain, preview, rows_of

STEP, PUSH, POP, SET, PRINT, OUTSIDE, TOUCH, COMPARE, GAIN, LOSE = range(10)
LINE, CALL, RETURN, END = range(4)
NOTHING = -1
NO_RESULT = object()
RECORD_LENGTH = 4
GRID_MARK, CELL_GAP, OF_CELLS = "\0", "\t", "[][]."
MOST_WATCHES = 200
FARTHEST = 2**31
MUTABLE = (list, deque, set, dict)
STEPS_PER_LOOK_AT_LIMITS = 1000


class Cut(BaseException):
    """No more steps can be kept."""


def is_table(value: tuple) -> bool:
    return len(value) > 2 and isinstance(value[0], (str, tuple, list)) and type(value[0]) is type(value[-1])


class Watch:
    """An object that can change. `texts` has its value under "", and each grid in it under ".name"."""

    def __init__(self, recorder: "Recorder", name: str, value: object) -> None:
        self.recorder, self.name, self.value = recorder, name, value
        # NumPy's arrays are looked at through a copy.
        self.array = value if is_of_numpy(value) else None
        self.version = -1
        self.copy: object = None
        # While these are kept, no other object can have one of their identities.
        self.kept: list = []
        self.rows: list = []
        self.row_texts: list[int] = []
        self.row_previews: dict[int, str] = {}
        self.texts: dict[str, int] = {}
        # If it is a grid of objects, a grid for each of their fields.
        self.of_cells: dict[str, Watch] = {}

    def refresh(self) -> dict[str, int]:
        if self.version == self.recorder.version:
            return self.texts
        self.version = self.recorder.version
        if self.array is not None:
            self.value = plain(self.array, self.recorder.side)
        # A grid that fits the window is compared whole, which is one quick call.
        if not (self.rows and self.value == self.rows):
            self.take_value()
        for name, watch in self.of_cells.items():
            watch.value = [[getattr(cell, name, None) for cell in row] for row in self.rows]
            self.texts[OF_CELLS + name] = watch.refresh()[""]
        return self.texts

    def take_value(self) -> None:
        value = self.value
        if rows := rows_of(value, *self.recorder.watched):
            if rows != self.rows:
                self.take_rows(rows)
            return
        fields = fields_of(value)
        if fields is not None or isinstance(value, dict):
            self.take_fields(value if fields is None else fields)
        elif (copy := (len(value), [*islice(value, PREVIEW_ITEMS)])) != self.copy or self.rows:
            self.copy, self.rows, self.of_cells = copy, [], {}
            self.take_text(preview(self.value))

    def take_text(self, text: str) -> None:
        self.texts = {"": self.recorder.intern(text)}
        self.recorder.follow_members(self.name, self.value)

    def take_rows(self, rows: list) -> None:
        before, texts = self.rows, self.row_texts
        del texts[len(rows) :]
        for at, row in enumerate(rows):
            if at >= len(before) or row != before[at]:
                texts[at : at + 1] = [self.recorder.intern(CELL_GAP.join(cell_texts(row)))]
                self.row_previews.pop(at, None)
        self.rows = rows
        for name in cell_fields(rows):
            self.of_cells.setdefault(name, Watch(self.recorder, self.name + OF_CELLS + name, None))
        self.take_text(GRID_MARK + " ".join(map(str, self.row_texts)) + GRID_MARK + self.preview_of_grid())

    def preview_of_grid(self) -> str:
        """A search changes a cell at a time, so most rows read as they did."""
        if type(self.value) is not list or len(self.value) != len(self.rows):
            return preview(self.value)
        return f"[{listed(range(len(self.rows)), len(self.rows), self.preview_of_row)}]"

    def preview_of_row(self, at: int) -> str:
        text = self.row_previews.get(at) or preview(self.value[at], 1)
        # Any other cell could change while its row still compares equal.
        if at not in self.row_previews and {*map(type, self.rows[at])} <= {*SCALARS, str}:
            self.row_previews[at] = text
        return text

    def take_fields(self, fields: dict) -> None:
        # The program's own `__eq__` may fail on what it was not meant for, so values are told apart by identity.
        copy = [*map(id, islice(fields.values(), self.recorder.limits["members"]))], len(fields)
        if copy != self.copy:
            self.copy, self.kept = copy, [*islice(fields.values(), self.recorder.limits["members"])]
            self.take_text(preview(self.value))
        for name, part in islice(fields.items(), 3 * PREVIEW_ITEMS):
            is_watched = isinstance(part, MUTABLE) and (fields is not self.value or type(part) is list)
            if type(name) is str and (is_watched or is_of_numpy(part) and part.ndim > 0):
                watch = self.recorder.watch(name, part)
                texts = watch.refresh()
                if watch.rows:
                    self.texts.update({f".{name}{suffix}": text for suffix, text in texts.items()})


class Call:
    """One call of the program, as it knows it. `step` and `bind` run a million times, so they call little else."""

    __slots__ = ("recorder", "name", "depth", "line", "version", "logged", "watches")

    def __init__(self, recorder: "Recorder", name: str) -> None:
        self.recorder = recorder
        self.name = name
        self.line = 0
        self.version = recorder.version
        self.logged: dict[str, int] = {}
        self.watches: dict[str, Watch] = {}
        recorder.push(self)

    def enter(self, name: str) -> "Call":
        return Call(self.recorder, name)

    def begin(self, line: int) -> None:
        self.step(line, CALL)

    def step(self, line: int, kind: int = LINE, result: int = NOTHING) -> None:
        recorder = self.recorder
        if recorder.top is not self:
            recorder.resume(self)
        self.line = line
        if not recorder.steps_allowed:
            recorder.allow_more_steps()
        recorder.steps_allowed -= 1
        recorder.records += (STEP, kind, line, result)

    def leave(self, line: int, result: object = NO_RESULT) -> object:
        recorder = self.recorder
        if result is NO_RESULT:
            result, text = None, NOTHING
        else:
            text = recorder.intern(repr(result) if type(result) is bool else preview(result))
        self.step(line or self.line, RETURN, text)
        recorder.pop()
        if recorder.version != self.version:
            recorder.top.refresh()
        return result

    def bind(self, name: str, value: object) -> None:
        recorder = self.recorder
        if type(value) is not int or name in self.watches or self.depth < 0:
            return self.bind_any(name, value)
        text = recorder.numbers.get(value) or recorder.number(value)
        if self.logged.get(name) != text:
            self.logged[name] = text
            recorder.records += (SET, self.depth, recorder.texts.get(name) or recorder.intern(name), text)

    def bind_any(self, name: str, value: object) -> None:
        recorder, kind = self.recorder, type(value)
        before = self.watches.pop(name, None)
        if isinstance(value, Queue):
            value = value.queue
        if is_of_numpy(value) and value.ndim == 0:
            self.log(name, recorder.intern(preview(value)))
        elif kind in SCALARS or kind is str or kind is tuple and len(value) < 5 and not is_table(value):
            self.log(name, recorder.intern(preview(value)))
        elif isinstance(value, CONTAINERS) or is_of_numpy(value) or fields_of(value) is not None:
            # `+=` binds a name to the list that it has just changed.
            if before and before.value is value:
                recorder.version += 1
            watch = self.watches[name] = recorder.watch(name, value)
            for suffix, text in watch.refresh().items():
                self.log(name + suffix, text)

    def look(self) -> None:
        """Follows a statement that may have changed an object."""
        recorder = self.recorder
        recorder.version += 1
        for call in recorder.anchors.values():
            if call is not self:
                call.refresh()
        self.refresh()

    def refresh(self) -> None:
        for name, watch in self.watches.items():
            for suffix, text in watch.refresh().items():
                self.log(name + suffix, text)

    def log(self, name: str, text: int) -> None:
        if self.logged.get(name) != text:
            self.logged[name] = text
            if self.depth >= 0:
                self.recorder.set(self.depth, name, text)

    def index(self, name: str, grid: object, row: object, col: object) -> object:
        recorder = self.recorder
        if type(row) is not int or type(col) is not int:
            row, col = plain(row), plain(col)
        if type(row) is not int or type(col) is not int or not -FARTHEST < row < FARTHEST > col > -FARTHEST:
            return grid
        if recorder.touches_left:
            recorder.touches_left -= 1
            recorder.records += (TOUCH, recorder.texts.get(name) or recorder.intern(name), row, col)
        try:
            if type(grid) is list and (row < 0 or col < 0 or row >= len(grid) or col >= len(grid[row])):
                recorder.note_outside(name, row, col)
        except TypeError:
            # The program is about to fail on it itself.
            pass
        return grid

    def index_at_once(self, name: str, grid: object, row: object, col: object) -> object:
        """Of `grid[row, col]`, which may also be a dictionary."""
        return self.index(name, grid, row, col) if is_of_numpy(grid) else grid

    def compare(self, place: int, left: object, right: object, is_equal: bool) -> object:
        recorder = self.recorder
        count = recorder.comparisons.get(place, 0)
        if count < recorder.limits["comparisons"]:
            recorder.comparisons[place] = count + 1
            recorder.records += (COMPARE, place, recorder.intern(preview(left)), recorder.intern(preview(right)))
        return left == right if is_equal else left != right


class Recorder:
    def __init__(self, watched: dict, limits: dict) -> None:
        self.watched = watched["height"], watched["width"], watched["side"], watched["area"]
        self.side = watched["side"]
        self.limits = limits
        self.steps_left = limits["steps"]
        self.steps_allowed = 0
        self.is_cut = False
        # Adding to a list is quicker than adding to an array, so records wait in one for a while.
        self.records: list[int] = []
        self.log = array("i")
        self.texts: dict[str, int] = {}
        self.numbers: dict[int, int] = {}
        self.characters = self.printed = 0
        # It rises whenever an object may have changed.
        self.version = 0
        self.watches: dict[int, Watch] = {}
        self.overrun: set[str] = set()
        self.touches_left = limits["touches"]
        self.comparisons: dict[int, int] = {}
        # What the last collection of each name held, with the text of each item.
        self.members: dict[str, dict[object, tuple[object, int]]] = {}
        self.stack: list[Call] = []
        # The outermost call of each function. These hold the globals and whatever closures share.
        self.anchors: dict[str, Call] = {}
        self.globals = Call(self, "")

    def intern(self, text: str) -> int:
        index = self.texts.get(text)
        if index is None:
            index = self.texts[text] = len(self.texts)
            self.characters += len(text)
        return index

    def pack_records(self) -> None:
        # An interrupt comes only at a call, and so cannot leave a record in both.
        waiting = self.records[:]
        del self.records[:]
        self.log.fromlist(waiting)

    def allow_more_steps(self) -> None:
        limits = self.limits
        self.pack_records()
        self.is_cut = (
            self.is_cut
            or self.steps_left == 0
            or len(self.stack) > limits["depth"]
            or len(self.log) > limits["records"] * RECORD_LENGTH
            or self.characters > limits["characters"]
        )
        if self.is_cut:
            raise Cut
        self.steps_allowed = min(self.steps_left, STEPS_PER_LOOK_AT_LIMITS)
        self.steps_left -= self.steps_allowed

    def number(self, value: int) -> int:
        index = self.numbers[value] = self.intern(preview(value))
        return index

    def watch(self, name: str, value: object) -> Watch:
        watch = self.watches.get(id(value))
        if watch is None:
            if len(self.watches) > MOST_WATCHES:
                self.watches.clear()
            watch = self.watches[id(value)] = Watch(self, name, value)
        return watch

    def follow_members(self, name: str, value: object) -> None:
        now = members_of(value, self.limits["members"])
        if now is None:
            return
        held = self.members.setdefault(name, {})
        for key in held.keys() - now.keys():
            self.records += (LOSE, self.intern(name), held.pop(key)[1], 0)
        for key in now.keys() - held.keys():
            item = now[key]
            text = f"{preview(item[0])}: {preview(item[1], 0)}" if isinstance(value, dict) else preview(item)
            held[key] = item, self.intern(text)
            self.records += (GAIN, self.intern(name), held[key][1], 0)

    def set(self, depth: int, name: str, text: int) -> None:
        self.records += (SET, depth, self.intern(name), text)

    def push(self, call: Call) -> None:
        call.depth = len(self.stack)
        self.records += (PUSH, self.texts.get(call.name) or self.intern(call.name), 0, 0)
        self.stack.append(call)
        self.top = call
        self.anchors.setdefault(call.name, call)

    def pop(self) -> None:
        call = self.stack.pop()
        call.depth = -1
        self.top = self.stack[-1]
        if self.anchors[call.name] is call:
            del self.anchors[call.name]
        self.records += (POP, 0, 0, 0)

    def resume(self, call: Call) -> None:
        """An exception leaves calls that never returned, and a generator comes back after it has left."""
        if call.depth < 0:
            self.push(call)
            for name, text in call.logged.items():
                self.set(call.depth, name, text)
        while self.top is not call:
            self.pop()

    def note_print(self, length: int) -> None:
        self.printed += length
        self.records += (PRINT, self.printed, 0, 0)

    def note_outside(self, name: str, row: int, col: int) -> None:
        if name not in self.overrun:
            self.overrun.add(name)
            self.records += (OUTSIDE, self.intern(name), row, col)

    def finish(self, has_finished: bool) -> tuple[array, list[str]]:
        """A program that failed ends where it was, and one that finished ends with only its globals."""
        while has_finished and len(self.stack) > 1:
            self.pop()
        self.records += (STEP, END, 0 if has_finished else self.top.line, NOTHING)
        self.pack_records()
        return self.log, list(self.texts)
