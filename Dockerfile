# Untried: this image has never been built or run. See docs/server.md.
FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY . .
RUN scripts/release docker && mv dist/*/ /release

FROM debian:bookworm-slim
# Mesa gives a software adapter. NVIDIA's driver, which the container toolkit mounts, needs the GL libraries.
RUN apt-get update \
 && apt-get install -y --no-install-recommends libvulkan1 mesa-vulkan-drivers libegl1 libxext6 \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --create-home mote && install -d -o mote /data
COPY --from=build /release /opt/mote
USER mote
ENV MOTE_ADDR=0.0.0.0:8080 MOTE_DATA=/data NVIDIA_DRIVER_CAPABILITIES=graphics,compute,utility
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/opt/mote/mote"]
