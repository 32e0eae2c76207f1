"""Failures whose cause lies some steps from the symptom. Each builds a world, and returns the subject."""

CASES = {}


def case(expected, *words):
    """`expected` is "CLASS KIND/NAME". The summary must hold `words`."""

    def register(build):
        CASES[build.__name__] = (build, expected, words)
        return build

    return register
