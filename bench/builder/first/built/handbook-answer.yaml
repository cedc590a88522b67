format: 1
slug: handbook-answer
description: Answers a question from the handbook, and names the files that it used.
inputs:
  question:
    type: string
steps:
  - name: find
    kind: search
    knowledge: handbook
    query: <<input.question>>
  - name: answer
    kind: llm
    if:
      left: <<step.find.passages>>
      op: notEmpty
    model: fast
    system: |
      Answer the question from these handbook passages alone. If they do not hold the answer, say so.

      <<step.find.passages | pluck("text") | join("\n\n")>>
    prompt: <<input.question>>
outputs:
  answer: <<step.answer.output ?? "I could not find that.">>
  sources: <<step.find.passages | pluck("source") | unique>>
