packages:
  - apps/*
  - packages/*
  - e2e
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - "@prisma/engines"
  - prisma
  - msgpackr-extract
# openapi-typescript needs the JavaScript API of TypeScript 5, which 7 lacks. So it gets a copy of its own, and loses
# its peer dependency, whose range includes 5.0 while the copy's does not.
packageExtensions:
  openapi-typescript:
    dependencies:
      typescript: ^5.9.3
overrides:
  openapi-typescript>typescript@5.0: "-"
