local worker, session, epoch, rejoining = ARGV[1], ARGV[2], ARGV[3], ARGV[4] == 'true'
local owner = redis.call('HGET', state, 'worker')
if rejoining and owner and owner ~= worker then
  return 0
end
allow_when_full()
redis.call('HSET', state, 'worker', worker, 'session', session)
redis.call('HSETNX', state, 'epoch', epoch)
local marked = redis.call('HDEL', state, 'mark')
if owner ~= worker then
  redis.call('HINCRBY', state, 'strikes', marked)
end
if owner ~= worker and redis.call('LLEN', held) > 0 then
  redis.call('HINCRBY', state, 'crashes', 1)
end
return 1
