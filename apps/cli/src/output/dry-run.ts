import type { Change, DryRun, Lack } from '@skein/server/bundle'
import type { Listing } from '../remote/sub-agents.ts'
import { changeLines, labelOf } from './changes.ts'

const at = (route: string, name: string) => `PUT /${route}/${encodeURIComponent(name)}`

const HOW_TO_SUPPLY: Record<Lack['kind'], (name: string) => string> = {
  agent: (name) => `Put its file in the folder, as "skein pull ${name}" does, or deploy it first`,
  model: (name) => `Add it under Settings, Models, or with ${at('models', name)}`,
  knowledge: (name) => `Add it under Knowledge, or with ${at('knowledge', name)}, and upload its documents`,
  mcpServer: (name) => `Add it under Settings, Connections, or with ${at('mcp-servers', name)}`,
  connection: (name) => `Add it under Settings, Connections, or with ${at('connections', name)}`,
  secret: (name) => `Set it under Settings, Secrets, or with ${at('secrets', name)}`,
  variable: (name) => `Set it under Settings, Variables, or with ${at('variables', name)}`,
  dataset: (name) => `Put its cases beside its agent, as AGENT.${name}.cases.jsonl`,
  operation: () => "Give the server's connection a description that has it, under Settings, Connections",
}

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : []

/** The commands that make the evaluation which a gate lacks. */
function howToEvaluate(
  { agent, dataset, side, isOfPin }: DryRun['gates'][number],
  changes: Change[],
  listing?: Listing,
) {
  const command = `skein eval ${agent} ${/^[\w.-]+$/.test(dataset) ? dataset : `'${dataset.replaceAll("'", "'\\''")}'`}`
  const asDeployed = `${command} --revision ${listing?.get(agent)}`
  if (side === 'baseline') return `Run "${asDeployed}"`
  if (isOfPin) return `It judges a pinned revision. Push that document as the draft of ${agent}, then run "${command}"`
  const sent = changes.filter(({ kind, effect }) => kind === 'agent' && effect !== 'kept')
  const drafts = sent.flatMap(({ name, effect }) => (effect === 'changed' && name !== agent ? name : []))
  const own = sent.some(({ name }) => name === agent) ? command : asDeployed
  return `Run "skein push" with these files, then "${own}${drafts.length > 0 ? ` --drafts ${drafts.join(' ')}` : ''}"`
}

/** `refusals` are the answer's, each as a line. */
export function dryRunLines(answer: DryRun, refusals: string[], listing?: Listing): string[] {
  const { ok, changes, missing, missingRights, gates } = answer
  const changed = changeLines(changes)
  const lacks = missing
    .toSorted((a, b) => `${a.kind} ${a.name}`.localeCompare(`${b.kind} ${b.name}`))
    .flatMap(({ kind, name, neededBy }) => [
      `${kind === 'mcpServer' ? 'MCP server' : kind} ${name}, for ${neededBy.map(labelOf).join(', ')}`,
      `  ${HOW_TO_SUPPLY[kind](name)}`,
    ])
  const checks = gates.flatMap((check) => [
    `gate ${check.gate}: ${check.status}. ${check.message}`,
    ...(check.status === 'missing' ? [`  ${howToEvaluate(check, changes, listing)}`] : []),
  ])
  return [
    ...(changed.length > 0 ? section('Changes:', changed) : ok ? ['Nothing would change.'] : []),
    ...section('The server lacks:', lacks),
    ...section('The API key lacks:', missingRights),
    ...section('Gates:', checks),
    ...section('Refused because:', refusals),
    `This was a dry run. ${ok ? 'As things stand, it would succeed.' : 'It would fail.'}`,
  ]
}
