# The site on PostgreSQL, behind Caddy. Put DOMAIN and POSTGRES_PASSWORD in .env, then: docker compose up -d
services:
  app:
    build: .
    # Otherwise "up" goes on using the image of the release before.
    pull_policy: build
    restart: unless-stopped
    environment:
      APP_URL: https://${DOMAIN:?Set DOMAIN in .env}
      DATABASE_URL: postgres://snakes@database/snakes
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      # Only Caddy can reach it.
      TRUST_PROXY: "1"
      SIGNUP: ${SIGNUP:-invite}
      QUOTA_MB: ${QUOTA_MB:-}
      BACKUPS: ${BACKUPS:-7}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      PUSH_HOSTS: ${PUSH_HOSTS:-}
      WEBHOOK_HOSTS: ${WEBHOOK_HOSTS:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: snakes
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "snakes"]
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: ["caddy", "reverse-proxy", "--from", "${DOMAIN}", "--to", "app:3000"]
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - certificates:/data
    depends_on: [app]

networks:
  default:
    # Otherwise Docker relays visitors over IPv6 from one address of its own, and they all share its rate limits.
    enable_ipv6: true

volumes:
  data:
  database:
  certificates:
