-- Take items that are due, by moving them into the future. ARGV: now, the most to take, their new time.
local items = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, item in ipairs(items) do
  redis.call('ZADD', KEYS[1], ARGV[3], item)
end
return items
