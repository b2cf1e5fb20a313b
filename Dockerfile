# e2e/package.spec.ts runs these steps outside a container. Keep each on one line.

FROM node:26-slim AS build
ARG APP=/app
WORKDIR /source
COPY . .
RUN mkdir -p "$APP" && npm pack --silent --pack-destination "$APP"
RUN cd "$APP" && echo {} > package.json && npm install --prefer-offline --no-audit --no-fund ./*.tgz && rm ./*.tgz
# A built site needs neither the compilers, nor the image resizer, nor source maps.
RUN cd "$APP/node_modules" && rm -rf @next/swc-* @swc/core* @img sharp && find . -name '*.map' -type f -delete

FROM node:26-slim
COPY --from=build /app /app
RUN install -d -o node -g node /data
ENV PATH=/app/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s --timeout=10s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["snakes-and-ladders"]
