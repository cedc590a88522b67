import { setTimeout as sleep } from 'node:timers/promises'
import { modelConfigSchema } from '@skein/connectors/models'
import { type SpanNode, statusOf } from '@skein/engine'
import type { JsonObject } from '@skein/flow'
import type { Bundle } from '../agents/transfer/bundle.ts'
import { importAgents } from '../agents/transfer/import.ts'
import { ApiError, schemaError } from '../platform/errors.ts'
import { saveFile } from '../resources/files/service.ts'
import { saveModel } from '../resources/models/service.ts'
import { putSecret } from '../resources/secrets/service.ts'
import { decide } from '../runs/approvals/service.ts'
import type { Scope } from '../runs/context.ts'
import { hasEnded, isEndedOrWaiting, openTrace, waitForRun } from '../runs/records/read.ts'
import { describeWait, type RunView } from '../runs/records/views.ts'
import { startRun } from '../runs/start.ts'

export type LocalRun = {
  /** The first is the one to run. */
  agents: { slug: string }[]
  pinned?: Bundle['pinned']
  models: Record<string, unknown>
  secrets: Record<string, string>
  input: JsonObject
  /** By the name of the input that each fills. */
  files: Record<string, { name: string; mediaType: string; bytes: Uint8Array }>
  context?: JsonObject
  /** Called often while the run moves, and once when it stops. */
  show?(root: LiveSpan): void
  /** Without it, a run that waits for a person is given back as it stands. */
  approve?(message: string): Promise<boolean>
  /** Told when the run has parked until a time, in words that follow "waits". */
  onWait?(description: string): void
}

export type LiveSpan = Pick<SpanNode, 'type' | 'name' | 'startedAt' | 'endedAt' | 'usage' | 'error' | 'warnings'> & {
  status: ReturnType<typeof statusOf>
  children(): LiveSpan[]
}

const FRAME_MS = 100
const PARKED_POLL_MS = 500

function liveSpan(span: SpanNode): LiveSpan {
  const { type, name, startedAt, endedAt, usage, error, warnings } = span
  return {
    type,
    name,
    startedAt,
    endedAt,
    usage,
    error,
    warnings,
    status: statusOf(span),
    children: () => span.children.map(liveSpan),
  }
}

async function saveModels(scope: Scope, models: LocalRun['models']): Promise<void> {
  // A fallback must exist before it is named, and two models may name each other.
  for (const without of [{ fallback: undefined }, {}]) {
    for (const [name, settings] of Object.entries(models)) {
      try {
        const config = modelConfigSchema.safeParse(settings)
        if (!config.success) throw schemaError(config.error)
        await saveModel(scope, name, { ...config.data, ...without })
      } catch (error) {
        throw error instanceof ApiError ? new Error(`The model ${name} is not valid: ${error.message}`) : error
      }
    }
  }
}

/** Deploys the agents on a local server, and runs the first. */
export async function runLocally(scope: Scope, job: LocalRun): Promise<RunView> {
  await saveModels(scope, job.models)
  for (const [name, value] of Object.entries(job.secrets)) await putSecret(scope, name, { value })
  await importAgents(scope, { agents: job.agents, pinned: job.pinned, deploy: true })
  const input = { ...job.input }
  for (const [field, file] of Object.entries(job.files)) input[field] = await saveFile(scope, file)

  const sensitive = Object.keys(job.context ?? {})
  const { id } = await startRun(scope, {
    agent: job.agents[0]?.slug ?? '',
    source: 'api',
    input,
    context: job.context,
    sensitive,
  })
  let toldOf: string | null | undefined
  for (;;) {
    const run = await waitForRun(scope, id, isEndedOrWaiting, job.show && AbortSignal.timeout(FRAME_MS))
    const top = job.show && (await openTrace(scope, id)).top
    if (top) job.show?.(liveSpan(top))
    const [pending] = run.status === 'waiting' ? run.waitingOn : []
    const timed = run.waits.find(({ until }) => until !== null)
    if (pending && job.approve) await decide(scope, pending.id, { approved: await job.approve(pending.message) })
    else if (hasEnded(run) || (run.status === 'waiting' && !timed && (pending || run.waits.length > 0))) return run
    else if (run.status === 'waiting') {
      if (timed && timed.until !== toldOf) job.onWait?.(describeWait(timed))
      toldOf = timed?.until
      await sleep(PARKED_POLL_MS)
    }
  }
}
