"""The WebSocket: a second door to the same routes, which holds no state that a new connection would lack."""
