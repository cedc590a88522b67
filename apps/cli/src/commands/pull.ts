import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { documentToYaml, isEqual, SLUG_PATTERN, stringifyJson } from '@skein/flow'
import { loadSources } from '../project/sources.ts'
import { Client, type RemoteOptions, remoteCommand } from '../remote/client.ts'

type Options = RemoteOptions & { dir?: string; deployed?: boolean; force?: boolean }

export const pullCommand = remoteCommand('pull')
  .description("write a server's agents to files")
  .argument('[agents...]', 'their slugs (default: all)')
  .option('--dir <folder>', "where the files go (default: skein.yaml's agents, then agents)")
  .option('--deployed', 'take the deployed revisions, not the drafts')
  .option('--force', 'replace files that differ from the server')
  .action(pull)

async function pull(wanted: string[], options: Options): Promise<void> {
  const client = new Client(options)
  const folder = options.dir ?? relative('.', client.config.agents ?? 'agents')
  const { agents } = await client.call<{ agents: { slug: string; deployed: number | null }[] }>('GET', '/agents')
  const slugs =
    wanted.length > 0 ? wanted : agents.filter(({ deployed }) => deployed || !options.deployed).map(({ slug }) => slug)
  mkdirSync(folder || '.', { recursive: true })
  const { sources } = loadSources([folder || '.'], client.config)
  const kept: string[] = []
  for (const slug of slugs) {
    if (!SLUG_PATTERN.test(slug)) throw new Error(`${slug} is not an agent's slug`)
    const { draft, deployed } = await client.call<{ draft: unknown; deployed: number | null }>('GET', `/agents/${slug}`)
    if (options.deployed && !deployed) throw new Error(`${slug} is not deployed`)
    const document = options.deployed ? await client.call('GET', `/agents/${slug}/${deployed}`) : draft
    const source = sources.find((one) => one.slug === slug)
    // A file that says the same keeps its comments and its layout.
    if (isEqual(source?.raw, document)) continue
    const file = source?.file ?? join(folder, `${slug}.yaml`)
    const holdsOthers = sources.some((one) => one.file === file && one.slug !== slug)
    if (holdsOthers) kept.push(`${file} holds other agents than ${slug}. Give each its own file.`)
    else if (existsSync(file) && !options.force)
      kept.push(`${file} differs from the server. Use --force to replace it.`)
    else {
      writeFileSync(file, /\.json$/i.test(file) ? `${stringifyJson(document, 2)}\n` : documentToYaml(document))
      console.log(file)
    }
  }
  if (kept.length > 0) throw new Error(kept.join('\n'))
}
