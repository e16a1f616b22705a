import pytest

pytest.register_assert_rewrite("tests.suite", "tests.browser.looking", "tests.browser.playing")
