appId: app.linstock.desktop
copyright: The Linstock contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
# A deb cannot be made without this field, and the project has no home page.
extraMetadata:
  homepage: ''
directories:
  buildResources: resources
icon: resources/icon.png

# The build has bundled every library.
files:
  - out/**
  - resources/icon.png
  - LICENSE
  - '!node_modules'
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: linstock
    name: Linstock campaign
    description: Linstock campaign
    mimeType: application/x-linstock
    role: Viewer

win:
  target: nsis
mac:
  target:
    - target: dmg
      arch: [x64, arm64]
  category: public.app-category.role-playing-games
linux:
  target: deb
  category: Game;RolePlaying
  executableName: linstock
  maintainer: The Linstock contributors
