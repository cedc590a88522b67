import { setTimeout as sleep } from 'node:timers/promises'
import type { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { type Result, ResultSchema, TaskSchema } from '@modelcontextprotocol/sdk/types.js'

const POLL_MS = { least: 50, usual: 1_000, most: 10_000 }

const taskSchema = TaskSchema.pick({ taskId: true, status: true, statusMessage: true, pollInterval: true })
type Task = ReturnType<typeof taskSchema.parse>

/** Makes one request of a call, within what is left of the call's time. */
export type Request = (method: string, params: Record<string, unknown>) => Promise<Result>

export const supportsTasks = (client: Client) =>
  client.getServerCapabilities()?.tasks?.requests?.tools?.call !== undefined

/** Polls a task until it has ended, and gives its tool's result. A task that is given up on is cancelled. */
export async function resultOfTask(client: Client, created: unknown, request: Request, signal: AbortSignal) {
  let task = taskSchema.parse(created)
  const { taskId } = task
  try {
    while (task.status === 'working') {
      const wait = Math.min(Math.max(task.pollInterval ?? POLL_MS.usual, POLL_MS.least), POLL_MS.most)
      await sleep(wait, undefined, { signal })
      task = taskSchema.parse(await request('tasks/get', { taskId }))
    }
    // While a task waits for input, this is where the server asks for it, and learns that there is none to be had.
    const result = await request('tasks/result', { taskId })
    return task.status === 'failed' || task.status === 'cancelled' ? { ...result, isError: true } : result
  } catch (error) {
    if (task.status === 'failed' || task.status === 'cancelled') return endedWithoutResult(task)
    if (task.status !== 'completed' && client.getServerCapabilities()?.tasks?.cancel) {
      await client
        .request({ method: 'tasks/cancel', params: { taskId } }, ResultSchema, { timeout: 1_000 })
        .catch(() => {})
    }
    throw error
  }
}

function endedWithoutResult({ status, statusMessage }: Task): Result {
  const text = `The task ${status === 'failed' ? 'failed' : 'was cancelled'}${statusMessage ? `: ${statusMessage}` : ''}`
  return { isError: true, content: [{ type: 'text', text }] }
}
