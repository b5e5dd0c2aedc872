-- Keep a new notice, list it and queue it.
-- KEYS: its body, the last place given out, its players' erasures, then the lists, histories and queues that it joins.
local id, body, happened_at, now, place_now, oldest_place, keep_ms = unpack(ARGV, 1, 7)
local last_erasure = 2 + tonumber(ARGV[8])
local last_list = last_erasure + tonumber(ARGV[9])
local last_history = last_list + tonumber(ARGV[10])

for index = 3, last_erasure do
  if tonumber(happened_at) < tonumber(redis.call('GET', KEYS[index]) or 0) then
    return 0
  end
end
if not redis.call('SET', KEYS[1], body, 'NX', 'PX', keep_ms) then
  return 0
end
local place = string.format('%.0f', math.max(tonumber(place_now), tonumber(redis.call('GET', KEYS[2]) or 0) + 1))
redis.call('SET', KEYS[2], place, 'PX', keep_ms)

for index = last_erasure + 1, #KEYS do
  local key = KEYS[index]
  if index <= last_list then -- A history is trimmed with the rest of its outbox, by lease.lua.
    local old = redis.call('ZCOUNT', key, '-inf', oldest_place)
    if old > 0 then
      redis.call('ZREMRANGEBYRANK', key, 0, math.min(old, 500) - 1)
    end
  end
  redis.call('ZADD', key, index <= last_history and place or now, id)
  redis.call('PEXPIRE', key, keep_ms)
end
return 1
