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
      DATABASE_URL: postgresql://labmate:${POSTGRES_PASSWORD:?choose one of letters and digits}@database/labmate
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
