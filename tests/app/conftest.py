import pytest

from support.fake_browser import Browser


@pytest.fixture
def browser():
    return Browser()
