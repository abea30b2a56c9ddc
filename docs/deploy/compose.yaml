# From the repository's root, with DISCORD_TOKEN and POSTGRES_PASSWORD in .env:
#   docker compose -f docs/deploy/compose.yaml --env-file .env up -d --build
name: labmate

services:
  bot:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env}
      # The database is reached only over this project's own network, and has no certificate.
      DATABASE_URL: postgresql://labmate:${POSTGRES_PASSWORD:?choose one of letters and digits}@database/labmate?sslmode=disable
      DISCORD_GUILD_ID: ${DISCORD_GUILD_ID:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      WORDS_FILE: ${WORDS_FILE:-}
      PRIVACY_POLICY_URL: ${PRIVACY_POLICY_URL:-}
      DELETE_AFTER_REMOVAL_DAYS: ${DELETE_AFTER_REMOVAL_DAYS:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
      HEALTH_PORT: ${HEALTH_PORT:-9464}
      HEALTH_HOST: ${HEALTH_HOST:-}
      JOB_WORKERS: ${JOB_WORKERS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      # Give WORDS_FILE as an absolute path. The bot finds the file under the same one.
      - type: bind
        source: ${WORDS_FILE:-/dev/null}
        target: ${WORDS_FILE:-/no-words}
        read_only: true
        bind:
          create_host_path: false
    depends_on:
      database:
        condition: service_healthy
    # Docker sets no limit on restarts, so the bot itself waits when few of the day's logins are left.
    restart: unless-stopped
    # The bot stops within 20 seconds.
    stop_grace_period: 30s

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: labmate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username labmate
      interval: 5s
    restart: unless-stopped

volumes:
  database:
