import pytest

from gangwar.disk.cache import cache_folder
from gangwar.form import runtime


@pytest.fixture(scope="session", autouse=True)
def _cache_of_its_own(tmp_path_factory):
    """No test reads or writes the user's checkpoints. The form's runtime is shared, being large."""
    own, fetched = tmp_path_factory.mktemp("cache"), cache_folder() / runtime.FOLDER
    fetched.mkdir(parents=True, exist_ok=True)
    (own / runtime.FOLDER).symlink_to(fetched, target_is_directory=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GANGWAR_CACHE", str(own))
        yield
