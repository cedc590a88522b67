import type { Catalog } from '../compile/catalog.ts'
import type { Operation } from '../connections/operation.ts'
import type { AgentDocument } from '../document/agent.ts'
import { listOf, objectOf, STRING } from '../types/type.ts'

const summarizer: AgentDocument = {
  format: 1,
  slug: 'summarizer',
  inputs: { text: { type: 'string' } },
  steps: [{ name: 'write', kind: 'llm', model: 'fast', prompt: 'Summarize: <<input.text>>' }],
  outputs: { summary: '<<step.write.output>>' },
}

/** As much of a mail connection's operation as the examples use. The server's tests check them against the real one. */
const send: Operation = {
  name: 'send',
  summary: 'Send an email',
  input: { to: { type: 'any' }, subject: { type: 'string' }, text: { type: 'string' } },
  result: objectOf({ messageId: STRING, accepted: listOf(STRING) }),
  effect: 'once',
}

/** The organization that the guide's examples are written for. */
export const EXAMPLE_CATALOG: Catalog = {
  agents: [{ slug: summarizer.slug, deployed: 1, revisions: [{ revision: 1, document: summarizer }] }],
  models: ['fast'],
  knowledge: ['handbook'],
  mcpServers: ['tracker'],
  connections: {
    mail: { kind: 'smtp', operations: { send }, lacks: {} },
    shop: { kind: 'postgres', database: { dialect: 'postgres', readOnly: false }, operations: {}, lacks: {} },
  },
  secrets: ['SHOP_TOKEN'],
  variables: { SHOP_URL: 'https://shop.example.com', MANAGER: 'manager@example.com' },
}
