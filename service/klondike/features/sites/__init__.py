"""Sites: each a world of its own under `/sites/{name}`, with its settings and keys."""
