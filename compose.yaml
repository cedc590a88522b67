# Set POSTGRES_PASSWORD (letters and digits) and SKEIN_ENCRYPTION_KEY, in the environment or in a file named .env.
x-skein: &skein
  build: .
  restart: unless-stopped
  init: true
  # Calls in flight get 30 s to finish.
  stop_grace_period: 40s
  environment:
    SKEIN_DATABASE_URL: postgresql://skein:${POSTGRES_PASSWORD:?}@database/skein
    SKEIN_ENCRYPTION_KEY: ${SKEIN_ENCRYPTION_KEY:?}
  depends_on:
    database:
      condition: service_healthy

services:
  server:
    <<: *skein
    ports:
      - 127.0.0.1:4800:4800
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:4800/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]

  worker:
    <<: *skein
    command: worker

  database:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: skein
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=skein]
      interval: 2s
      retries: 30

volumes:
  database:
