"""Writing to a client's socket."""

import socket


def send_whole(client: socket.socket, data: bytes) -> None:
    """As `sendall`. gevent's first asks the kernel for the size of its buffer, which a short write can do without."""
    if data and (sent := client.send(data)) < len(data):
        client.sendall(data[sent:])
