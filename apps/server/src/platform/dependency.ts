import { type AgentCall, namesUnder, type Reference, type UsedName } from '@skein/flow'

/** What can be deleted while something else names it. */
export const NAMED_KINDS = [
  'agent',
  'model',
  'knowledge',
  'mcpServer',
  'connection',
  'secret',
  'variable',
  'dataset',
] as const

/** `agent` is the one that a dataset belongs to. */
export type Named = { kind: (typeof NAMED_KINDS)[number]; name: string; agent?: string }

/** One name for each kind of trigger. */
export type TriggerDependent = {
  kind: 'schedule' | 'incomingWebhook' | 'failureTrigger' | 'page' | 'slackBot'
  name: string
  agent: string
}

export type Dependent =
  /** A live revision, or a draft (`revision: null`). Without a `step`, it is the agent's outputs. */
  | { kind: 'agent'; name: string; revision: number | null; step?: string }
  | TriggerDependent
  | { kind: 'dataset' | 'gate' | 'conversations'; name: string; agent: string }
  | { kind: 'mcpServer' | 'connection' | 'knowledge' | 'outgoingWebhook'; name: string }
  /** A model needs its fallback. */
  | { kind: 'model'; name: string }
  /** An open one, under the name of whoever asked. */
  | { kind: 'deployRequest'; name: string; agent: string }
  /** The organization's invitations and password links, under the name of their connection. */
  | { kind: 'ownMail'; name: string }
  /** `agents` counts those that it is limited to. */
  | { kind: 'key'; id: string; name: string; agents: number }

/** `call` is set where one agent calls another. */
export type Dependency = { dependent: Dependent; on: Named; call?: Pick<AgentCall, 'via' | 'revision'> }

/** The inputs, outputs and steps of its agent that a trigger, a dataset or its conversations name. */
export type NameUse = {
  dependent: Dependent
  names: UsedName[]
  /** The paths that lead through one step to another, without a loop's indexes, such as `each.send`. */
  stepPaths?: string[]
}

export function secretsAndVariablesIn(references: readonly Reference[]): Named[] {
  return [
    ...namesUnder('secret', references).map((name): Named => ({ kind: 'secret', name })),
    ...namesUnder('var', references).map((name): Named => ({ kind: 'variable', name })),
  ]
}

/** Each agent once. `live` is false for one that is a dependent only in its draft. */
export function agentsAmong(dependents: readonly Dependent[]): { slug: string; live: boolean }[] {
  const agents = new Map<string, boolean>()
  for (const one of dependents)
    if (one.kind === 'agent') agents.set(one.name, agents.get(one.name) || one.revision !== null)
  return [...agents].map(([slug, live]) => ({ slug, live }))
}

/** For the list of secrets and that of variables. */
export function usersAmong(dependents: readonly Dependent[]) {
  const named = (kind: Dependent['kind']) => dependents.flatMap((one) => (one.kind === kind ? one.name : []))
  const [mcpServers, connections] = [named('mcpServer'), named('connection')]
  return {
    usedBy: agentsAmong(dependents),
    ...(mcpServers.length > 0 && { mcpServers }),
    ...(connections.length > 0 && { connections }),
  }
}
