version: v2
inputs:
  - directory: ../../protos
plugins:
  - local: protoc-gen-es
    out: build
    opt: target=js
