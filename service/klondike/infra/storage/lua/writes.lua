-- Run commands if every expectation holds. The expectations come first.
-- Each step in ARGV is: 'if', 'unless' or 'do'; the answer meant ('' for none); the command; its key's place in KEYS;
-- the number of its other arguments; and those.
local replies, at = {}, 1
while at <= #ARGV do
  local mode, answer, last = ARGV[at], ARGV[at + 1], at + 4 + tonumber(ARGV[at + 4])
  local reply = redis.call(ARGV[at + 2], KEYS[tonumber(ARGV[at + 3])], unpack(ARGV, at + 5, last))
  if mode == 'do' then
    replies[#replies + 1] = reply
  else
    local text = type(reply) == 'number' and string.format('%d', reply) or reply or ''
    if (text == answer) ~= (mode == 'if') then
      return false
    end
  end
  at = last + 1
end
return replies
