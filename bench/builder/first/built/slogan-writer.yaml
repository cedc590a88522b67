format: 1
slug: slogan-writer
description: Writes a slogan for a product, and improves it with a critic's advice for at most three rounds.
inputs:
  product:
    type: string
steps:
  - name: improve
    kind: group
    repeat:
      max: 3
      until:
        left: <<loop.result.good>>
        op: eq
        right: true
    steps:
      - name: writer
        kind: llm
        model: fast
        system: You write slogans.
        prompt: |
          Write one slogan for this product, and answer with the slogan only: <<input.product>>
          Your last slogan: <<loop.previous.slogan ?? "none yet">>
          The critic's advice: <<loop.previous.advice ?? "none yet">>
      - name: critic
        kind: llm
        model: fast
        system: You judge slogans.
        prompt: |
          Product: <<input.product>>
          Slogan: <<step.writer.output>>
        output:
          good:
            type: boolean
            description: Whether the slogan is good
          advice:
            type: string
            description: How to improve the slogan
    outputs:
      slogan: <<step.writer.output>>
      good: <<step.critic.good>>
      advice: <<step.critic.advice>>
outputs:
  slogan: <<step.improve.last.slogan>>
  good: <<step.improve.last.good>>
  rounds: <<step.improve.items | count>>
