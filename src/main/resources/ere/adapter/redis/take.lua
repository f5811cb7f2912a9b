-- Removes and returns the responses that hold a token, after a digest of the newest other one.
-- Notifications are returned among them, the newest first, and stay on the list.
-- New responses are at the head, so the search ends at the other one that the last call named.
local responses, token, seen = KEYS[1], ARGV[1], ARGV[2]
-- The depth bounds the time for which Redis is blocked where nobody reads the list.
local step, depth = 500, 100000
local reply = {''}

local function search()
  for from = 0, depth - step, step do
    local messages = redis.call('LRANGE', responses, from, from + step - 1)
    for _, message in ipairs(messages) do
      if string.find(message, token, 1, true) then
        reply[#reply + 1] = message
      else
        local digest = redis.sha1hex(message)
        if reply[1] == '' then
          reply[1] = digest
        end
        if digest == seen then
          return
        end
        if string.find(message, '"ere_request_id":"ereNotification:', 1, true) then
          reply[#reply + 1] = message
        end
      end
    end
    if #messages < step then
      return
    end
  end
end

search()
for i = 2, #reply do
  if string.find(reply[i], token, 1, true) then
    redis.call('LREM', responses, 1, reply[i])
  end
end
return reply
