version: v2
clean: true
inputs:
  - directory: protos
plugins:
  - local: js/node_modules/.bin/protoc-gen-es
    out: js/generated
    opt: [target=js+dts, import_extension=js, json_types=true]
