"""A series as JSON."""

from typing import Any

from ..challenges.views import setup_view
from .stored import Series


def series_view(series: Series) -> dict[str, Any]:
    return {
        "name": series.id,
        "timezone": series.timezone,
        "opens_time": series.opens_time,
        "retired": series.retired,
        **setup_view(series.setup),
        "weekdays": series.weekdays,
    }
