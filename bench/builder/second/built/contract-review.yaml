format: 1
slug: contract-review
description: Summarizes a contract, finds its risks, and asks a lawyer if any is high.
inputs:
  contract:
    type: file
    description: The contract as a PDF
steps:
  - name: read
    kind: document
    file: <<input.contract>>
  - name: summarize
    kind: llm
    model: fast
    system: You summarize contracts.
    prompt: <<step.read.text>>
  - name: find_risks
    kind: llm
    model: fast
    system: You find risks.
    prompt: <<step.read.text>>
    output:
      risks:
        type: array
        items:
          type: object
          fields:
            clause:
              type: string
            level:
              type: string
              enum:
                - low
                - high
  - name: high
    kind: transform
    value:
      clauses: <<step.find_risks.risks | where("level", "high") | pluck("clause")>>
  - name: lawyer
    kind: approval
    if:
      left: <<step.high.clauses>>
      op: notEmpty
    message: |
      Do you approve this contract? These clauses are high risks:

      - <<step.high.clauses | join("\n- ")>>
outputs:
  summary: <<step.summarize.output>>
  cleared: <<step.lawyer.approved ?? true>>
  note: <<step.lawyer.comment ?? "">>
