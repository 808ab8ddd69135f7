# Two replicas behind nginx. docs/deploy.md says how to make tls/cert.pem and tls/key.pem.
name: hideseek

x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "3" }

x-replica: &replica
  build: ..
  restart: unless-stopped
  logging: *logging
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    HIDESEEK_THREADS: "2" # what the memory limit is sized for
    HIDESEEK_LOG_SLOWER_THAN: "1" # logs slow, failed and aborted requests
  mem_limit: 512m
  stop_grace_period: 15s # the server finishes its requests within 10

services:
  hideseek-1: *replica
  hideseek-2: *replica

  proxy:
    image: nginx:stable
    restart: unless-stopped
    logging: *logging
    ports: ["8080:8080", "8443:8443"]
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/nginx/tls:ro
    depends_on:
      hideseek-1: { condition: service_healthy }
      hideseek-2: { condition: service_healthy }
