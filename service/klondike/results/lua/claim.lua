-- Take items that are due, by moving them into the future. ARGV: now, the most to take, their new time.
-- When more are due than can be taken, they join a line in which the sites take turns. An item's place in that line is
-- its score, below zero. KEYS[2] holds the last place that each site was given.
local FIRST_PLACE, LINED_UP_AT_ONCE, PLACES_MS = -1e12, 1000, 86400000
local head = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', '(0', 'WITHSCORES', 'LIMIT', 0, 1)
local fresh = redis.call('ZRANGEBYSCORE', KEYS[1], 0, ARGV[1], 'LIMIT', 0, LINED_UP_AT_ONCE)
if #fresh > 0 and (#head > 0 or #fresh > tonumber(ARGV[2])) then
  local front, places = tonumber(head[2]) or FIRST_PLACE, {}
  if #head == 0 then
    redis.call('DEL', KEYS[2])
  end
  for _, item in ipairs(fresh) do
    local site = string.match(item, '^[^ ]*')
    places[site] = (places[site] or math.max(front, tonumber(redis.call('HGET', KEYS[2], site)) or front)) + 1
    redis.call('ZADD', KEYS[1], string.format('%.0f', places[site]), item)
  end
  for site, place in pairs(places) do
    redis.call('HSET', KEYS[2], site, string.format('%.0f', place))
  end
  redis.call('PEXPIRE', KEYS[2], PLACES_MS)
end
local items = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, item in ipairs(items) do
  redis.call('ZADD', KEYS[1], ARGV[3], item)
end
if #head > 0 and redis.call('ZCOUNT', KEYS[1], '-inf', '(0') == 0 then
  redis.call('DEL', KEYS[2])
end
return items
