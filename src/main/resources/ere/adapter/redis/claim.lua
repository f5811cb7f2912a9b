local ended = session_has_ended(ARGV[1])
if ended then
  return ended
end
local in_hand, max_count, budget, max_size = tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local already_held = redis.call('LLEN', held) - in_hand
local taken, count = {}, 0
while count < max_count and budget > 0 do
  local was_held, message = count < already_held, nil
  if was_held then
    message = redis.call('LINDEX', held, in_hand + count)
  else
    message = redis.call('LMOVE', requests, held, 'RIGHT', 'RIGHT')
  end
  if not message then
    break
  end
  local size = #message
  budget = budget - (size > 0 and size or 1)
  if budget < 0 and in_hand + count > 0 then
    if not was_held then
      redis.call('LMOVE', held, requests, 'RIGHT', 'RIGHT')
    end
    return {1, taken}
  end
  if size > max_size then
    local at = string.find(message, '"ere_request_id"', 1, true)
    message = {size, at and string.sub(message, at, at + 1023) or ''}
  end
  count = count + 1
  taken[count] = message
end
return {(count == max_count or budget <= 0) and 1 or 0, taken}
