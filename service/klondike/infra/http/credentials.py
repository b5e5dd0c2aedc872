"""What routes commonly declare as their `credentials`. Any one of a route's will do, and None admits anyone."""

from ..core.callers import ADMIN_KEY, GAME_TOKEN, PLAYER_TOKEN, STREAM_TOKEN, WATCH_TOKEN

PUBLIC = ()  # a token that is sent is not even read
PLAYER = (PLAYER_TOKEN,)
ORGANISER = (ADMIN_KEY,)
ANYONE = (None, PLAYER_TOKEN, ADMIN_KEY)
# For a route whose path names a game or a match, which must know the token or belong to the player.
ITS_PLAYERS = (GAME_TOKEN, PLAYER_TOKEN)
ITS_READERS = (GAME_TOKEN, WATCH_TOKEN, PLAYER_TOKEN, ADMIN_KEY)
ITS_FOLLOWERS = (STREAM_TOKEN, *ITS_READERS)
