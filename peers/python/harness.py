"""The harness for Python ports; docs/peers.md says what every harness must do."""

from __future__ import annotations

import struct
import sys
from time import monotonic_ns

# A compiled program runs from the workload's directory, but its modules lie beside it.
sys.path.insert(0, sys.argv[0].rpartition("/")[0])
from port import Port
from settings import PARSE_SIZE

TYPE_CHECKING = False  # importing `typing` would add to every start-up
if TYPE_CHECKING:
    from typing import Callable

SINGLE_CALLS, QUIET_BATCHES, PATIENCE = 32, 2, 20
FULL_BATCH_NS = 500_000
GAIN = 1.05


def bits_of(value: int | float) -> int:
    if isinstance(value, float):
        return int.from_bytes(struct.pack("<d", value), "little")
    return value % 2**64


class Phase:
    """The calls of one kernel before or after the shift."""

    def __init__(self, kernel: Callable[[], int | float], reset: Callable[[], None] | None) -> None:
        self.kernel, self.reset = kernel, reset
        self.first: int | float | None = None
        self.lowest, self.highest = 2**64, 0
        self.batches: list[tuple[int, int, int]] = []
        self.best = (0, 0)  # elapsed_ns, calls
        self.settled = False

    def call(self, calls: int) -> None:
        kernel, first = self.kernel, self.first
        for _ in range(calls):
            value = kernel()
            if value != first:
                self.lowest = min(self.lowest, bits_of(value))
                self.highest = max(self.highest, bits_of(value))
                if first is None:
                    self.first = first = value

    def time_calls(self, calls: int) -> tuple[int, int, int]:
        first_start_ns = elapsed_ns = 0
        for _ in range(calls if self.reset else 1):
            if self.reset:
                self.reset()
            start_ns = monotonic_ns()
            self.call(1 if self.reset else calls)
            elapsed_ns += monotonic_ns() - start_ns
            first_start_ns = first_start_ns or start_ns
        return first_start_ns, elapsed_ns, calls

    def run_until_steady(self, steady_ns: int, limit_ns: int) -> Phase:
        start_ns = quiet_since_ns = monotonic_ns()
        calls, quiet_batches, age_ns = 1, 0, 0
        give_up_ns = PATIENCE * limit_ns
        while not self.settled and (len(self.batches) < SINGLE_CALLS or age_ns < give_up_ns):
            batch_start_ns, elapsed_ns, _ = batch = self.time_calls(calls)
            self.batches.append(batch)
            end_ns = monotonic_ns()
            age_ns = end_ns - start_ns
            quiet_batches += 1
            if not self.best[1] or elapsed_ns / calls * GAIN < self.best[0] / self.best[1]:
                self.best, quiet_since_ns, quiet_batches = (elapsed_ns, calls), end_ns, 0
            quiet_long_enough = end_ns - quiet_since_ns >= max(steady_ns, age_ns / 3)
            self.settled = quiet_batches >= QUIET_BATCHES and quiet_long_enough
            target_ns = max(min(age_ns / 4, FULL_BATCH_NS), age_ns / 256)
            if len(self.batches) >= SINGLE_CALLS and (end_ns - batch_start_ns) * 3 < target_ns * 2:
                calls *= 2
        return self

    def report(self) -> list[str]:
        lines = [f"checksum {bits_of(self.first or 0):016x}"]
        if self.lowest != self.highest:
            lines.append(f"drift {self.lowest:016x} {self.highest:016x}")
        lines += ["batch %d %d %d" % batch for batch in self.batches]
        return lines + ["settled"] * self.settled


class Empty:
    def run(self) -> int:
        return 0


def peak_rss_kb() -> int:
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM:"))


def main(mode: str, name: str, size: str, report_path: str, amount: str, limit: str = "0") -> None:
    setup_start_ns = monotonic_ns()
    port = Port(PARSE_SIZE(size))
    setup_ns = monotonic_ns() - setup_start_ns

    kernel, reset = getattr(port, name), getattr(port, "reset", None)
    phases, lines = [Phase(kernel, reset)], []
    if mode == "calls":
        phases[0].time_calls(int(amount))
    else:
        phases[0].run_until_steady(int(amount), int(limit))
        if hasattr(port, "shift"):
            port.shift()
            phases.append(Phase(kernel, reset).run_until_steady(int(amount), int(limit)))
        lines = [f"setup {setup_start_ns} {setup_ns}", f"rss {peak_rss_kb()}"]
        empty = Phase(Empty().run, reset and (lambda: None))
        lines.append("empty %d %d" % empty.run_until_steady(int(amount) // 8, int(limit)).best)
    with open(report_path, "a") as report:
        print(*(line for phase in phases for line in phase.report()), *lines, sep="\n", file=report)


main(*sys.argv[1:])
