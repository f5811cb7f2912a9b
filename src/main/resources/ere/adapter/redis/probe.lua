-- Uses each command that a worker's scripts need, and leaves nothing behind: those that remove come
-- first too. Redis's own refusal may not name the command.
local list, hash = KEYS[6], KEYS[7]
for _, command in ipairs({
  {'HDEL', hash, 'field'}, {'LTRIM', list, 1, 0}, {'HGET', hash, 'field'}, {'LLEN', list}, {'LINDEX', list, 0},
  {'LMOVE', list, list, 'RIGHT', 'RIGHT'}, {'LPUSH', list, 1}, {'LTRIM', list, 1, 0},
  {'HSET', hash, 'field', 1}, {'HDEL', hash, 'field'}, {'HSETNX', hash, 'field', 1}, {'HDEL', hash, 'field'},
  {'HINCRBY', hash, 'field', 1}, {'HDEL', hash, 'field'}
}) do
  local reply = redis.pcall(unpack(command))
  if type(reply) == 'table' and reply.err then
    return redis.error_reply(command[1] .. ' was refused: ' .. reply.err)
  end
end
return 1
