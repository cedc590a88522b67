import { expect } from 'vitest'
import { CallError, callsLeftBy, previewReplay, resolveCalls } from '../../src/index.ts'
import { CONNECTIONS } from './connections.ts'
import { slowReader } from './values.ts'
import { World } from './world.ts'

/** What a port throws for a call that left and got no answer. */
export const lost = () => Promise.reject(new CallError('http-error', 'No answer', { unanswered: true }))

export const skip = (path, result?) => ({ path, action: 'skip', result })
export const resend = (path) => ({ path, action: 'resend' })

/** The replay of a world that has ended, prepared as the server does. It has not started. */
export async function replay(source, documents, { from, resolve, ...options } = {}) {
  const { request } = source
  const { trace, ...before } = source.source
  const left = await callsLeftBy(request.id, trace, slowReader(), request.replay?.earlier)
  const resolved = resolveCalls(left, { from, resolve, by: 'Ada' })
  expect(resolved.faults).toEqual([])
  // Through text, as it is stored.
  const earlier = JSON.parse(JSON.stringify(resolved.earlier))
  const { connections = CONNECTIONS } = options
  const replay = { ...before, trace, from: resolved.from, earlier, connections }
  const world = new World(documents, { ...options, request: { input: request.input, ...options.request, replay } })
  return Object.assign(world, { preview: previewReplay(replay, { ...world.request, connections }) })
}

export async function finished(documents, options) {
  const world = new World(documents, options)
  await world.finish()
  return world
}
