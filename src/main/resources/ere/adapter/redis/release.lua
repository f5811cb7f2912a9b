local ended = session_has_ended(ARGV[1])
if ended then
  return ended
end
local count, bury, first_response = tonumber(ARGV[2]), ARGV[3] == 'true', 10

-- Redis does not undo a script that fails half way, so whatever can fail comes first.
redis.call('LLEN', responses)
if redis.call('LLEN', held) < count then
  return redis.error_reply('ERESESSION the held requests are gone')
end
if bury then
  redis.call('LPUSH', dead, redis.call('LINDEX', held, 0))
end
-- unpack takes fewer than 8,000 values.
for from = first_response, #ARGV, 1000 do
  redis.call('LPUSH', responses, unpack(ARGV, from, math.min(from + 999, #ARGV)))
end
redis.call('HSET', state, 'store', ARGV[4], 'events', ARGV[5], 'notified', ARGV[6], 'stamp', ARGV[7],
  'applied', ARGV[8], 'session', ARGV[9])
if count > 0 then
  redis.call('LTRIM', held, count, -1)
  redis.call('HINCRBY', state, 'served', count)
  redis.call('HDEL', state, 'crashes', 'strikes')
end
return 1
