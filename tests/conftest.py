import gc
import signal
import threading
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

ROOT = Path(__file__).parent.parent

# Hundreds of rule sets stay loaded, and every full collection would walk them all.
gc.set_threshold(50_000, 20, 100)

# A run in the background starts with Ctrl-C ignored, and so would the programs that it starts.
if threading.current_thread() is threading.main_thread():
    signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis would mix in the constants of whichever of our modules are loaded. Reading those takes
# seconds, and the examples would then depend on the tests that ran before.
providers.is_local_module_file = lambda path: False

# Of two workers, the first takes the first half of the tests. If that half needs no compiled code,
# then only the second compiles it.
_IN_PYTHON_ALONE = {"kernel", "spec", "languages", "plugins", "variants", "words", "game"}


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.parent.name not in _IN_PYTHON_ALONE)


@pytest.fixture(scope="session")
def shared():
    """The reference data beside the checkout, which is not part of the project."""
    folder = ROOT.parent / "shared"
    if not (folder / "traces").is_dir():
        pytest.skip("there is no ../shared folder of reference data")
    return folder
