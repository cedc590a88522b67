import { describeProblem, type Problem } from '@skein/flow'
import { type DryRun, describeItem, type ImportResult, PARTS } from '@skein/server/bundle'
import { type Choice, collectOutgoing, type Outgoing } from '../folder/outgoing.ts'
import { addressLines, changeLines } from '../output/changes.ts'
import { dryRunLines } from '../output/dry-run.ts'
import { count, plain } from '../output/plain.ts'
import { formatFinding } from '../project/findings.ts'
import { findingOf } from '../project/sources.ts'
import { Client, type RemoteOptions, remoteCommand, ServerRefusal } from '../remote/client.ts'

type Options = RemoteOptions & Choice & { note?: string; dryRun?: boolean }

const sendingCommand = (name: string) =>
  remoteCommand(name)
    .argument('<files...>', 'files or folders')
    .option('--dry-run', 'print what would change and what the server lacks, and change nothing')
    .option('--agents-only', 'send no triggers, datasets, gates or connections')
    .option('--no-sub-agents', "send only the agents that are named, which then call the server's")

export const pushCommand = sendingCommand('push')
  .description("replace a server's drafts by these files")
  .action((files: string[], options: Options) => send(files, options, {}))

export const deployCommand = sendingCommand('deploy')
  .description('deploy these files together, or not at all')
  .option('--note <text>', "for the revisions' history")
  .action((files: string[], options: Options) => send(files, options, { deploy: true, note: options.note }))

const print = (lines: string[]) => lines.length > 0 && console.log(plain(lines.join('\n')))

function report(problems: Problem[], { sources }: Outgoing): void {
  for (const problem of problems) {
    const source = sources.find(({ slug }) => slug === problem.agent)
    console.error(
      plain(source ? formatFinding(findingOf(source, problem)) : `${problem.code}: ${describeProblem(problem)}`),
    )
  }
}

const refusesParts = ({ problems }: ServerRefusal) =>
  problems.some(({ field, message }) => PARTS.some((key) => key === field) && message === 'Unknown key')

function explainRefusal(error: unknown, outgoing: Outgoing): unknown {
  if (!(error instanceof ServerRefusal) || error.problems.length === 0) return error
  if (refusesParts(error)) {
    const lines = outgoing.parts.map((part) => `  ${describeItem(part)}, in ${part.file}`)
    const remedy = 'Upgrade it, or send the agents without these with --agents-only.'
    return new Error(
      ['Nothing changed: the server is of an earlier release, which cannot take', ...lines, remedy].join('\n'),
    )
  }
  report(error.problems, outgoing)
  return new Error(`Nothing changed: the server found ${count(error.problems.length, 'problem')}`)
}

async function dryRun(client: Client, body: object, outgoing: Outgoing): Promise<void> {
  const answer = await client.call<DryRun>('POST', '/agents:dry-run', body).catch(async (error) => {
    if (!(error instanceof ServerRefusal) || error.status !== 404) throw explainRefusal(error, outgoing)
    // A wrong address or organization is a 404 too, and this tells of that.
    await client.call('GET', '/agents')
    throw new Error(
      'The server is of an earlier release, which has no dry run. Nothing was checked, and nothing changed.',
    )
  })
  report(answer.problems as Problem[], outgoing)
  print(dryRunLines(answer))
  if (!answer.ok) process.exitCode = 1
}

async function send(files: string[], options: Options, how: { deploy?: boolean; note?: string }): Promise<void> {
  const client = new Client(options)
  const outgoing = collectOutgoing(files, client.config, options)
  for (const warning of outgoing.warnings) console.error(plain(formatFinding(warning)))
  const body = { ...outgoing.body, ...how }
  if (options.dryRun) return dryRun(client, body, outgoing)
  const result = await client.call<ImportResult>('POST', '/agents:import', body).catch((error) => {
    throw explainRefusal(error, outgoing)
  })
  const { agents, warnings, errors = [], changes = [], addresses = [] } = result
  report([...errors, ...warnings] as Problem[], outgoing)
  print([
    ...agents.map(({ slug, revision }) => `${slug} ${revision === null ? 'draft' : `r${revision}`}`),
    ...changeLines(changes),
    ...addressLines(addresses, client.url),
  ])
}
