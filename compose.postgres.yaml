# docker compose -f compose.yaml -f compose.postgres.yaml up -d
services:
  paperplay:
    environment:
      DATABASE_URL: postgresql://paperplay:${POSTGRES_PASSWORD:?Choose one of letters and digits}@database/paperplay
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: paperplay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose one of letters and digits}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "paperplay"]
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  database:
