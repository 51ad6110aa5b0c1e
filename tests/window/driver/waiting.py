"""Waits for a state, never for a time."""
import os
import time

# Only a failing test waits this long, so it can suit a busy machine.
PATIENCE = float(os.environ.get('DAMIER_PATIENCE', 60))


def until(condition, what='the condition', seconds=PATIENCE):
    """Returns the first true value of condition()."""
    deadline = time.monotonic() + seconds
    pause = 0.01
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f'never saw {what}')
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)
    return value
