import { expect } from 'vitest'
import { inputOf } from './build-agents.ts'
import { finish, scriptedServices } from './scripted-services.ts'
import { World } from './world.ts'

export async function runToEnd(documents, { faultOf, ...options } = {}) {
  const { calls, ...services } = scriptedServices({ faultOf })
  const world = new World(documents, {
    ...services,
    ...options,
    request: { input: inputOf(documents), ...options.request },
  })
  await finish(world)
  const { trace } = world
  const { status, output, error } = trace.root
  // A failure may cancel a POST just before it leaves, or just after. Only in the second case must a model above it stop.
  const isRace = trace.spans.some((span) => span.type === 'tool' && span.unansweredCall)
  return { world, trace, calls, isRace, end: { status, output, code: error?.code } }
}

export function expectSameEnd(one, other) {
  if (!one.isRace && !other.isRace) expect(one.end).toEqual(other.end)
}
