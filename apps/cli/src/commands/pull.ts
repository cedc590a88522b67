import { mkdirSync, writeFileSync } from 'node:fs'
import { relative } from 'node:path'
import { SLUG_PATTERN } from '@skein/flow'
import { describeItem } from '@skein/server/bundle'
import { notOnServer, planPull } from '../folder/plan-pull.ts'
import { plain } from '../output/plain.ts'
import { loadSources } from '../project/sources.ts'
import { Client, type RemoteOptions, remoteCommand } from '../remote/client.ts'
import { fetchBundle } from '../remote/fetch-bundle.ts'

type Options = RemoteOptions & { dir?: string; deployed?: boolean; force?: boolean }
type Listed = { slug: string; deployed: number | null }

export const pullCommand = remoteCommand('pull')
  .description("write a server's agents to files, with their sub-agents, triggers, datasets, gates and connections")
  .argument('[agents...]', 'their slugs (default: all)')
  .option('--dir <folder>', "where the files go (default: skein.yaml's agents, then agents)")
  .option('--deployed', 'take the deployed revisions, not the drafts')
  .option('--force', 'replace files that differ from the server')
  .action(pull)

function slugsToPull(wanted: string[], listed: Listed[], { deployed }: Options): string[] {
  for (const slug of wanted) {
    if (!SLUG_PATTERN.test(slug)) throw new Error(`${slug} is not an agent's slug`)
    if (deployed && listed.find((one) => one.slug === slug)?.deployed === null)
      throw new Error(`${slug} is not deployed`)
  }
  return wanted.length > 0 ? wanted : listed.filter((one) => one.deployed || !deployed).map(({ slug }) => slug)
}

async function pull(wanted: string[], options: Options): Promise<void> {
  const client = new Client(options)
  const folder = (options.dir ?? relative('.', client.config.agents ?? 'agents')) || '.'
  const { agents: listed } = await client.call<{ agents: Listed[] }>('GET', '/agents')
  const [slugs, isWhole] = [slugsToPull(wanted, listed, options), wanted.length === 0]
  const { bundle, edited } = await fetchBundle(client, slugs, options.deployed ? 'deployed' : 'draft', isWhole)
  mkdirSync(folder, { recursive: true })
  const local = loadSources([folder], client.config)
  const plan = await planPull(bundle, slugs, folder, local, options.force)

  const held = plan.updates.filter(({ effect }) => effect === 'replaces' && !options.force)
  const kept = [
    ...plan.refusals,
    ...held.map(({ file }) => `${file} differs from the server. Use --force to replace it.`),
  ]
  // The server's agents would pin another document than they do there.
  if (held.some((update) => plan.pins.has(update))) throw new Error(['Nothing was written.', ...kept].join('\n'))
  for (const update of plan.updates.filter((one) => one.effect !== 'same' && !held.includes(one))) {
    writeFileSync(update.file, update.text())
    console.log(plain(update.file))
  }
  const notes = [
    ...edited.map((slug) => `${slug} was pulled as its draft, which is not what is deployed. --deployed takes that`),
    ...plan.updates.flatMap(({ file, note }) => (note ? `${file}: ${note}` : [])),
    ...plan.leftOut.map((item) => `${describeItem(item)}: ${item.message}`),
    ...notOnServer(
      plan,
      local,
      listed.map(({ slug }) => slug),
      isWhole,
    ),
  ]
  for (const note of notes) console.error(plain(`skein: warning: ${note}`))
  if (kept.length > 0) throw new Error(kept.join('\n'))
}
