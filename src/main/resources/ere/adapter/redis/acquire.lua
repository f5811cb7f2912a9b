local worker, session, epoch, rejoining = ARGV[1], ARGV[2], ARGV[3], ARGV[4] == 'true'
local since = ARGV[5]
local owner = redis.call('HGET', state, 'worker')
-- An owner from before us has not taken over: Redis has gone back to a snapshot.
if rejoining and owner ~= worker and tonumber(redis.call('HGET', state, 'since') or 0) >= tonumber(since) then
  return 0
end
allow_when_full()
redis.call('HSET', state, 'worker', worker, 'session', session, 'since', since)
redis.call('HSETNX', state, 'epoch', epoch)
local marked = redis.call('HDEL', state, 'mark')
if owner ~= worker then
  redis.call('HINCRBY', state, 'strikes', marked)
end
if owner ~= worker and redis.call('LLEN', held) > 0 then
  redis.call('HINCRBY', state, 'crashes', 1)
end
return 1
