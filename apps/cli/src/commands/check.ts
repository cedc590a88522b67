import { connectionsIn } from '@skein/flow'
import { Command } from 'commander'
import { checkParts, describeConnections } from '../folder/check-parts.ts'
import { folderOf, gather } from '../folder/gather.ts'
import { PART_KINDS, readParts } from '../folder/parts.ts'
import { count, plain } from '../output/plain.ts'
import { agentsToCompile } from '../project/compile.ts'
import { type Config, readConfig, readSecretsThatAreSet } from '../project/config.ts'
import { formatFinding, hasErrors } from '../project/findings.ts'
import { loadSources } from '../project/sources.ts'
import { type Wanted, withCompiled } from '../project/with-compiled.ts'

export const checkCommand = new Command('check')
  .description('check agent files and all that belongs to them, with no server')
  .argument('<files...>', 'files or folders')
  .option('--config <file>', 'the skein.yaml to use (default: the nearest)')
  .action(check)

/** A part cannot be checked alone, and an editor or a git hook names just the file that changed. */
function withOwners(path: string, config: Config): string[] {
  const [part] = folderOf(path) === path ? [] : loadSources([path], config).partFiles
  if (!part) return [path]
  if (part.kind === 'connection' || part.kind === 'pinned') return [folderOf(path)]
  const { sources } = loadSources([folderOf(path)], config)
  return [path, ...sources.flatMap(({ slug, file }) => (slug === part.agent ? file : []))]
}

async function check(files: string[], options: { config?: string }): Promise<void> {
  const config = readConfig(options.config, folderOf(files[0] ?? '.'))
  const gathered = gather(
    files.flatMap((path) => withOwners(path, config)),
    config,
    'compile',
  )
  const agents = agentsToCompile(gathered)
  const { parts, findings: ofFiles } = readParts(gathered)
  const wanted: Wanted = {
    needs: agents.documents.flatMap(connectionsIn),
    readSecrets: readSecretsThatAreSet,
    describeOthers: (server) => describeConnections(parts, agents, server),
  }
  const { documents, findings } = await withCompiled(agents, config, wanted, async (compiled, server) => ({
    documents: compiled.documents,
    findings: [...compiled.findings, ...ofFiles, ...(await checkParts({ parts, compiled, gathered, config }, server))],
  }))
  for (const finding of findings) console.log(plain(formatFinding(finding)))
  if (documents.length === 0 && !hasErrors(findings)) throw new Error(`There is no agent in ${files.join(', ')}`)
  const others = Object.values(PART_KINDS).flatMap((kind) => {
    const { length } = parts.filter((part) => part.kind === kind)
    return length > 0 ? count(length, kind) : []
  })
  console.error(
    `${[count(documents.length, 'agent'), ...others].join(', ')} checked, ${count(findings.length, 'problem')}`,
  )
  if (hasErrors(findings)) process.exitCode = 1
}
