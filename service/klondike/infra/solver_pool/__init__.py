"""The service's side of solving: solver processes, the queue to them, and the pool of winnable deals."""
