-- Within the session, since the list of a Redis that has lost its state is empty without being read.
local ended = session_has_ended(ARGV[1])
if ended then
  return ended
end
return redis.call('LLEN', responses)
