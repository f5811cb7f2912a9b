-- Notes where the queue ended when it first heard of a store's latest erasure. The note is part of
-- what Redis may forget, and is then made again behind the requests that have come back.
local store, tombstones = ARGV[1], ARGV[2]
if redis.call('HGET', state, 'store') == store and redis.call('HGET', state, 'tombstones') ~= tombstones then
  allow_when_full()
  local served = tonumber(redis.call('HGET', state, 'served') or 0)
  local horizon = served + redis.call('LLEN', held) + redis.call('LLEN', requests)
  redis.call('HSET', state, 'tombstones', tombstones, 'horizon', string.format('%d', horizon))
end
return tonumber(redis.call('HGET', state, 'horizon') or 0)
