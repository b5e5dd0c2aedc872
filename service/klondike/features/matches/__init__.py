"""Double Solitaire over HTTP."""
