"""Memory does not grow with the number of pages."""

import gc
import weakref

from commands import line, saved

from hwrec.batch.job import Job


class Cycle:
    def __init__(self):
        self.itself = self


def test_what_a_page_leaves_behind_is_freed_before_the_next(tmp_path, request):
    left = weakref.WeakSet()

    def task(sample, y_is_up):
        left.add(Cycle())
        return len(left)

    path = saved(tmp_path / "pages.jsonl", *[line("\n".join(["THE FIRST ONE IS READ HERE"] * 4))] * 3)
    request.addfinalizer(gc.enable)
    gc.disable()
    assert list(Job(task, engine=None, y_axis="down").answer_input(str(path))) == [1, 1, 1]
