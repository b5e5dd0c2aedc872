-- List an item. ARGV: the item, its time, 'NX' to leave a listed one alone or else 'CH', the list's life in ms, and
-- whether to wake those who watch the list.
-- They wake for an earlier item anyway, and then read the list again.
-- First, so that a refusal changes nothing. Whoever hears it can read only after this script has ended.
if ARGV[5] == '1' and redis.call('ZCOUNT', KEYS[1], '-inf', ARGV[2]) == 0 then
  redis.call('PUBLISH', KEYS[1], '')
end
redis.call('ZADD', KEYS[1], ARGV[3], ARGV[2], ARGV[1])
return redis.call('PEXPIRE', KEYS[1], ARGV[4])
