import type { Role } from '../../api/rights.ts'
import { sentenceCase } from '../../ui/index.ts'

export const ROLE_SUMMARIES: Record<Role, string> = {
  viewer: 'Reads agents, runs and traces',
  approver: 'Reads, and decides approvals',
  editor: 'Edits, tests and evaluates drafts, and asks for deploys',
  builder: 'Edits, runs, deploys and decides',
  admin: 'Also manages members, keys, secrets, variables, models and connections',
}

export const ROLE_OPTIONS = Object.entries(ROLE_SUMMARIES).map(([role, hint]) => ({
  value: role as Role,
  label: sentenceCase(role),
  hint,
}))

/** `agent.rolled-back` and `perMinute` read "Agent rolled back" and "Per minute". */
export function inWords(name: string): string {
  const words = name.replace(/[.-]|(?=[A-Z])/g, ' ').toLowerCase()
  return sentenceCase(
    words
      .replace(/^mcp/, 'MCP')
      .replace(/^sso\b/, 'Single sign-on')
      .replace(/^key\b/, 'API key'),
  )
}
