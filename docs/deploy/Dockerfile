# From the repository's root: docker build -f docs/deploy/Dockerfile -t labmate .
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack && npm install --prefix /opt/labmate --ignore-scripts ./labmate-*.tgz

FROM node:24-slim
COPY --from=build /opt/labmate /opt/labmate
RUN install -d -m 700 -o node -g node /data
ENV PATH=/opt/labmate/node_modules/.bin:$PATH DATABASE_URL=file:/data/labmate.db HEALTH_PORT=9464
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["labmate"]
CMD ["bot"]
