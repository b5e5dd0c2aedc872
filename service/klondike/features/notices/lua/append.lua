-- Keep a new notice, list it and queue it. Return 0, or the number of one of its players who has been erased since.
-- KEYS: the notices, their order, the last place given out, its body in format 2, then its players' erasures, their
-- lists of leads, and the histories and queues that it joins. ARGV ends with a tag for each player.
local packed, order, last, old_body = unpack(KEYS, 1, 4)
local id, short_id, notice, happened_at, now, place_now, oldest_place = unpack(ARGV, 1, 7)
local life_ms, lead_life_ms, outbox_life_ms, histories = unpack(ARGV, 8, 11)
local players = #ARGV - 11

for player = 1, players do
  if tonumber(happened_at) < tonumber(redis.call('GET', KEYS[4 + player]) or 0) then
    return player
  end
end

for _, entry in ipairs(redis.call('XRANGE', order, '-', oldest_place, 'COUNT', 200)) do
  redis.call('HDEL', packed, entry[2][2])
  redis.call('XDEL', order, entry[1])
end

if redis.call('EXISTS', old_body) == 1 or redis.call('HSETNX', packed, short_id, notice) == 0 then
  return 0
end
local place = string.format('%.0f', math.max(tonumber(place_now), tonumber(redis.call('GET', last) or 0) + 1))
redis.call('XADD', order, place .. '-0', 'v', short_id)
redis.call('PEXPIRE', packed, life_ms)
redis.call('PEXPIRE', order, life_ms)
redis.call('SET', last, place, 'PX', lead_life_ms)

for player = 1, players do
  local leads = KEYS[4 + players + player]
  redis.call('RPUSH', leads, ARGV[11 + player] .. short_id)
  redis.call('PEXPIRE', leads, lead_life_ms)
  for _ = 1, 20 do
    if redis.call('HEXISTS', packed, string.sub(redis.call('LINDEX', leads, 0), -#short_id)) == 1 then
      break
    end
    redis.call('LPOP', leads)
  end
end

-- An outbox is trimmed by lease.lua, which counts what was never delivered.
local last_lead = 4 + 2 * players
for index = last_lead + 1, #KEYS do
  redis.call('ZADD', KEYS[index], index <= last_lead + tonumber(histories) and place or now, id)
  redis.call('PEXPIRE', KEYS[index], outbox_life_ms)
end
return 0
