-- A write that stores nothing, and that a full Redis still takes.
redis.call('PUBLISH', KEYS[1], '')
return redis.call('DEL', KEYS[1])
