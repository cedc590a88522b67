import { writeFileSync } from 'node:fs'
import { agentJsonSchema } from '@skein/flow'
import { Command } from 'commander'
import { type DeployedSignature, typesOf } from '../output/typescript.ts'
import { Client, type RemoteOptions, remoteCommand } from '../remote/client.ts'

export const typesCommand = remoteCommand('types')
  .description('write TypeScript types for the deployed agents')
  .option('--out <file>', 'where they go (default: standard output)')
  .action(async (options: RemoteOptions & { out?: string }) => {
    const { agents } = await new Client(options).call<{ agents: DeployedSignature[] }>('GET', '/signatures')
    if (options.out) writeFileSync(options.out, typesOf(agents))
    else process.stdout.write(typesOf(agents))
  })

export const schemaCommand = new Command('schema')
  .description('print the JSON Schema of agent files')
  .action(() => console.log(JSON.stringify(agentJsonSchema(), null, 2)))
