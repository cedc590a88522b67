import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { type RouterInputs, type RouterOutputs, trpc } from '../../api/trpc.ts'
import { ConfirmDialog, messageOf, Notice } from '../../ui/index.ts'
import { keyLabel } from '../keys/key-label.ts'
import { AgentLink } from '../links/agent-link.tsx'

type Named = RouterInputs['agents']['dependents']
type Dependent = RouterOutputs['agents']['dependents'][number]

function groupBy<T>(all: readonly T[], keyOf: (one: T) => string): Map<string, T[]> {
  return new Map([...new Set(all.map(keyOf))].map((key) => [key, all.filter((one) => keyOf(one) === key)]))
}

/** A key or an outgoing webhook comes without its name to someone who may not list them. */
function describe(dependent: Exclude<Dependent, { kind: 'agent' }>): string {
  const { name } = dependent
  switch (dependent.kind) {
    case 'schedule':
      return `The schedule ${name}`
    case 'incomingWebhook':
      return `The incoming webhook ${name}`
    case 'page':
      return `The page ${name}`
    case 'failureTrigger':
      return `The failure trigger ${name}`
    case 'slackBot':
      return `The Slack bot ${name} of ${dependent.agent}`
    case 'outgoingWebhook':
      return name ? `The outgoing webhook ${name}` : 'An outgoing webhook'
    case 'key':
      return name ? `The API key ${keyLabel(dependent)}` : 'An API key'
    case 'dataset':
      return `The dataset ${name} of ${dependent.agent}`
    case 'gate':
      return `The deploy gate of ${name}`
    case 'deployRequest':
      return `The request from ${name} for a deploy of ${dependent.agent}`
    case 'conversations':
      return `The conversations of ${name}`
    case 'mcpServer':
      return `The MCP server ${name}`
    case 'connection':
      return `The connection ${name}`
    case 'ownMail':
      return 'The mail for invitations and forgotten passwords, which is set under Members'
    case 'knowledge':
      return `The knowledge collection ${name}`
    case 'model':
      return `The model ${name}, as its fallback`
  }
}

/** An agent stands once, however many of its steps and revisions are among them. */
export function DependentList({ dependents }: { dependents: readonly Dependent[] }) {
  const agents = groupBy(
    dependents.filter((one) => one.kind === 'agent'),
    ({ name }) => name,
  )
  const others = dependents.filter((one) => one.kind !== 'agent').map(describe)
  return (
    <ul className="max-h-40 overflow-y-auto text-ink">
      {[...agents].map(([slug, uses]) => (
        <li key={slug}>
          {uses.some(({ revision }) => revision !== null) ? 'The live agent ' : 'The draft of '}
          <AgentLink slug={slug} step={uses[0]?.step} className="font-medium underline underline-offset-2" />
          {`, in ${[...new Set(uses.map(({ step }) => step ?? 'its outputs'))].join(', ')}`}
        </li>
      ))}
      {[...groupBy(others, (text) => text)].map(([text, { length }]) => (
        <li key={text}>{length > 1 ? `${text} (${length})` : text}</li>
      ))}
    </ul>
  )
}

const isSame = (a: Dependent, b: Dependent | Named) => a.kind === b.kind && a.name === b.name
const isLive = (dependent: Dependent) => dependent.kind === 'agent' && dependent.revision !== null

const STILL_NEEDED = 'It cannot be deleted while these need it'

/** What deleting it does to a dependent. Dependents with the same sentence are listed together. */
function consequenceOf(named: Named, dependent: Dependent): string {
  if (named.kind === 'secret') return 'These will fail without it'
  if (isLive(dependent) || dependent.kind === 'knowledge' || named.kind === 'dataset') return STILL_NEEDED
  if (dependent.kind === 'model' || dependent.kind === 'ownMail') return STILL_NEEDED
  if (named.kind === 'connection' && dependent.kind === 'slackBot') return STILL_NEEDED
  if (named.kind !== 'agent' || dependent.kind === 'agent') return 'These will have to be changed'
  if (dependent.kind === 'deployRequest') return 'These are cancelled'
  if (dependent.kind !== 'key') return 'These are deleted with it'
  return dependent.agents === 1 ? 'These reach no other agent, and are revoked' : 'These keep only their other agents'
}

type Props = {
  named: Named
  title: string
  description: string
  onConfirm(): unknown
  onClose(): void
  renderError?(error: unknown): ReactNode
}

/** Asks whether to delete something, and names all that depends on it first. */
export function ConfirmDeletion({ named, onConfirm, ...dialog }: Props) {
  // Never from the cache: what is confirmed must be what depends on it now.
  const { data, error, isPending, refetch } = useQuery(trpc.agents.dependents.queryOptions(named, { gcTime: 0 }))
  const all = data ?? []
  // A live agent's draft adds nothing to the list.
  const dependents = all.filter(
    (one) => !isSame(one, named) && (isLive(one) || !all.some((other) => isLive(other) && isSame(other, one))),
  )
  const byConsequence = groupBy(dependents, (one) => consequenceOf(named, one))

  async function confirm() {
    const now = (await refetch()).data ?? []
    if (now.some((one) => !all.some((shown) => isSame(shown, one)))) {
      throw new Error('More has come to depend on it, so nothing was deleted. Look at the list again.')
    }
    return onConfirm()
  }

  return (
    <ConfirmDialog
      danger
      confirmLabel="Delete"
      disabled={
        (isPending && 'Looking for what depends on it') ||
        (byConsequence.has(STILL_NEEDED) && 'It is still needed. Change what needs it first')
      }
      onConfirm={confirm}
      {...dialog}
    >
      {error && (
        <Notice tone="bad" title="What depends on it is not known">
          {messageOf(error)}
        </Notice>
      )}
      {[...byConsequence].map(([title, group]) => (
        <Notice key={title} tone="warn" title={title}>
          <DependentList dependents={group} />
        </Notice>
      ))}
    </ConfirmDialog>
  )
}
