import type { DryRun, Lack } from '@skein/server/bundle'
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

/** `refusals` are the answer's, each as a line. */
export function dryRunLines({ ok, changes, missing, missingRights, gates }: DryRun, refusals: string[]): string[] {
  const changed = changeLines(changes)
  const lacks = [
    ...missing
      .toSorted((a, b) => `${a.kind} ${a.name}`.localeCompare(`${b.kind} ${b.name}`))
      .flatMap(({ kind, name, neededBy }) => [
        `${kind === 'mcpServer' ? 'MCP server' : kind} ${name}, for ${neededBy.map(labelOf).join(', ')}`,
        `  ${HOW_TO_SUPPLY[kind](name)}`,
      ]),
    ...missingRights.flatMap((right) => [`the right ${right}`, '  Use an API key that has it']),
  ]
  const checks = gates.flatMap(({ gate, agent, dataset, status, message }) => [
    `gate ${gate}: ${status}. ${message}`,
    ...(status === 'missing' ? [`  Run "skein push" with these files, then "skein eval ${agent} ${dataset}"`] : []),
  ])
  return [
    ...(changed.length > 0 ? section('Changes:', changed) : ok ? ['Nothing would change.'] : []),
    ...section('The server lacks:', lacks),
    ...section('Gates:', checks),
    ...section('Refused because:', refusals),
    `This was a dry run. ${ok ? 'As things stand, it would succeed.' : 'It would fail.'}`,
  ]
}
