-- ARGV: the most that the set may hold, its life in ms, then seeds.
for index = 3, #ARGV do
  if redis.call('SCARD', KEYS[1]) < tonumber(ARGV[1]) then
    redis.call('SADD', KEYS[1], ARGV[index])
  end
end
return redis.call('PEXPIRE', KEYS[1], ARGV[2])
