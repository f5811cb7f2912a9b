-- Uses each command that a worker's scripts need, and leaves nothing behind.
local list, hash = KEYS[6], KEYS[7]
allow_when_full()
redis.call('LPUSH', list, 1)
redis.call('LMOVE', list, list, 'RIGHT', 'RIGHT')
redis.call('LINDEX', list, 0)
redis.call('LLEN', list)
redis.call('LTRIM', list, 1, 0)
redis.call('HSET', hash, 'field', 1)
redis.call('HSETNX', hash, 'field', 1)
redis.call('HINCRBY', hash, 'field', 1)
redis.call('HGET', hash, 'field')
redis.call('HDEL', hash, 'field')
return 1
