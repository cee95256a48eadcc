# Fieldpost with an outside PostgreSQL. Settings come from the environment or a .env file: see docs/running.md.
services:
  fieldpost:
    build:
      context: .
      dockerfile: ops/Dockerfile
    init: true
    restart: unless-stopped
    ports:
      - 127.0.0.1:8080:8080
    env_file:
      # Raw, so that a password may hold any sign.
      - path: .env
        format: raw
        required: false
    environment:
      SPRING_DATASOURCE_URL: jdbc:postgresql://database/fieldpost
      SPRING_DATASOURCE_USERNAME: fieldpost
      SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: fieldpost
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username fieldpost
      interval: 5s
      retries: 20

  # A mail server for trying things out, which shows what it is sent and passes nothing on.
  mailpit:
    image: axllent/mailpit
    profiles: [try]
    ports:
      - 127.0.0.1:8025:8025

volumes:
  database:
