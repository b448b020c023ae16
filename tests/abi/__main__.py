"""Refuses a change that would break a program that was written or built against a release."""

import argparse
import sys
from pathlib import Path

import names
import probe
import record
import rules

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
RECORD, NAMES = HERE / "released.abi", HERE / "released_names.txt"


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/check-abi", description=__doc__)
    parser.add_argument("--record", action="store_true", help="if nothing is broken, add what is new to the promise")
    options = parser.parse_args()

    present, present_names = probe.describe(ROOT / "include"), names.of_project(ROOT)
    breaks = list(rules.breaks(record.read(RECORD.read_text()), record.read(present)))
    breaks += [f"{name} is gone" for name in NAMES.read_text().splitlines() if name not in present_names]
    for each in breaks:
        print(f"error: {each}", file=sys.stderr)
    if breaks:
        print("docs/compatibility.md says how the API can grow without breaking.", file=sys.stderr)
        return 1
    if options.record:
        RECORD.write_text(present)
        NAMES.write_text("".join(f"{name}\n" for name in sorted(present_names)))
    print("Nothing that was released is broken.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
