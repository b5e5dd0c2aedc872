# One machine: nginx, two instances and a persistent Redis. See docs/deploying.md.
x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: ["/tmp:mode=1777"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: {soft: 65536, hard: 65536}
  logging:
    driver: local

x-instance: &instance
  <<: *confined
  image: klondike-service:local
  command: [serve, --host, 0.0.0.0, --workers, "2"]
  env_file: [.env]
  environment:
    # What is set here wins over env_file, so each of these yields to a value in .env.
    KLONDIKE_DEFAULT_REDIS_URL: "redis://:${REDIS_PASSWORD:?Set it in deploy/.env}@redis:6379"
    KLONDIKE_TRUSTED_PROXIES: "${KLONDIKE_TRUSTED_PROXIES:-172.29.52.10}"
  stop_grace_period: 30s
  mem_limit: 2g
  depends_on:
    redis: {condition: service_healthy}

services:
  proxy:
    <<: *confined
    image: nginx:1.28
    user: "101:101"
    entrypoint: [nginx, -p, /tmp, -e, stderr, -c, /etc/klondike/nginx.conf]
    ports: ["${PROXY_PORT:-8080}:8080"]
    volumes:
      - ./nginx/nginx.conf:/etc/klondike/nginx.conf:ro
      - ./nginx/${PROXY_SCHEME:-http}.conf:/etc/klondike/listen.conf:ro
      - ./certs:/etc/klondike/certs:ro
    networks:
      default: {ipv4_address: 172.29.52.10}

  # The addresses are fixed because nginx looks a name up only when it starts.
  klondike-1:
    <<: *instance
    build: ..
    networks:
      default: {ipv4_address: 172.29.52.11}
  klondike-2:
    <<: *instance
    networks:
      default: {ipv4_address: 172.29.52.12}

  redis:
    <<: *confined
    image: redis:7.4
    user: redis
    command: [redis-server, /etc/klondike/redis.conf, --requirepass, "${REDIS_PASSWORD:?Set it in deploy/.env}"]
    environment:
      REDISCLI_AUTH: "${REDIS_PASSWORD}"
    volumes:
      - redis:/data
      - ./redis.conf:/etc/klondike/redis.conf:ro
      - ./restore.sh:/etc/klondike/restore.sh:ro
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 2m
    stop_grace_period: 1m

volumes:
  redis:

networks:
  default:
    ipam:
      config:
        - {subnet: 172.29.52.0/24, ip_range: 172.29.52.128/25, gateway: 172.29.52.1}
