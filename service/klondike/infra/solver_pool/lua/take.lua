-- Take one seed from the first of the sets that has any, so that it is handed out once. Those who fill it are told.
for _, key in ipairs(KEYS) do
  local seed = redis.call('SPOP', key)
  if seed then
    redis.call('PUBLISH', key, '')
    return seed
  end
end
return false
