"""Asks the player at the keyboard."""

import sys
from contextlib import suppress

with suppress(ImportError):
    import readline  # noqa: F401  # Gives `input` line editing and a history.


class Quit(Exception):
    """The player has left: by typing `quit` or `exit`, with Ctrl-D, or because the input ended."""


def ask(prompt: str) -> list[str]:
    """The words of the next line."""
    try:
        words = input(prompt).split()
    except EOFError:
        print()
        raise Quit from None
    except UnicodeDecodeError:
        return []
    if not sys.stdin.isatty():
        print()  # No terminal echoed the end of the line.
    if [word.lower() for word in words] in (["quit"], ["exit"]):
        raise Quit
    return words


def confirm(question: str, *, default: bool) -> bool:
    answers = {"": default, "y": True, "yes": True, "n": False, "no": False}
    while (answer := " ".join(ask(f"{question} [{'Y/n' if default else 'y/N'}] ")).lower()) not in answers:
        print("Type y or n.")
    return answers[answer]
