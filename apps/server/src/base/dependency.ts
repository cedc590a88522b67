import type { AgentCall, UsedName } from '@skein/flow'

/** What can be deleted while something else names it. */
export const NAMED_KINDS = ['agent', 'model', 'knowledge', 'mcpServer', 'secret', 'dataset'] as const

/** `agent` is the one that a dataset belongs to. */
export type Named = { kind: (typeof NAMED_KINDS)[number]; name: string; agent?: string }

export type Dependent =
  /** A live revision, or a draft (`revision: null`). */
  | { kind: 'agent'; name: string; revision: number | null; step: string }
  | { kind: 'schedule' | 'incomingWebhook' | 'dataset' | 'gate' | 'conversations'; name: string; agent: string }
  | { kind: 'mcpServer' | 'knowledge' | 'outgoingWebhook'; name: string }
  /** `agents` counts those that it is limited to. */
  | { kind: 'key'; name: string; agents: number }

/** `call` is set where one agent calls another. */
export type Dependency = { dependent: Dependent; on: Named; call?: Pick<AgentCall, 'via' | 'revision'> }

/** The inputs, outputs and steps of its agent that a trigger, a dataset or its conversations name. */
export type NameUse = { dependent: Dependent; names: UsedName[] }
