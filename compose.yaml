services:
  turnwise:
    build: .
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "8080"
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - data:/app/data
    init: true
    mem_limit: 512m
    stop_grace_period: 30s
    restart: unless-stopped
    # Docker's own back-off starts at 100 ms. Waiting 90 s after a start less than an hour ago keeps any crash loop
    # under Discord's 1,000 logins a day.
    command:
      - sh
      - -c
      - find /tmp/started -mmin -60 2>/dev/null | grep -q . && sleep 90; touch /tmp/started; exec node dist/bin/turnwise.js bot

  # Started by `docker compose --profile postgres up -d`. Only the other containers can reach it.
  postgres:
    profiles: [postgres]
    image: postgres:17-bookworm
    environment:
      POSTGRES_USER: turnwise
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

volumes:
  data:
  postgres:
