-- Count bytes against a site's share of memory. KEYS[1] holds their total, and the bytes that expire on each day.
-- ARGV: the bytes, the share, today, the day on which the bytes expire, the key's life in ms.
-- Returns 0, or the next day on which some bytes expire if the share is used up.
local share, today = tonumber(ARGV[2]), tonumber(ARGV[3])
local total = tonumber(redis.call('HGET', KEYS[1], 'total')) or 0
if total >= share then
  local fields, soonest = redis.call('HGETALL', KEYS[1]), math.huge
  for at = 1, #fields, 2 do
    local day = tonumber(fields[at])
    if day and day <= today then
      redis.call('HDEL', KEYS[1], fields[at])
      total = redis.call('HINCRBY', KEYS[1], 'total', '-' .. fields[at + 1])
    elseif day then
      soonest = math.min(soonest, day)
    end
  end
  if total >= share then
    return soonest
  end
end
redis.call('HINCRBY', KEYS[1], 'total', ARGV[1])
redis.call('HINCRBY', KEYS[1], ARGV[4], ARGV[1])
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[5]) then
  redis.call('PEXPIRE', KEYS[1], ARGV[5])
end
return 0
