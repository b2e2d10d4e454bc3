FROM node:24-bookworm-slim AS nodejs

FROM python:3.12-slim-bookworm AS base
ENV PATH=/opt/explainer/bin:$PATH EXPLAINER_CACHE=/opt/explainer/cache

# Node is needed only here: an export leaves Pyodide and the compiled site in the cache.
FROM base AS build
COPY --from=nodejs /usr/local/bin/node /usr/local/bin/
COPY --from=nodejs /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
COPY . /source
RUN python -m venv /opt/explainer && /opt/explainer/bin/pip install --no-cache-dir /source
RUN explainer export /tmp/site

FROM base
RUN useradd --create-home explainer
COPY --from=build --chown=explainer /opt/explainer /opt/explainer
USER explainer
EXPOSE 8501
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8501/healthz', timeout=3)"]
CMD ["explainer", "--host", "0.0.0.0", "--port", "8501"]
