local ended = session_has_ended(ARGV[1])
if ended then
  return ended
end
if ARGV[2] == 'true' then
  redis.call('HSET', state, 'mark', 1)
else
  redis.call('HDEL', state, 'mark', 'strikes')
end
return 1
