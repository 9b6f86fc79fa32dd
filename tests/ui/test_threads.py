"""Work beside the window's thread."""

import gc
import threading

from PySide6.QtCore import QObject

from ui.threads import Job


def test_garbage_is_collected_during_a_job_but_only_on_the_windows_thread(qtbot):
    freed_on, done, owner = [], [], QObject()

    class Garbage:
        def __init__(self):
            self.cycle = self

        def __del__(self):
            freed_on.append(threading.current_thread())

    def work(_):
        while not freed_on:
            for _ in range(2000):
                Garbage()

    Job(owner, work, done.append)
    qtbot.waitUntil(lambda: bool(done))
    assert set(freed_on) == {threading.main_thread()}
    qtbot.waitUntil(gc.isenabled)
