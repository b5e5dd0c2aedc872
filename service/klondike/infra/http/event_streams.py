"""What every reply to a request for Server-Sent Events shares."""

from .call import Call
from .replies import Reply

MEDIA_TYPE = "text/event-stream"
HEADERS = [("X-Accel-Buffering", "no")]


def come_again(call: Call, seconds: int) -> Reply | None:
    """EventSource gives up for good on any status but 200. So one that is resuming is only told when to come again."""
    is_resuming = "HTTP_LAST_EVENT_ID" in call.environ
    return Reply(200, b"retry: %d\n\n" % (seconds * 1000), MEDIA_TYPE, HEADERS) if is_resuming else None
