"""Solo games: dealing, playing, reading and replaying."""
