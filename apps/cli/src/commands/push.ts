import { ambiguousPin, barePins, describeProblem, type Problem } from '@skein/flow'
import { count, plain } from '../output/plain.ts'
import { type AgentSource, findingOf, formatFinding, isPinnedCopy, loadSources } from '../project/sources.ts'
import { Client, type RemoteOptions, remoteCommand, ServerRefusal } from '../remote/client.ts'

type Imported = { agents: { slug: string; revision: number | null }[]; warnings: Problem[]; errors?: Problem[] }

export const pushCommand = remoteCommand('push')
  .description("replace a server's drafts by these files")
  .argument('<files...>', 'files or folders')
  .action((files: string[], options: RemoteOptions) => send(files, options, {}))

export const deployCommand = remoteCommand('deploy')
  .description('deploy these files together, or not at all')
  .argument('<files...>', 'files or folders')
  .option('--note <text>', "for the revisions' history")
  .action((files: string[], options: RemoteOptions & { note?: string }) =>
    send(files, options, { deploy: true, note: options.note }),
  )

function report(problems: Problem[], sources: AgentSource[]): void {
  for (const problem of problems) {
    const source = sources.find(({ slug }) => slug === problem.agent)
    console.error(
      plain(source ? formatFinding(findingOf(source, problem)) : `${problem.code}: ${describeProblem(problem)}`),
    )
  }
}

/** An export of the first release does not say what its pins stand for, and the server reads them as its own numbers. */
function warnOfBarePins({ file, exported }: AgentSource): void {
  const pins = new Set(exported && barePins(exported).map(({ agent, revision }) => `${agent} r${revision}`))
  for (const pin of pins) {
    const remedy = 'Export it again, or import it in the studio'
    const message = `${pin} is pinned by number alone, and may be another revision on this server. ${remedy}`
    console.error(plain(formatFinding({ at: `${file}:1:1`, severity: 'warning', code: 'bare-pin', message })))
  }
}

async function send(files: string[], options: RemoteOptions, how: { deploy?: boolean; note?: string }): Promise<void> {
  const client = new Client(options)
  const { sources, findings } = loadSources(files, client.config)
  if (findings.length > 0) throw new Error(`Nothing was sent.\n${findings.map(formatFinding).join('\n')}`)
  if (sources.length === 0) throw new Error(`There is no agent in ${files.join(', ')}`)
  const clash = ambiguousPin(
    sources.map(({ file, raw, exported }) => ({ name: file, agents: [raw], pinned: exported?.pinned ?? [] })),
  )
  if (clash) throw new Error(`Nothing was sent. ${clash}. Send them one after the other.`)
  const exportRoots = sources.filter(({ raw, exported }) => raw === exported?.agents[0])
  exportRoots.forEach(warnOfBarePins)
  const pinned = exportRoots.flatMap(({ exported }) => exported?.pinned ?? [])
  const wanted = sources.flatMap((source, index) => (isPinnedCopy(source) ? [] : index))
  // A server of an earlier release refuses these keys.
  const bundle = { agents: sources.map(({ raw }) => raw), ...(pinned.length > 0 && { pinned, wanted }) }
  try {
    const {
      agents,
      warnings,
      errors = [],
    } = await client.call<Imported>('POST', '/agents:import', { ...bundle, ...how })
    report([...errors, ...warnings], sources)
    for (const { slug, revision } of agents) console.log(`${slug} ${revision === null ? 'draft' : `r${revision}`}`)
  } catch (error) {
    if (!(error instanceof ServerRefusal) || error.problems.length === 0) throw error
    report(error.problems, sources)
    throw new Error(`Nothing changed: the server found ${count(error.problems.length, 'problem')}`)
  }
}
