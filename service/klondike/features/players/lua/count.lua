-- Count a game if it is still open. KEYS: open games, stats.
-- ARGV: life in ms, the open member, then triples of 'add', 'least', 'set' or 'clear', a field and a number.
if not redis.call('ZSCORE', KEYS[1], ARGV[2]) then
  return 0
end
for index = 3, #ARGV, 3 do
  local how, field, number = ARGV[index], ARGV[index + 1], ARGV[index + 2]
  if how == 'add' then
    redis.call('HINCRBY', KEYS[2], field, number)
  elseif how == 'clear' then
    redis.call('HDEL', KEYS[2], field)
  elseif how == 'set' or tonumber(number) < (tonumber(redis.call('HGET', KEYS[2], field)) or math.huge) then
    redis.call('HSET', KEYS[2], field, number)
  end
end
redis.call('PEXPIRE', KEYS[2], ARGV[1])
return redis.call('ZREM', KEYS[1], ARGV[2])
