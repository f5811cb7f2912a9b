# The worker with a Redis of its own:  REDIS_PASSWORD=... docker compose up --build
# In an existing ERS installation, change only the image of its ere service: see docs/upgrade.md.
services:
  ere:
    build: .
    environment:
      REDIS_HOST: ersys-redis
      REDIS_PASSWORD: ${REDIS_PASSWORD:?choose a password for Redis}
    volumes:
      - ere-data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 2g
    stop_grace_period: 30s
    restart: unless-stopped
    depends_on:
      ersys-redis:
        condition: service_healthy

  ersys-redis:
    image: redis:7.4-alpine
    # Without its append-only file Redis forgets the queue when it restarts.
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    ports:
      - 127.0.0.1:6379:6379
    volumes:
      - redis-data:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

volumes:
  ere-data:
  redis-data:
