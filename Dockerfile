# Any Debian image with Python 3.11 or later will do.
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY service service
RUN python3 -m venv /opt/klondike \
    && /opt/klondike/bin/pip install --no-cache-dir -c constraints.txt .
COPY deploy/entrypoint.sh /opt/klondike/bin/entrypoint
COPY deploy/cpu-levels.sh /opt/klondike/bin/cpu-levels
ENV PATH=/opt/klondike/bin:$PATH
RUN for level in $(cpu-levels); do \
        NUMBA_CPU_NAME=$level NUMBA_CPU_FEATURES= NUMBA_CACHE_DIR=/opt/klondike/compiled/$level klondike compile || exit 1; \
    done \
    && chmod -R a+rX /opt/klondike

FROM ${BASE}
# Redis serves as the embedded store, in /data, when no other is named. Webhooks need the certificates.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends redis-server ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin klondike \
    && install -d -o klondike -g klondike /data
COPY --from=build /opt/klondike /opt/klondike
ENV PATH=/opt/klondike/bin:$PATH KLONDIKE_DATA_DIR=/data
USER 10001:10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["python3", "-I", "-S", "-c", \
    "import http.client as h, os, sys; c = h.HTTPConnection('127.0.0.1', int(os.environ.get('PORT') or 8000)); c.request('GET', '/readyz'); sys.exit(c.getresponse().status != 200)"]
ENTRYPOINT ["entrypoint"]
CMD ["serve", "--host", "0.0.0.0"]
