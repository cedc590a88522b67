import { pauseIfDue } from '@skein/engine'
import {
  type AgentDocument,
  callsIn,
  canonicalText,
  isGroup,
  type JsonObject,
  readDocument,
  type Step,
} from '@skein/flow'
import { hashOfText } from '@skein/store/agents'
import type { Org } from '../../agents/context.ts'
import { neededVariables, variableNeedsOf } from '../../agents/variables/needs.ts'

/** The document that a call would reach. */
export type Resolve = (slug: string, pin: number | undefined) => Promise<unknown>

const contents = new WeakMap<object, { hash: string; document: AgentDocument }>()

const inOrderOfNames = (steps: Step[]): Step[] =>
  steps
    .map((step) => (isGroup(step) ? { ...step, steps: inOrderOfNames(step.steps) } : step))
    .sort((a, b) => (a.name < b.name ? -1 : 1))

/** Neither the layout nor the order of the steps affects a run. */
function contentOf({ app }: Org, raw: object) {
  let content = contents.get(raw)
  if (!content) {
    const { document } = readDocument(raw, app.settings.limits)
    const steps = inOrderOfNames(document.steps ?? [])
    content = { document, hash: hashOfText(canonicalText({ ...document, steps, layout: null })) }
    contents.set(raw, content)
  }
  return content
}

/**
 * One hash for an agent and all that it calls, by content: a draft has the hash that it will have as a revision.
 * The values of the `variables` that they read are part of it. `follows` holds the agents that are reached without a pin.
 */
export async function hashOfTree(
  org: Org,
  slug: string,
  resolve: Resolve,
  variables: JsonObject = {},
): Promise<{ hash: string; follows: Set<string> }> {
  const calls = new Map<string, { agent: string; revision?: number }>([[slug, { agent: slug }]])
  const hashes: Record<string, string> = {}
  const documents: AgentDocument[] = []
  for (const [key, { agent, revision }] of calls) {
    await pauseIfDue()
    const raw = await resolve(agent, revision)
    if (typeof raw !== 'object' || raw === null) continue
    const { hash, document } = contentOf(org, raw)
    hashes[key] = hash
    documents.push(document)
    for (const call of callsIn(document)) calls.set(call.revision ? `${call.agent}/${call.revision}` : call.agent, call)
  }
  const read = await neededVariables(org, await variableNeedsOf(documents), variables)
  // No slug holds a dot. A tree without variables keeps the hash that earlier releases stored.
  if (read) hashes['.variables'] = hashOfText(canonicalText(read))
  return { hash: hashOfText(canonicalText(hashes)), follows: new Set(calls.keys()) }
}

/** With stand-ins it is the hash of no tree that can be deployed. So no gate finds the evaluation, and it hides none. */
export function hashWithStandIns(treeHash: string, models: Record<string, string> = {}): string {
  return Object.keys(models).length === 0 ? treeHash : hashOfText(canonicalText([treeHash, models]))
}

export function hashOfScorers({ scorers }: { scorers: string }): string {
  const list: unknown[] = JSON.parse(scorers)
  return hashOfText(list.map(canonicalText).sort().join())
}
