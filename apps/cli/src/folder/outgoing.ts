import { ambiguousPin, barePins } from '@skein/flow'
import { type Finding, formatFinding, hasErrors, warningOn } from '../project/findings.ts'
import { type AgentSource, findingOf, isPinnedCopy } from '../project/sources.ts'
import type { Chosen } from '../remote/sub-agents.ts'
import type { Gathered } from './gather.ts'
import { joinItem, PART_KINDS, type Part, readParts } from './parts.ts'

/** What a push or a deploy sends. `sources` and `parts` tell where each thing of `body` is written. */
export type Outgoing = { body: object; sources: AgentSource[]; parts: Part[]; warnings: Finding[] }

/** An export of the first release does not say what its pins stand for, and the server reads them as its own numbers. */
function barePinsOfExport({ file, exported }: AgentSource): Finding[] {
  const pins = new Set(exported && barePins(exported).map(({ agent, revision }) => `${agent} r${revision}`))
  return [...pins].map((pin) =>
    warningOn(file, 'bare-pin', `${byNumber(pin)}. Export it again, or import it in the studio`),
  )
}

const byNumber = (pin: string) => `${pin} is pinned by number alone, and may be another revision on this server`

function barePinOfFile({ caller, call: { agent, revision, step, path } }: Gathered['barePins'][number]): Finding {
  const message = `${byNumber(`${agent} r${revision}`)}. Pull ${caller.slug} from where it was pinned`
  const { at } = findingOf(caller, { code: 'unknown-agent', severity: 'warning', agent, message, step, path })
  return { at, severity: 'warning', code: 'bare-pin', message }
}

export function collectOutgoing(paths: string[], gathered: Chosen, agentsOnly?: boolean): Outgoing {
  const read = agentsOnly ? { parts: [], findings: [] } : readParts(gathered)
  const findings = [...gathered.findings, ...read.findings]
  const refuse = (cause: string) => new Error([cause, ...findings.map(formatFinding)].join('\n'))
  if (hasErrors(findings)) throw refuse('Nothing was sent.')
  const sources = [...gathered.given.sources, ...gathered.called]
  if (sources.length === 0) throw refuse(`There is no agent in ${paths.join(', ')}`)

  const held = gathered.pinned.map(({ revision, raw }) => ({ revision, document: raw }))
  const clash = ambiguousPin(
    [...gathered.pinned, ...sources].map(({ file, raw, exported }) => ({
      name: file,
      agents: [raw],
      pinned: exported?.pinned ?? held,
    })),
  )
  if (clash) throw new Error(`Nothing was sent. ${clash}. Send them one after the other.`)
  const exportRoots = sources.filter(({ raw, exported }) => raw === exported?.agents[0])
  const pinned = [...exportRoots.flatMap(({ exported }) => exported?.pinned ?? []), ...held]
  const wanted = sources.flatMap((source, index) => (isPinnedCopy(source) ? [] : index))
  const lists = Object.entries(PART_KINDS).map(
    ([key, kind]) => [key, read.parts.filter((part) => part.kind === kind).map(joinItem)] as const,
  )
  return {
    // A server of an earlier release refuses keys that it does not know, even empty ones.
    body: {
      agents: sources.map(({ raw }) => raw),
      ...(pinned.length > 0 && { pinned, wanted }),
      ...(gathered.called.length > 0 && { versions: gathered.versions }),
      ...Object.fromEntries(lists.filter(([, items]) => items.length > 0)),
    },
    sources: [...sources, ...gathered.pinned],
    parts: read.parts,
    warnings: [...findings, ...exportRoots.flatMap(barePinsOfExport), ...gathered.barePins.map(barePinOfFile)],
  }
}
