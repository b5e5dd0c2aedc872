-- One step in the life of a ticket, which is a field of the hash KEYS[1]. tickets.py gives its layout.
-- ARGV: the step, the field, a ticket, the time in seconds, the hash's life in ms, and the id of a deleted thing or ''.
-- 'take' returns the ticket that stands: one that is stored, or else the given one.
local step, field, given, now = ARGV[1], ARGV[2], ARGV[3], tonumber(ARGV[4])
local HOLDERS_AT, MOST_HOLDERS, PRUNED_AT_ONCE = 19, 255, 16

local function has_expired(ticket)
  local a, b, c, d = string.byte(ticket, 1, 4)
  return ((a * 256 + b) * 256 + c) * 256 + d <= now
end
local function request_of(ticket) return string.sub(ticket, 5, 8) end
local function id_of(ticket) return string.sub(ticket, 9, 18) end
local function store(ticket)
  redis.call('HSET', KEYS[1], field, ticket)
  if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[5]) then
    redis.call('PEXPIRE', KEYS[1], ARGV[5])
  end
  return ticket
end

local stored = redis.call('HGET', KEYS[1], field)
local holders = stored and string.byte(stored, HOLDERS_AT)
-- A count that has reached its most stays there, so that the ticket is never given up under a holder.
local function count_holders(change)
  return store(string.sub(stored, 1, HOLDERS_AT - 1) .. string.char(holders + (holders < MOST_HOLDERS and change or 0)))
end

if step == 'take' then
  if stored and not has_expired(stored) and id_of(stored) ~= ARGV[6] then
    return holders > 0 and request_of(stored) == request_of(given) and count_holders(1) or stored
  end
  store(given)
  local sample = redis.call('HRANDFIELD', KEYS[1], PRUNED_AT_ONCE)
  for place, ticket in ipairs(redis.call('HMGET', KEYS[1], unpack(sample))) do
    if has_expired(ticket) then
      redis.call('HDEL', KEYS[1], sample[place])
    end
  end
  return given
end
if stored and holders > 0 and id_of(stored) == id_of(given) then
  if step == 'finish' then
    store(given)
  elseif holders == 1 then
    redis.call('HDEL', KEYS[1], field)
  else
    count_holders(-1)
  end
end
return ''
