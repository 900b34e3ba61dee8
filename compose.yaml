services:
  paperplay:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 130s
    ports:
      - "8000:8000"
    environment:
      PAPERPLAY_PUBLIC_URL: ${PAPERPLAY_PUBLIC_URL:-http://localhost:8000}
      PAPERPLAY_TRUSTED_PROXY: ${PAPERPLAY_TRUSTED_PROXY:-}
    volumes:
      - data:/data

volumes:
  data:
