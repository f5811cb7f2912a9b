require_session(ARGV[1])
return redis.call('HINCRBY', state, 'strikes', ARGV[2])
