-- Store one player's rows and places, if their fences have not moved.
-- KEYS: fences, rows, then each period's ranking and places.
-- ARGV: the rows' life in ms, and the number of ids. Then for each id, the player's own first: the id, its fence, the
-- fence's count as read, and its row. Then for each period: its life, and the player's sort key. '' stands for none.
local last_id = 4 * tonumber(ARGV[2]) - 1
for at = 3, last_id, 4 do
  if (redis.call('HGET', KEYS[1], ARGV[at + 1]) or '') ~= ARGV[at + 2] then
    return 0
  end
end

for at = 3, last_id, 4 do
  redis.call('HINCRBY', KEYS[1], ARGV[at + 1], 1)
  if ARGV[at + 3] == '' then
    redis.call('HDEL', KEYS[2], ARGV[at])
  else
    redis.call('HSET', KEYS[2], ARGV[at], ARGV[at + 3])
  end
end
redis.call('PEXPIRE', KEYS[1], ARGV[1])
redis.call('PEXPIRE', KEYS[2], ARGV[1])

for key = 3, #KEYS, 2 do
  local ranking, places, life, place = KEYS[key], KEYS[key + 1], ARGV[last_id + key + 1], ARGV[last_id + key + 2]
  for at = 3, last_id, 4 do
    local old = redis.call('HGET', places, ARGV[at])
    if old then
      redis.call('ZREM', ranking, old .. ARGV[at])
      redis.call('HDEL', places, ARGV[at])
    end
  end
  if place ~= '' then
    redis.call('ZADD', ranking, 0, place .. ARGV[3])
    redis.call('HSET', places, ARGV[3], place)
  end
  redis.call('PEXPIRE', ranking, life)
  redis.call('PEXPIRE', places, life)
end
return 1
