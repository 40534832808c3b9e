# Generated from packaging/docker/root by `go generate`.
services:
  parlor:
    image: registry.example.org/parlor/parlor:0.2.0
    build: .
    restart: unless-stopped
    ports: ["7529:7529"]
    volumes: ["data:/data"]
    environment:
      PARLOR_ADMIN_PASSWORD: ${PARLOR_ADMIN_PASSWORD:-}
      PARLOR_BASE_URL: ${PARLOR_BASE_URL:-}
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
volumes:
  data:
