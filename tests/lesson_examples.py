"""`python -m tests.lesson_examples` finds the step of the course that shows each rule, and writes the table down."""

from collections import defaultdict

import tomli_w

from ethyria_nb.study.lessons.course import course
from ethyria_nb.study.lessons.reading import read_lesson
from ethyria_nb.study.search.examples import STEPS_FILE

HEADER = """\
# For each variant and rule, the lesson and the step that show the rule. Finding them means playing the whole course,
# which a question cannot wait for. `python -m tests.lesson_examples` writes this file.

"""


def table():
    """The best step is one in which a learner can miss the rule, and then the one that is about the fewest others."""
    steps = defaultdict(lambda: defaultdict(list))
    for name, path in course().items():
        for step in read_lesson(path, None).steps:
            missed = {mistake.rule for mistake in step.mistakes if mistake.rule}
            rules = missed | set(step.rules())
            for rule in sorted(rules):
                steps[step.start.variant][rule].append(((rule not in missed, len(rules)), f"{name} {step.id}"))
    return {variant: {rule: min(rules[rule])[1] for rule in sorted(rules)} for variant, rules in steps.items()}


if __name__ == "__main__":
    STEPS_FILE.write_text(HEADER + tomli_w.dumps(table()), encoding="utf-8", newline="\n")
