-- Notes where the queue ends when it hears of a store's latest erasure, and returns the notes that
-- still matter. They are part of what Redis may forget, and one is then made again, behind the
-- requests that have come back. A note is "microseconds:position:prompt".
local store, erased_at, prompt = ARGV[1], ARGV[2], ARGV[3]
if redis.call('HGET', state, 'store') ~= store then
  return {}
end
local served = tonumber(redis.call('HGET', state, 'served') or 0)
local notes, latest = {}, 0
for note, at, position in string.gmatch(redis.call('HGET', state, 'erasures') or '', '((%d+):(%d+):%a+)') do
  if tonumber(position) <= served then
    notes = {}
  end
  notes[#notes + 1], latest = note, tonumber(at)
end
if tonumber(erased_at) > latest then
  allow_when_full()
  local ending = served + redis.call('LLEN', held) + redis.call('LLEN', requests)
  notes[#notes + 1] = string.format('%s:%d:%s', erased_at, ending, prompt)
  redis.call('HSET', state, 'erasures', table.concat(notes, ' '))
end
return notes
