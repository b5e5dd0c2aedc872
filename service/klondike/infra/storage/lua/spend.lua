-- Spend from an allowance that is renewed at the end of each window.
-- ARGV: the cost (negative for a refund), the allowance, the window in ms.
-- Returns 0, or the ms until the window ends if the allowance is used up.
local cost, spent = tonumber(ARGV[1]), tonumber(redis.call('GET', KEYS[1]))
if not spent then
  if cost > 0 then
    redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[3])
  end
elseif cost < 0 or spent < tonumber(ARGV[2]) then
  redis.call('INCRBY', KEYS[1], ARGV[1])
else
  return math.max(1, redis.call('PTTL', KEYS[1]))
end
return 0
