import { connectionsIn } from '@skein/flow'
import { Command } from 'commander'
import { folderOf, gather } from '../folder/gather.ts'
import { count, plain } from '../output/plain.ts'
import { agentsToCompile } from '../project/compile.ts'
import { readConfig, readSecretsThatAreSet } from '../project/config.ts'
import { formatFinding, hasErrors } from '../project/findings.ts'
import { withCompiled } from '../project/with-compiled.ts'

export const checkCommand = new Command('check')
  .description('compile agent files, with no server')
  .argument('<files...>', 'files or folders')
  .option('--config <file>', 'the skein.yaml to use (default: the nearest)')
  .action(async (files: string[], options: { config?: string }) => {
    const config = readConfig(options.config, folderOf(files[0] ?? '.'))
    const agents = agentsToCompile(gather(files, config, 'compile'))
    const wanted = { needs: agents.documents.flatMap(connectionsIn), readSecrets: readSecretsThatAreSet }
    const { documents, findings } = await withCompiled(agents, config, wanted, (compiled) => compiled)
    if (documents.length + findings.length === 0) throw new Error(`There is no agent in ${files.join(', ')}`)
    for (const finding of findings) console.log(plain(formatFinding(finding)))
    console.error(`${count(documents.length, 'agent')} checked, ${count(findings.length, 'problem')}`)
    if (hasErrors(findings)) process.exitCode = 1
  })
