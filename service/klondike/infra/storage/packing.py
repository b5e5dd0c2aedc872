"""Commands packed by hiredis alone. redis-py first walks their arguments three times, to convert what needs none."""

from typing import Any

import hiredis


class _Packer:
    def pack(self, name: Any, *arguments: Any) -> list[bytes]:
        # A name may be several words, such as CLIENT SETINFO.
        return [hiredis.pack_command((*name.split(), *arguments))]


class DirectPacking:
    """Mixed into a connection class, since a Cluster's client would not pass the option on."""

    def __init__(self, **options: Any) -> None:
        super().__init__(command_packer=_Packer(), **options)  # type: ignore[call-arg]
