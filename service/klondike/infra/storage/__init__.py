"""Redis: connections to each kind of deployment, and records that change atomically."""
