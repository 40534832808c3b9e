# Generated from packaging/docker/root by `go generate`.
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -gcflags ./views/...=-l -ldflags "-s -w -funcalign=16" -o /image/parlor . \
  && install -d -o 1000 -g 1000 -m 777 /image/data \
  && install -D -m 644 -t /image/etc packaging/docker/passwd packaging/docker/group \
  && cp LICENSE /image/

FROM scratch
COPY --from=build /image/ /
ENV PARLOR_DATA=/data container=oci
USER 1000:1000
VOLUME /data
EXPOSE 7529
HEALTHCHECK --interval=30s --timeout=10s --start-period=1m CMD ["/parlor", "health"]
ENTRYPOINT ["/parlor"]
