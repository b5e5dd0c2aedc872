-- Replace a record only if it is still the one that the caller read.
-- ARGV: the record as read ('' for none), the new record ('' deletes), its life in ms, whether to tell streams.
-- Returns 1, or else the record as it is now ('' for none).
local current = redis.call('GET', KEYS[1]) or ''
-- A resent commit finds its own record. It writes again, so that a WAIT on this connection covers it.
if current ~= ARGV[1] and current ~= ARGV[2] then
  return current
end
-- First, so that a refusal changes nothing. Whoever hears it can read only after this script has ended.
if ARGV[4] == '1' then
  redis.call('PUBLISH', KEYS[1], '')
end
if ARGV[2] == '' then
  redis.call('DEL', KEYS[1])
else
  redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
end
return 1
