# From the directory that `make dist` built, with the Python version that built it:
#   docker build -f conf/spark/Dockerfile --build-arg PYTHON=3.14 -t registry.example.org/ocraudit .
ARG PYTHON=3.14
FROM apache/spark:4.3.0 AS spark

FROM python:${PYTHON}-slim-trixie
RUN apt-get update && apt-get install -y --no-install-recommends openjdk-25-jre-headless procps tini \
    && rm -rf /var/lib/apt/lists/* && useradd --system --uid 185 spark
COPY --from=spark --chown=spark /opt/spark /opt/spark
COPY --from=spark /opt/entrypoint.sh /opt/
COPY environment /opt/ocraudit/environment
COPY jobs /opt/ocraudit/jobs
ENV SPARK_HOME=/opt/spark
WORKDIR /opt/spark/work-dir
USER spark
ENTRYPOINT ["/opt/entrypoint.sh"]
