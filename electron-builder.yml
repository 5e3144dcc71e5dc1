# A package is built on the system that it is for, since npm installs only that system's native files.
appId: app.hearth.desktop
artifactName: hearth-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: resources/icons
icon: resources/icons/icon.png
publish: null

files:
  - out/{main,phone,preload,renderer}/**
  - agents/**
  - resources/**
  # Sources are only needed to compile SQLite and llama.cpp.
  - '!node_modules/better-sqlite3/{build,deps,src}/**'
  - '!node_modules/node-llama-cpp/{llama/gitRelease.bundle,templates/**}'
  # Builds for other systems and processors.
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node'
  - '!node_modules/@node-llama-cpp/!(${os}-${arch}*)/**'
  - '!node_modules/@napi-rs/canvas-!(${platform}-${arch}|${platform}-${arch}-gnu|${platform}-${arch}-msvc)/**'
  # The reader runs on one of this runtime's many builds.
  - '!node_modules/onnxruntime-web/{lib,docs}/**'
  - '!node_modules/onnxruntime-web/dist/!(ort.node.min.mjs|ort-wasm-simd-threaded.mjs|ort-wasm-simd-threaded.wasm)'
  # The detector of encodings comes in several builds too.
  - '!node_modules/jschardet/{dist/**,build/**/*.js}'
  # OCR reads the smaller of each language's two models, and has no use for its builds for browsers.
  - '!node_modules/@tesseract.js-data/*/4.0.0/**'
  - '!node_modules/{tesseract.js/dist/**,tesseract.js-core/*.wasm.js}'

# What the system's loader opens, or is read whole on each use, lies outside the archive.
asar:
  smartUnpack: false
asarUnpack:
  - node_modules/@node-llama-cpp/*/bins/**
  - node_modules/better-sqlite3/prebuilds/**
  - node_modules/@napi-rs/canvas-*/**
  - node_modules/sqlite-vec-*/**
  - node_modules/tesseract.js-core/*.wasm
  - node_modules/@tesseract.js-data/*/*/*.gz
# Native modules come as N-API builds, which Electron loads as they are.
npmRebuild: false
afterPack: scripts/windows-runtime.js

electronFuses:
  # On: the command line, the built-in engine's process and skills' scripts all run this program as Node.
  runAsNode: true
  # On: Playwright attaches by --inspect, so the package that is tested is the one that ships. It allows
  # nothing that runAsNode does not.
  enableNodeCliInspectArguments: true
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  # Electron checks this on macOS and Windows only.
  enableEmbeddedAsarIntegrityValidation: true
  # Off: the pages have no network and so no cookies, and it would ask for the keychain at every start.
  enableCookieEncryption: false
  # Setting fuses breaks Electron's own signature, without which Apple's processors run nothing.
  resetAdHocDarwinSignature: true

linux:
  target: [tar.gz, AppImage, deb]
  # `hearth` is the command line.
  executableName: hearth-desktop
  category: Utility
  maintainer: The Hearth contributors
  extraResources: &commandLine
    - { from: bin/packaged/hearth, to: bin/hearth }
mac:
  target: [dmg, zip]
  category: public.app-category.lifestyle
  # Signed by no one. The hardened runtime would then refuse the native modules.
  identity: '-'
  hardenedRuntime: false
  extendInfo:
    NSLocalNetworkUsageDescription: Hearth reaches the model servers and other devices that you set up on your home network.
  extraResources: *commandLine
win:
  target: [nsis, zip]
  extraResources:
    - { from: bin/packaged/hearth.cmd, to: bin/hearth.cmd }
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
