"""The embeddable board and the front page. Both use only the public API, and are static but for their previews."""
