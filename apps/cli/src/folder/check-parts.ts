import { connectionsIn, type KnownConnections, own } from '@skein/flow'
import type { LocalServer, PartFault, PartVerdict } from '@skein/server'
import type { Compiled, FoundAgents } from '../project/compile.ts'
import { CONFIG_NAME, type Config } from '../project/config.ts'
import { type Finding, invalid } from '../project/findings.ts'
import { idOf } from './file-names.ts'
import type { Gathered } from './gather.ts'
import { findingAt, type Part } from './parts.ts'

const TYPED = 'Keep the credential out of this file. Write <<secret.NAME>>, and set that secret on each installation'

const errorsAt = (part: Part, faults: PartFault[]) =>
  faults.map((fault) => findingAt(part, { ...fault, severity: 'error', code: 'invalid-document' }))

async function typedCredentials({ name, settings, locate }: Part): Promise<Finding[]> {
  const { readFileConnections } = await import('@skein/server/file-connections')
  const { description: _description, document: _document, ...written } = settings
  if (Object.keys(written).length === 1) return []
  const { faults } = readFileConnections({ connections: { [name]: written }, mcpServers: {} }, TYPED)
  return faults.map(({ path, message }) => invalid(locate(path.slice(2)), `${path.slice(2).join('.')}: ${message}`))
}

/** What the folder's connections say of the operations that the agents call. */
export async function describeConnections(parts: Part[], agents: FoundAgents, server: () => Promise<LocalServer>) {
  const needs = agents.documents.flatMap(connectionsIn)
  const known: KnownConnections = {}
  const findings: Finding[] = []
  for (const part of parts.filter(({ kind }) => kind === 'connection')) {
    const called = needs.flatMap(({ name, operation }) => (name === part.name && operation) || [])
    const described = await (await server()).parts.connection(part.name, part.settings, called)
    known[part.name] = described.known
    findings.push(...(described.faults.length > 0 ? errorsAt(part, described.faults) : await typedCredentials(part)))
  }
  return { known, findings }
}

type Project = { parts: Part[]; compiled: Compiled; gathered: Gathered; config: Config }

/** A server may have an agent or a dataset that the folder lacks, so those are warnings. */
function lackOf(need: PartVerdict['needs'][number], { parts, compiled, gathered, config }: Project) {
  const { kind, name, field } = need
  const isHeld = parts.some((part) => idOf(part) === idOf(need))
  if (kind === 'model' && name !== 'simulated' && !own(config.models, name)) {
    return { field, severity: 'error', code: 'unknown-model', message: `${CONFIG_NAME} has no model ${name}` } as const
  }
  if (kind === 'connection' && !isHeld && !own(config.connections, name)) {
    const message = `No file describes the connection ${name}`
    return { field, severity: 'error', code: 'unknown-connection', message } as const
  }
  const hasAgent = () =>
    compiled.shapes.has(name) || gathered.surroundings.loaded.sources.some(({ slug }) => slug === name)
  if (kind === 'dataset' ? isHeld : kind !== 'agent' || hasAgent()) return undefined
  const message = `No file holds the ${kind} ${name}, so the server must have it`
  return { field, severity: 'warning', code: `unknown-${kind}`, message } as const
}

/** Checks triggers, datasets and gates against their agents. */
export async function checkParts(project: Project, server: () => Promise<LocalServer>): Promise<Finding[]> {
  const { documents, shapes } = project.compiled
  const findings: Finding[] = []
  for (const part of project.parts) {
    const { kind, agent = '', name, settings } = part
    if (kind === 'connection') continue
    const [document, shape] = [documents.find(({ slug }) => slug === agent), shapes.get(agent)]
    if (!document || !shape) {
      findings.push(invalid(part.locate([]), `There is no agent ${agent}`))
      continue
    }
    const { parts: local } = await server()
    const { faults, needs } = await (kind === 'trigger'
      ? local.trigger(name, settings, document)
      : kind === 'dataset'
        ? local.dataset(name, settings, shape)
        : local.gate(agent, settings))
    const lacks = needs.flatMap((need) => lackOf(need, project) ?? [])
    findings.push(...errorsAt(part, faults), ...lacks.map((lack) => findingAt(part, lack)))
  }
  return findings
}
