import type { Problem } from '@skein/flow'
import type { Change, DryRun, ImportResult } from '@skein/server/bundle'
import { postWithYaml } from '../folder/comments.ts'
import { collectOutgoing, type Outgoing } from '../folder/outgoing.ts'
import { addressLines, changeLines } from '../output/changes.ts'
import { dryRunLines } from '../output/dry-run.ts'
import { plain } from '../output/plain.ts'
import { type Finding, formatFinding } from '../project/findings.ts'
import { Client, type RemoteOptions, remoteCommand, ServerRefusal } from '../remote/client.ts'
import { explainRefusal, placeInPart, reportProblems } from '../remote/refusals.ts'
import { gatherToSend, type Listing, listAgents } from '../remote/sub-agents.ts'
import { unsuppliedValues } from '../remote/unsupplied.ts'

type How = { deploy?: boolean; note?: string }
type Options = RemoteOptions & { agentsOnly?: boolean; note?: string; dryRun?: boolean }

const sendingCommand = (name: string) =>
  remoteCommand(name)
    .argument('<files...>', 'files or folders')
    .option('--dry-run', 'print what would change and what the server lacks, and change nothing')
    .option('--agents-only', 'send no triggers, datasets, gates or connections')

export const pushCommand = sendingCommand('push')
  .description("replace a server's drafts by these files")
  .action((files: string[], options: Options) => send(files, options, {}))

export const deployCommand = sendingCommand('deploy')
  .description('deploy these files together, or not at all')
  .option('--note <text>', "for the revisions' history")
  .action((files: string[], options: Options) => send(files, options, { deploy: true, note: options.note }))

function print(lines: string[]): void {
  for (const line of lines) console.log(plain(line))
}

function warn(findings: Finding[]): void {
  for (const finding of findings) console.error(plain(formatFinding(finding)))
}

/** It follows a deploy that has succeeded, so its own failure must not read as the deploy's. */
async function warnOfUnsupplied(client: Client, outgoing: Outgoing, changes: Change[]): Promise<void> {
  await unsuppliedValues(client, outgoing, changes).then(warn, ({ message }) =>
    console.error(plain(`skein: warning: The server's own values could not be checked: ${message}`)),
  )
}

async function dryRun(client: Client, outgoing: Outgoing, how: How, listing?: Listing): Promise<void> {
  const answer = await postWithYaml<DryRun>(
    client,
    '/agents:dry-run',
    { ...outgoing.body, ...how },
    outgoing.sources,
  ).catch(async (error) => {
    if (!(error instanceof ServerRefusal) || error.status !== 404) throw explainRefusal(error, outgoing)
    // A wrong address or organization is a 404 too, and this tells of that.
    await client.call('GET', '/agents')
    throw new Error('The server is of an earlier release, which has no dry run. Nothing was checked or changed.')
  })
  reportProblems(answer.problems as Problem[], outgoing)
  if (how.deploy) await warnOfUnsupplied(client, outgoing, answer.changes)
  const refusals = answer.refusals.map(
    (one) => placeInPart({ ...one, severity: 'error' }, outgoing) ?? `${one.code}: ${one.message}`,
  )
  print(dryRunLines(answer, refusals, listing))
  if (!answer.ok) process.exitCode = 1
}

async function send(files: string[], options: Options, how: How): Promise<void> {
  const client = new Client(options)
  const listing = await listAgents(client)
  const outgoing = collectOutgoing(files, await gatherToSend(client, files, listing, !!how.deploy), options.agentsOnly)
  warn(outgoing.warnings)
  if (options.dryRun) return dryRun(client, outgoing, how, listing)
  const result = await postWithYaml<ImportResult>(
    client,
    '/agents:import',
    { ...outgoing.body, ...how },
    outgoing.sources,
  ).catch((error) => {
    throw explainRefusal(error, outgoing)
  })
  const { agents, warnings, errors = [], changes = [], addresses = [] } = result
  reportProblems([...errors, ...warnings] as Problem[], outgoing)
  print([
    ...agents.map(({ slug, revision }) => `${slug} ${revision === null ? 'draft' : `r${revision}`}`),
    ...changeLines(changes),
    ...addressLines(addresses, client.url),
  ])
  const unchanged = agents
    .filter(({ slug, revision }) => revision && listing?.get(slug) === revision)
    .map(({ slug }) => slug)
  if (unchanged.length > 0) console.error(plain(`Deployed already, and unchanged: ${unchanged.join(', ')}`))
  if (how.deploy) await warnOfUnsupplied(client, outgoing, changes)
}
