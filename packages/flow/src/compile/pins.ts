import type { AgentBundle } from '../document/yaml.ts'
import { isEqual, valueAt, withValueAt } from '../json.ts'
import { callsIn } from './deploy.ts'
import { readDocument } from './read.ts'

/** The note of a revision that an import made, and did not deploy, for a pin to reach. */
export const IMPORTED_FOR_PIN = 'Imported for a pin'

const slugOf = (raw: unknown) => valueAt(raw, ['slug'])
const callsInRaw = (raw: unknown) => callsIn(readDocument(raw).document)

/** Whether a file has the document that this pin stands for. */
export const holdsPin = ({ pinned }: AgentBundle, { agent, revision }: { agent: string; revision?: number }) =>
  pinned.some((one) => one.revision === revision && slugOf(one.document) === agent)

/** Gives each pinned call of a document, errors and all, another revision. `undefined` unpins it. */
export function mapPins<T>(raw: T, map: (pin: { agent: string; revision: number }) => number | undefined): T {
  const { document, places } = readDocument(raw)
  let mapped = raw
  for (const { agent, revision, path, step } of callsIn(document)) {
    const next = revision === undefined ? undefined : map({ agent, revision })
    if (next !== revision) mapped = withValueAt(mapped, [...(places.get(step) ?? []), ...path, 'revision'], next)
  }
  return mapped
}

/**
 * The pins that a file gives by number alone, each with that file's only `document` of the agent. In an export of the
 * first release, that is the revision which the agent's first call reached, and no other pin's.
 */
export function barePins(file: AgentBundle) {
  const { agents } = file
  const calls = agents.flatMap(callsInRaw)
  return calls.flatMap((call) => {
    const { agent, revision } = call
    const document = agents.find((raw) => slugOf(raw) === agent)
    if (revision === undefined || holdsPin(file, call) || !document) return []
    const isFirstCall = document !== agents[0] && call === calls.find((one) => one.agent === agent)
    return [{ agent, revision, document, isFirstCall }]
  })
}

/** Whether a file holds this one of its agents only because a pin reaches it, and not for its own sake. */
export function isOnlyPinned({ agents, pinned }: AgentBundle, raw: unknown): boolean {
  const revisions = pinned.map(({ document }) => document)
  if (raw === agents[0] || !revisions.some((document) => isEqual(document, raw))) return false
  const calls = [...agents, ...revisions].flatMap(callsInRaw)
  return !calls.some(({ agent, revision }) => agent === slugOf(raw) && revision === undefined)
}

/**
 * Why these files cannot be one import, if they cannot. An import moves every pin of a number that any of its files
 * holds, also one that meant the server's own revision.
 */
export function ambiguousPin(files: readonly (AgentBundle & { name: string })[]): string | undefined {
  for (const file of files) {
    for (const call of file.agents.flatMap(callsInRaw)) {
      const holder = !holdsPin(file, call) && files.find((other) => holdsPin(other, call))
      if (!holder) continue
      return `${file.name} pins the server's ${call.agent} r${call.revision}, and ${holder.name} has its own r${call.revision}`
    }
  }
  return undefined
}
