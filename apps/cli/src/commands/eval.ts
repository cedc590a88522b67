import { setTimeout as sleep } from 'node:timers/promises'
import { stringifyJson } from '@skein/flow'
import { InvalidArgumentError } from 'commander'
import junit from 'junit-report-builder'
import { count, plain } from '../output/plain.ts'
import { Client, type RemoteOptions, remoteCommand } from '../remote/client.ts'

type StandIns = Record<string, string>
type Options = RemoteOptions & {
  revision?: number
  drafts?: string[]
  model?: StandIns
  minPassRate: number
  junit?: string
}
/** What is optional is not sent by a server of an earlier release. */
type Evaluation = {
  id: string
  status: string
  total: number
  passed: number
  errors: number
  error: { message: string } | null
  models?: StandIns
  unusedModels?: string[]
  unchecked?: number
  unevaluated?: number
  uncheckedOutputs?: string[]
  unknownOutputs?: string[]
}
type Trial = {
  runId: string | null
  durationMs: number | null
  error: { message: string } | null
  scores: { subject: string | null; type: string; verdict: string; reason?: string | null }[]
  warnings?: { message: string }[]
}
type Case = { position: number; input: unknown; verdict: string; gap?: string | null; trials: Trial[] }

const POLL_MS = 500
const PAGE = 500

function rate(text: string): number {
  if (!text.trim() || !(Number(text) >= 0 && Number(text) <= 1))
    throw new InvalidArgumentError('Expected a number from 0 to 1.')
  return Number(text)
}

function addStandIn(text: string, earlier: StandIns = {}): StandIns {
  const [, name, other] = /^([^=]+)=([^=]+)$/.exec(text) ?? []
  if (!name || !other) throw new InvalidArgumentError('Expected two names of models, such as fast=small.')
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} has a stand-in already.`)
  return { ...earlier, [name]: other }
}

export const evalCommand = remoteCommand('eval')
  .description("run an agent's draft over one of its datasets")
  .argument('<agent>')
  .argument('<dataset>')
  .option('--revision <number>', 'evaluate this revision instead', Number)
  .option('--drafts <agents...>', 'sub-agents whose drafts stand in')
  .option('--model <name=other>', 'ask the other model in place of this one; may be repeated', addStandIn)
  .option('--min-pass-rate <rate>', 'fail below this share of the cases', rate, 1)
  .option('--junit <file>', 'write a JUnit report')
  .action(evaluate)

function reasonsOf({ verdict, trials }: Case): string {
  const reasons = trials.flatMap(({ error, scores }) => [
    ...(error ? [error.message] : []),
    ...scores
      .filter((score) => score.verdict !== 'passed')
      .map(({ subject, type, reason }) => `${subject ?? type}: ${reason}`),
  ])
  return plain([...new Set(reasons)].join('; ') || verdict)
}

function printCase(one: Case): void {
  const say = (text: string) => console.log(`case ${one.position + 1}: ${text}`)
  if (one.gap === 'unchecked') say('not checked, since it has nothing to compare')
  else if (one.gap === 'unevaluated') say(`could not be evaluated: ${reasonsOf(one)}`)
  else if (one.verdict === 'pending') say('not run')
  else if (one.verdict !== 'passed') say(reasonsOf(one))
  const warnings = one.trials.flatMap(({ warnings = [] }) => warnings.map(({ message }) => message))
  for (const message of new Set(warnings)) say(`warning: ${plain(message)}`)
}

function printSummary({ total, passed, unchecked, uncheckedOutputs = [], unknownOutputs = [] }: Evaluation): void {
  if (uncheckedOutputs.length > 0) console.log(plain(`Outputs that nothing checks: ${uncheckedOutputs.join(', ')}`))
  if (unknownOutputs.length > 0) console.log(plain(`Expected, but not an output: ${unknownOutputs.join(', ')}`))
  console.log(`${passed} of ${count(total, 'case')} passed${unchecked ? `, ${unchecked} of them unchecked` : ''}`)
}

function printStandIns({ models = {}, unusedModels = [] }: Evaluation): void {
  const standIns = Object.entries(models).map(([name, other]) => `${other} in place of ${name}`)
  if (standIns.length > 0) console.log(plain(`With ${standIns.join(', ')}. No gate counts this evaluation.`))
  for (const name of unusedModels) console.log(plain(`No step uses ${name}, so nothing stood in for it.`))
}

function writeReport(file: string, name: string, cases: Case[]): void {
  const builder = junit.newBuilder()
  const suite = builder.testSuite().name(name)
  for (const one of cases) {
    const seconds = one.trials.reduce((sum, { durationMs }) => sum + (durationMs ?? 0), 0) / 1000
    const entry = suite
      .testCase()
      .className(name)
      .name(`case ${one.position + 1}`)
      .time(seconds)
    entry.standardOutput(plain(stringifyJson({ input: one.input, runs: one.trials.map(({ runId }) => runId) })))
    if (one.verdict === 'failed') entry.failure(reasonsOf(one))
    else if (one.verdict !== 'passed') entry.error(reasonsOf(one))
    else if (one.gap === 'unchecked') entry.skipped()
  }
  builder.writeTo(file)
}

async function evaluate(agent: string, dataset: string, options: Options): Promise<void> {
  const client = new Client(options)
  const base = `/agents/${encodeURIComponent(agent)}`
  const { revision, drafts, model: models } = options
  // Polled, since no proxy keeps one request open for as long as an evaluation may take.
  let evaluation = await client.call<Evaluation>('POST', `${base}/datasets/${encodeURIComponent(dataset)}:evaluate`, {
    revision,
    drafts,
    models,
    wait: false,
  })
  const path = `${base}/evaluations/${evaluation.id}`
  while (evaluation.status === 'running') {
    await sleep(POLL_MS)
    evaluation = await client.call('GET', path)
  }
  const { status, total, passed, error, unevaluated = evaluation.errors } = evaluation
  const cases: Case[] = []
  for (let offset = 0; offset < total; offset += PAGE) {
    cases.push(...(await client.call<{ cases: Case[] }>('GET', `${path}/cases?offset=${offset}&limit=${PAGE}`)).cases)
  }
  if (options.junit) writeReport(options.junit, `${agent}/${dataset}`, cases)
  for (const one of cases) printCase(one)
  printStandIns(evaluation)
  printSummary(evaluation)
  if (status !== 'succeeded') {
    throw new Error(`The evaluation did not finish: it is ${status}${error ? `. ${plain(error.message)}` : ''}`)
  }
  if (unevaluated > 0) throw new Error(`${count(unevaluated, 'case')} could not be evaluated`)
  if (passed / total < options.minPassRate) throw new Error(`The pass rate is below ${options.minPassRate}`)
}
