-- Take deliveries that are due, by moving them into the future. Those whose notices have expired are dropped first.
-- Return when more will be due, how many were dropped undelivered, and then the ids.
local history, queue, failed, retrying, progress, health = unpack(KEYS)
local now, most = tonumber(ARGV[1]), tonumber(ARGV[2])
local leased_until, oldest_place, failures_to_rest, rest_until, life_ms = unpack(ARGV, 3, 7)

local old, lost = redis.call('ZRANGEBYSCORE', history, '-inf', oldest_place, 'LIMIT', 0, 500), 0
if #old > 0 then
  lost = redis.call('ZREM', queue, unpack(old)) + redis.call('ZREM', failed, unpack(old))
  redis.call('ZREM', history, unpack(old))
  redis.call('ZREM', retrying, unpack(old))
  redis.call('HDEL', progress, unpack(old))
end
if lost > 0 then
  redis.call('HINCRBY', health, 'lost', lost)
  redis.call('HSET', health, 'last_lost_at', ARGV[1])
end
-- Format 2 let an outbox expire with its notices, and so uncounted.
if lost > 0 or (most == 0 and redis.call('PTTL', queue) < life_ms / 2) then
  for _, key in ipairs(KEYS) do
    redis.call('PEXPIRE', key, life_ms)
  end
end
if #old == 500 then
  return {now, lost}
end

-- An endpoint that keeps failing gets one attempt after each rest.
local is_failing = tonumber(redis.call('HGET', health, 'failures') or 0) >= tonumber(failures_to_rest)
local rested_at = is_failing and tonumber(redis.call('HGET', health, 'rest_until') or 0) or 0
if is_failing then
  most = math.min(most, now >= rested_at and 1 or 0)
end

local ids = most > 0 and redis.call('ZRANGEBYSCORE', queue, '-inf', ARGV[1], 'LIMIT', 0, most) or {}
for _, id in ipairs(ids) do
  redis.call('ZADD', queue, leased_until, id)
end
if is_failing and #ids > 0 then
  redis.call('HSET', health, 'rest_until', rest_until)
  rested_at = tonumber(rest_until)
end

local first_due = redis.call('ZRANGE', queue, 0, 0, 'WITHSCORES')[2]
return {first_due and math.max(tonumber(first_due), rested_at) or -1, lost, unpack(ids)}
