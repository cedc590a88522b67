/** A whole agent around one tool, which is written as a member of a YAML list. */
export const agentWithTool = (tool: string): string => `format: 1
slug: help-desk
inputs:
  question: { type: string }
steps:
  - name: assist
    kind: llm
    model: fast
    prompt: <<input.question>>
    tools:
${tool.replace(/^/gm, '      ')}
outputs:
  answer: <<step.assist.output>>`
