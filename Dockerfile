FROM rust:1-slim-bookworm AS rust

FROM python:3.13-slim-bookworm AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
COPY --from=rust /usr/local/cargo /usr/local/cargo
COPY --from=rust /usr/local/rustup /usr/local/rustup
ENV CARGO_HOME=/usr/local/cargo RUSTUP_HOME=/usr/local/rustup PATH=/usr/local/cargo/bin:$PATH
WORKDIR /source
COPY . .
RUN python -m venv /app && /app/bin/pip install --no-cache-dir --constraint requirements.txt '.[web]'

FROM python:3.13-slim-bookworm
COPY --from=build /app /app
# A container's loopback is its own, so a published port needs every interface.
ENV PATH=/app/bin:$PATH RUMMY_SOLVER_HOST=0.0.0.0 RUMMY_SOLVER_METRICS_HOST=0.0.0.0
USER 10001:10001
EXPOSE 50051
ENTRYPOINT ["rummy-solver"]
CMD ["serve"]
