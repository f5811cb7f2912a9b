local requests, responses, held, dead, state = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]

-- A full Redis refuses a script only if its first write could need memory. Draining the queue
-- is what frees memory, so the scripts start with a write that needs none.
local function allow_when_full()
  redis.call('HDEL', state, '')
end

-- Each release gives the session a new token, so a Redis that went back to a snapshot ends it too.
local function session_has_ended(token)
  if redis.call('HGET', state, 'session') ~= token then
    return redis.error_reply('ERESESSION the session has ended')
  end
  allow_when_full()
end
