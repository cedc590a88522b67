// What a person should not accept unseen. It is read from the two documents, never from what the model says of them.
import {
  type AgentDocument,
  allSteps,
  armsOf,
  callsOf,
  contextReadBy,
  definitionOf,
  describeType,
  ENTRY,
  EXIT,
  effectsOf,
  FAILED_ARM,
  innerSteps,
  isEqual,
  type KnownConnections,
  linksOf,
  needsOf,
  own,
  parseStep,
  type Step,
  sharedBy,
  slotsOf,
  type Type,
  toolsOf,
  toolTitle,
  urlParts,
  valueAt,
  WRITTEN_HOST,
} from '@skein/flow'
import { type Ids, namesById } from '@skein/flow/merge'

/** `text` follows the node's name. */
export type Concern = { node: string; text: string }

/** `outputs` is the type that the compiler gives them. */
export type Side = { document: AgentDocument; ids: Ids; outputs: Type }

/** As written: a host, or the reference that begins the address. */
function hostsOf(step: Step): string[] {
  return slotsOf(step).flatMap(({ request }) => {
    const url = request && valueAt(step, request)
    if (typeof url !== 'string') return []
    const { base } = urlParts(url)
    return base ? url.slice(...base.range) : (WRITTEN_HOST.exec(url.trim())?.[0] ?? [])
  })
}

const secretsOf = (step: Step) =>
  parseStep(step).references.flatMap(({ paths }) =>
    paths.filter(({ root }) => root === 'secret').map(({ segments }) => String(segments[0])),
  )

const REACHED = { connection: 'the connection', mcpServer: 'the MCP server' }

/** All that a step does beyond its run, each in words. */
function reachOf(step: Step, known?: KnownConnections): string[] {
  const shared = sharedBy(step)
  return [
    ...effectsOf(step, known).map(({ description }) => `has a new effect: ${description}`),
    ...hostsOf(step).map((host) => `sends requests to ${host}`),
    ...secretsOf(step).map((name) => `reads the secret ${name}`),
    ...contextReadBy(step).map((key) => `reads ${key} from the caller's context`),
    ...(shared === 'all' ? ['all'] : shared).map((key) => `hands on ${key} of the caller's context`),
    ...needsOf(step).flatMap(({ kind, name }) => (own(REACHED, kind) ? `uses ${own(REACHED, kind)} ${name}` : [])),
    ...callsOf(step).map(({ agent }) => `runs the agent ${agent}, with any effects that it has`),
  ]
}

/** For each step, the approvals whose consent lies on a way to it. */
function approvalsBefore(document: AgentDocument): Map<string, Set<string>> {
  const steps = allSteps(document)
  const links = linksOf(document).filter(({ via }) => via !== 'after')
  const readers = (name: string) => links.filter(({ from }) => from === name)
  const found = new Map(steps.map(({ name }) => [name, new Set<string>()]))
  for (const approval of steps.filter((step) => definitionOf(step).asksApproval)) {
    const refusals = armsOf(approval).filter(
      (arm) => arm === definitionOf(approval).arms?.refusal || arm === FAILED_ARM,
    )
    const armsTo = (to: string) =>
      readers(approval.name).flatMap((link) => (link.to === to && link.via === 'when' ? link.arm : []))
    const consents = (to: string) => armsTo(to).length > 0 && !armsTo(to).some((arm) => refusals.includes(arm))
    const behind = new Set(
      readers(approval.name).flatMap(({ to, path }) => (consents(to) || path[0] === 'if' ? to : [])),
    )
    for (const name of behind) {
      found.get(name)?.add(approval.name)
      const inner = steps.filter((step) => step.name === name).flatMap(innerSteps)
      for (const next of [...readers(name).map(({ to }) => to), ...inner.map((step) => step.name)]) behind.add(next)
    }
  }
  return found
}

const toolsAsking = (step: Step, asks: boolean) =>
  toolsOf(step).flatMap((tool) => (Boolean(tool.approval) === asks ? toolTitle(tool) : []))

function ofSteps(before: Side, after: Side, known?: KnownConnections): Concern[] {
  const [names, now] = [namesById(after.ids.steps), new Map(allSteps(after.document).map((step) => [step.name, step]))]
  const heirOf = (name: string) => now.get(names.get(before.ids.steps.get(name) ?? 0) ?? '')
  const old = new Map(allSteps(before.document).map((step) => [heirOf(step.name), step]))
  const [guarded, guards] = [approvalsBefore(before.document), approvalsBefore(after.document)]

  const removed = allSteps(before.document).flatMap((step) => {
    const heir = heirOf(step.name)
    const isGone = definitionOf(step).asksApproval && !(heir && definitionOf(heir).asksApproval)
    return isGone ? { node: step.name, text: 'was an approval, and is removed' } : []
  })
  const changed = [...now.values()].flatMap((step) => {
    const was = old.get(step)
    const reached = was ? reachOf(was, known) : []
    const texts = reachOf(step, known).filter((text) => !reached.includes(text))
    if (was) {
      for (const approval of guarded.get(was.name) ?? []) {
        const stillWaits = guards.get(step.name)?.has(heirOf(approval)?.name ?? '')
        if (!stillWaits && reachOf(step, known).length > 0) texts.push(`no longer waits for the approval ${approval}`)
      }
      for (const tool of toolsAsking(step, false))
        if (toolsAsking(was, true).includes(tool)) texts.push(`no longer asks before it calls ${tool}`)
      if (
        definitionOf(was).asksApproval &&
        definitionOf(step).asksApproval &&
        !isEqual({ ...was, name: step.name }, step)
      )
        texts.push('is an approval, and its settings change')
    }
    return [...new Set(texts)].map((text) => ({ node: step.name, text }))
  })
  return [...removed, ...changed]
}

function ofFields<T>(node: string, noun: string, before: Record<string, T> = {}, after: Record<string, T> = {}) {
  return [...new Set([...Object.keys(after), ...Object.keys(before)])].flatMap((name): Concern[] => {
    const [was, is] = [own(before, name), own(after, name)]
    if (isEqual(was, is)) return []
    const verb = was === undefined ? 'gains' : is === undefined ? 'loses' : 'changes'
    return [{ node, text: `${verb} the ${noun} ${name}` }]
  })
}

const outputTypes = ({ document, outputs }: Side) =>
  Object.fromEntries(
    Object.keys(document.outputs ?? {}).map((name) => {
      const type = own(outputs.fields, name)
      return [name, type ? describeType(type) : '']
    }),
  )

export function concernsOf(before: Side, after: Side, known?: KnownConnections): Concern[] {
  // Nothing can depend yet on the inputs and outputs of an agent that does nothing.
  const isBlank = allSteps(before.document).length === 0 && Object.keys(before.document.outputs ?? {}).length === 0
  return [
    ...ofSteps(before, after, known),
    ...(isBlank ? [] : ofFields(ENTRY, 'input', before.document.inputs, after.document.inputs)),
    ...(isBlank ? [] : ofFields(EXIT, 'output', outputTypes(before), outputTypes(after))),
  ]
}
