// Values that no file holds, since they differ between installations, and that the server does not seem to have.
import { allSteps, contextKeysIn, isObject, type Json, needsOf, own, type Path, readDocument } from '@skein/flow'
import type { Change } from '@skein/server/bundle'
import { idOf } from '../folder/file-names.ts'
import type { Outgoing } from '../folder/outgoing.ts'
import type { Part } from '../folder/parts.ts'
import { type Finding, warningOn } from '../project/findings.ts'
import { type Client, ServerRefusal } from './client.ts'

type TriggerState = { name: string; hasContext: boolean; needsSecret?: boolean }

const warningAt = (part: Part, path: Path, message: string): Finding => ({
  at: part.locate(path),
  severity: 'warning',
  code: 'not-supplied',
  message,
})

/** Nothing, if the agent is new or the key may not read it. */
const read = <Answer>(client: Client, path: string) =>
  client.call<Answer>('GET', path).catch((error) => {
    if (error instanceof ServerRefusal) return undefined
    throw error
  })

function addressesIn(value: Json, path: Path = []): Path[] {
  if (typeof value === 'string') return /^https?:\/\/\S+$/.test(value) ? [path] : []
  if (Array.isArray(value)) return value.flatMap((one, index) => addressesIn(one, [...path, index]))
  return isObject(value) ? Object.entries(value).flatMap(([key, one]) => addressesIn(one, [...path, key])) : []
}

/** A chat tool and a signed visitor bring context of their own, and a webhook that sends an event starts no run. */
const getsOtherContext = ({ settings }: Part) =>
  settings.connection !== undefined || settings.identity === 'required' || settings.event !== undefined

function ofTrigger(part: Part, raw: unknown, state: TriggerState | undefined, isChanged: boolean): Finding[] {
  const { context } = part.settings
  const given = isObject(context) ? context : undefined
  const keys = contextKeysIn(readDocument(raw).document).filter((key) => own(given, key) === undefined)
  const findings: Finding[] = []
  if (keys.length > 0 && !getsOtherContext(part) && (given || !state?.hasContext)) {
    const message = `${part.agent} reads the context ${keys.join(', ')}, which this trigger is not seen to give it on this server`
    findings.push(warningAt(part, [], `${message}. Give it on the agent's Triggers tab`))
  }
  if (state?.needsSecret && !isChanged) {
    const message = "It refuses deliveries until it has its sender's secret. Give it on the agent's Triggers tab"
    findings.push(warningAt(part, [], message))
  }
  const [address] = isChanged ? addressesIn(part.settings) : []
  if (address) {
    const message = 'This address goes to every installation as it is written. Make sure that it suits this one'
    findings.push(warningAt(part, address, message))
  }
  return findings
}

/** Documents do not travel, so a collection that was only just made would answer nothing. */
async function emptyCollections(client: Client, { sources }: Outgoing): Promise<Finding[]> {
  const users = sources.flatMap(({ file, raw }) =>
    allSteps(readDocument(raw).document)
      .flatMap(needsOf)
      .flatMap(({ kind, name }) => (kind === 'knowledge' ? [[name, file] as const] : [])),
  )
  if (users.length === 0) return []
  const listed = await read<{ collections: { name: string; ready: number; pending: number }[] }>(client, '/knowledge')
  return [...new Map(users)].flatMap(([name, file]) => {
    const collection = listed?.collections.find((one) => one.name === name)
    const message = `The collection ${name} has no documents on this server. Upload them under Knowledge`
    return collection && collection.ready + collection.pending === 0 ? warningOn(file, 'not-supplied', message) : []
  })
}

export async function unsuppliedValues(client: Client, outgoing: Outgoing, changes: Change[]): Promise<Finding[]> {
  const changed = new Set(changes.filter(({ effect }) => effect === 'new' || effect === 'changed').map(idOf))
  const findings = await emptyCollections(client, outgoing)
  const triggers = outgoing.parts.filter(({ kind }) => kind === 'trigger')
  for (const slug of new Set(triggers.map(({ agent }) => agent))) {
    const source = outgoing.sources.find((one) => one.slug === slug)
    if (!source) continue
    const listed = await read<{ triggers: TriggerState[] }>(client, `/agents/${slug}/triggers`)
    for (const part of triggers.filter(({ agent }) => agent === slug)) {
      const state = listed?.triggers.find(({ name }) => name === part.name)
      findings.push(...ofTrigger(part, source.raw, state, changed.has(idOf(part))))
    }
  }
  return findings
}
