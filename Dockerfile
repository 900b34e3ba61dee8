FROM python:3.13-slim-bookworm

COPY . /source
RUN PIP_NO_CACHE_DIR=1 bash /source/scripts/build-environment /opt/paperplay postgres \
    && rm -rf /source /var/lib/apt/lists/* \
    && useradd --uid 1000 --home-dir /data paperplay \
    && install -d -m 700 -o paperplay /data

ENV PATH=/opt/paperplay/bin:$PATH PAPERPLAY_DATA_DIR=/data PORT=8000
USER paperplay
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import http.client, os; site = http.client.HTTPConnection('127.0.0.1', os.environ['PORT']); site.request('GET', '/healthz'); raise SystemExit(site.getresponse().status != 200)"]
CMD ["sh", "-c", "exec paperplay serve --host 0.0.0.0 --port $PORT"]
