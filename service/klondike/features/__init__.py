"""What the service offers. Each folder has one feature's routes, use cases and stored forms, and wires itself."""
