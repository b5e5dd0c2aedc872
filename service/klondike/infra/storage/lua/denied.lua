-- Changes nothing. Returns those of the commands in ARGV that the ACL would refuse for any of KEYS, as key or channel.
-- Without this check, a script that is refused halfway keeps what it has written so far.
local function is_denied(command, key)
  -- Some versions insist on the right number of arguments, and the others need at least that many.
  for count = 6, 1, -1 do
    local known, allowed = pcall(redis.acl_check_cmd, command, unpack({key, key, key, key, key, key}, 1, count))
    if known then
      return not allowed
    end
  end
  return false
end

local denied = {}
for _, command in ipairs(redis.acl_check_cmd and ARGV or {}) do
  for _, key in ipairs(KEYS) do
    if is_denied(command, key) then
      denied[#denied + 1] = command
      break
    end
  end
end
return denied
