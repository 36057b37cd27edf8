import asyncio
import gc
import weakref

from tests.loops import run_apart
from tuckbox.server.gc_schedule import collect_now_and_then


class Knot:
    def __init__(self):
        self.itself = self


def test_old_garbage_waits_through_steady_work_and_goes_at_the_next_look():
    async def watch():
        collecting = asyncio.create_task(collect_now_and_then(pause=0.01))
        await asyncio.sleep(0)
        knot, freed = Knot(), asyncio.Event()
        weakref.finalize(knot, freed.set)
        gc.collect()
        del knot
        for _ in range(20):
            kept = [[] for _ in range(100_000)]
        assert not freed.is_set()
        await asyncio.wait_for(freed.wait(), 30)
        del kept
        collecting.cancel()

    usual = gc.get_threshold()
    run_apart(watch())
    assert gc.get_threshold() == usual
