import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { createInterface } from 'node:readline/promises'
import {
  type AgentDocument,
  allSteps,
  isObject,
  type JsonObject,
  type Need,
  namesUnder,
  needsOf,
  parseJson,
  parseStep,
  stringifyJson,
} from '@skein/flow'
import type { LocalServer } from '@skein/server'
import { Command } from 'commander'
import { createLogUpdate } from 'log-update'
import mime from 'mime'
import { folderOf, gather } from '../folder/gather.ts'
import { plain } from '../output/plain.ts'
import { treeLines } from '../output/tree.ts'
import { agentsToCompile, type Compiled } from '../project/compile.ts'
import { CONFIG_NAME, type Config, readConfig, readModels, readSecrets } from '../project/config.ts'
import { formatFinding, hasErrors } from '../project/findings.ts'
import { readText } from '../project/read-text.ts'
import { withCompiled } from '../project/with-compiled.ts'

type Options = { input?: string; context?: string; file?: string[]; config?: string }

const WAITING = 2

export const runCommand = new Command('run')
  .description('run an agent from its file, with no server')
  .argument('<file>', 'the agent; those that it calls are found beside it')
  .option('--input <json>', 'the inputs as a JSON object, or @file')
  .option(
    '--file <input=path>',
    'a file for an input of that type; may be repeated',
    (one: string, all: string[] = []) => [...all, one],
  )
  .option('--context <json>', 'the context as a JSON object, or @file')
  .option('--config <file>', 'the skein.yaml to use (default: the nearest)')
  .action(run)

function objectOption(flag: string, given = '{}'): JsonObject {
  const text = given.startsWith('@') ? readText(given.slice(1)) : given
  let value: unknown
  try {
    value = parseJson(text)
  } catch (error) {
    throw new Error(`${flag} is not JSON: ${(error as Error).message}`)
  }
  if (!isObject(value)) throw new Error(`${flag} must be a JSON object`)
  return value
}

function fileOption(given: string) {
  const [, input, path] = /^([^=]+)=(.+)$/.exec(given) ?? []
  if (!input || !path) throw new Error(`--file takes input=path, not ${given}`)
  return [
    input,
    { name: basename(path), mediaType: mime.getType(path) ?? 'application/octet-stream', bytes: readFileSync(path) },
  ] as const
}

const isOfConnection = ({ kind }: Need) => kind === 'connection' || kind === 'mcpServer'

function credentialsOf(documents: AgentDocument[], config: Config) {
  const steps = documents.flatMap(allSteps)
  const needs = steps.flatMap(needsOf)
  const onServer = needs.find(
    (need) => need.kind === 'knowledge' || (isOfConnection(need) && config.mcpServers[need.name] === null),
  )
  if (onServer) {
    const otherwise = isOfConnection(onServer) ? `, or give its settings in ${CONFIG_NAME}` : ''
    throw new Error(
      `${onServer.name} lives on a server, so this agent cannot run from its file. Deploy it, and run it there${otherwise}.`,
    )
  }
  const models = needs.flatMap(({ kind, name }) => (kind === 'model' ? name : []))
  const references = steps.flatMap((step) => parseStep(step).references)
  return { models: readModels(config, models), secrets: readSecrets(config, namesUnder('secret', references)) }
}

async function askOnTerminal(message: string): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr })
  prompt.on('SIGINT', () => process.exit(130))
  const answer = await prompt.question(`${plain(message)} Approve? [y/N] `).finally(() => prompt.close())
  return /^y(es)?$/i.test(answer.trim())
}

const describePlaced = ({ code, path, message }: { code: string; path: string[]; message: string }) =>
  `${code}${path.length > 0 ? ` at ${path.join(' › ')}` : ''}: ${message}`

async function run(file: string, options: Options): Promise<void> {
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${file} is a folder. Name the agent's file.`)
  const config = readConfig(options.config, folderOf(file))
  const agents = agentsToCompile(gather([file], config, 'compile'))
  const needs = agents.documents.flatMap(allSteps).flatMap(needsOf).filter(isOfConnection)
  await withCompiled(agents, config, { needs, readSecrets }, (compiled, server) =>
    runCompiled(compiled, server, config, options),
  )
}

async function runCompiled(
  { documents, pinned, findings }: Compiled,
  server: () => Promise<LocalServer>,
  config: Config,
  options: Options,
): Promise<void> {
  for (const finding of findings) console.error(plain(formatFinding(finding)))
  if (hasErrors(findings)) throw new Error('The agent has errors, so it did not run')

  const job = {
    agents: documents,
    pinned,
    ...credentialsOf([...documents, ...pinned.map(({ document }) => document)], config),
    input: objectOption('--input', options.input),
    context: objectOption('--context', options.context),
    files: Object.fromEntries((options.file ?? []).map(fileOption)),
  }
  const draw = process.stderr.isTTY ? createLogUpdate(process.stderr) : undefined
  const approve = (message: string) => {
    draw?.done()
    return askOnTerminal(message)
  }
  const local = await server()
  const { output, error, warnings, waitingOn, waits } = await local
    .run({
      ...job,
      show: draw && ((root) => draw(treeLines(root).join('\n'))),
      approve: draw && process.stdin.isTTY ? approve : undefined,
      onWait(description) {
        draw?.done()
        console.error(plain(`skein: The run waits ${description}`))
      },
    })
    .finally(() => draw?.done())

  for (const warning of warnings) console.error(plain(`skein: warning: ${describePlaced(warning)}`))
  if (error) throw new Error(describePlaced(error))
  if (output) console.log(stringifyJson(output, 2))
  else {
    const cause = waitingOn[0]
      ? `a person, and there is no terminal to ask on: ${waitingOn[0].message}`
      : `the event ${waits[0]?.event}, which only a server can receive`
    console.error(plain(`skein: The run waits for ${cause}`))
    process.exitCode = WAITING
  }
}
