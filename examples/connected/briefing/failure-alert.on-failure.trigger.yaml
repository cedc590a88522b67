kind: failure
agents: [nightly-briefing]
mapping:
  run: body.id
  cause: body.error.message
