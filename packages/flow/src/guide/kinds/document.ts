import type { KindWords } from '../words.ts'

export const document: KindWords<'document'> = {
  settings: {
    file: 'A reference to a file, such as an input of the type `file`.',
  },
  rules: [
    'It also reads Excel and PowerPoint. It does not read pictures or scans: give those to a model as `attachments`.',
    'To get fields from the text, follow it with an `llm` step that has `output`.',
  ],
  examples: [
    `format: 1
slug: read-invoice
inputs:
  invoice: { type: file }
steps:
  - name: read
    kind: document
    file: <<input.invoice>>
  - name: extract
    kind: llm
    model: fast
    system: Extract the invoice's fields as they are written.
    prompt: <<step.read.text>>
    output: { number: { type: string }, total: { type: number } }
outputs:
  number: <<step.extract.number>>
  total: <<step.extract.total>>`,
  ],
}
