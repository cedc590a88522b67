import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pathOf } from '../src/index.ts'
import { buildAgents, inputOf, VARIABLES } from './support/build-agents.ts'
import { Coverage } from './support/coverage.ts'
import { agentRecipes, choice, FEATURES, oneIn, someOf } from './support/random-agents.ts'
import { randomChange, withChanges } from './support/random-changes.ts'
import { replay, resend, skip } from './support/replays.ts'
import { finish, randomFaults, scriptedServices } from './support/scripted-services.ts'
import { World } from './support/world.ts'

const features = { ...FEATURES, tools: [...FEATURES.tools, 'memory', 'mcp', 'delegation'] }

/** What one run meets. `salt` decides answers and faults. After a crash, the run is resumed or cancelled. */
const conditions = fc.record({
  salt: fc.nat(99),
  crash: oneIn(3, fc.record({ commit: choice, isCancelled: oneIn(3) })),
})

const replayRecipe = fc.record({
  changes: fc.array(randomChange(features), { maxLength: 2 }),
  from: oneIn(3, choice),
  variable: fc.constantFrom(VARIABLES.V, VARIABLES.V, VARIABLES.V, 'changed'),
  /** One bit for each unanswered call. */
  wentThrough: fc.nat(255),
  conditions,
})

/** A run, a replay of it with changed agents, a replay of that, and so on. */
const histories = fc
  .tuple(agentRecipes(features), conditions, someOf(replayRecipe, 4))
  .map(([recipes, conditions, replays]) => {
    let now = recipes
    let documents = buildAgents(now)
    return {
      first: { documents, conditions },
      replays: replays.map(({ changes, ...rest }, round) => {
        now = withChanges(now, changes, round)
        if (changes.length > 0) documents = buildAgents(now)
        return { documents, ...rest }
      }),
    }
  })

/** Gives the world in which the run ended, and the calls that the services got, before a crash and after. */
async function runToEnd(documents, request, { salt, crash }) {
  const { calls, ...services } = scriptedServices({ faultOf: randomFaults(salt), salt: salt % 2 ? '' : salt })
  const yieldAfterMs = salt % 3 ? Infinity : 0
  let world = new World(documents, { ...services, yieldAfterMs, request })
  await finish(world, salt)
  let stored = []
  if (crash) {
    const rows = world.rows.slice(0, 1 + (crash.commit % world.rows.length))
    stored = world.commits.filter(({ row }) => rows.includes(row))
    world = new World(documents, { ...services, yieldAfterMs, rows, request: world.request })
    if (crash.isCancelled) world.send({ type: 'cancel' })
    await finish(world, salt)
  }
  const writtenAgain = [...stored, ...world.commits].flatMap(({ pendingState }) => pendingState?.reused ?? [])
  return { world, calls, writtenAgain }
}

/** An address as the forecast writes a path. It names a tool only at the end, and a member only by its index. */
const pathOfAddress = (at) =>
  at
    .split('/')
    .slice(1)
    .filter((part, i, parts) => !part.includes('#') || i === parts.length - 1)
    .map((part) => /^\[\d+\]|^\w+/.exec(part)[0])

/** A member is the same one wherever its item moves in the list. */
const identityOf = (at) => at.replace(/\[\d+\](?=[a-z])/g, '')

const fits = (pattern, path) =>
  pattern.length === path.length &&
  pattern.every((name, i) => name === path[i] || (name === '[*]' && path[i][0] === '['))

function isForecast({ effects }, { at, effect }) {
  const path = pathOfAddress(at)
  return effects.some(({ description, path: pattern }) =>
    description.startsWith('any tool')
      ? fits(pattern, path.slice(0, -1)) && effect.endsWith(description.slice('any tool'.length))
      : fits(pattern, path) && description.startsWith(effect),
  )
}

/** An MCP tool's approval is listed under its server. */
const pathOfApproval = (span) =>
  span.type === 'tool' ? [...pathOf(span), span.name === 'file' ? 'tickets' : span.name] : pathOf(span)

/** The keys of the writes with `keep: on-success` that the run did not keep. */
function releasedBy({ trace: { root, spans } }) {
  const pending = spans.filter(({ notes }) => notes.stateWrite === 'pending-set')
  return new Set(root.status === 'succeeded' ? [] : pending.map(({ input }) => input.key))
}

test('replays cause only effects that were forecast, and never a call that went through', async () => {
  const coverage = new Coverage()
  await fc.assert(
    fc.asyncProperty(histories, async ({ first, replays }) => {
      const worlds = new Map()
      let { world: source } = await runToEnd(first.documents, { input: inputOf(first.documents) }, first.conditions)
      const neverAgain = new Set()
      let released = releasedBy(source)

      for (const { documents, from: chosen, variable, wentThrough, conditions } of replays) {
        const { trace } = source
        const steps = trace.spans.filter((span) => span.kind && !span.notes.supplied)
        const from = chosen === undefined || steps.length === 0 ? undefined : pathOf(steps[chosen % steps.length])
        const options = { from, request: { variables: { ...VARIABLES, V: variable } } }
        worlds.set(source.request.id, source)
        const unsettled = (await replay(source, documents, options)).preview.calls.filter(
          ({ resolution }) => !resolution,
        )
        const resolve = unsettled.map(({ path, id }, i) => {
          if (!((wentThrough >> (i % 8)) & 1)) return resend(path)
          const [runId, span] = id.split('.')
          const sent = JSON.stringify(worlds.get(runId).trace.spans[span].input)
          neverAgain.add(identityOf(/"at":"(.*?)"[,}]/.exec(sent)[1]))
          return skip(path, { status: 200, body: { v: 'given' } })
        })
        const { preview, request } = await replay(source, documents, { ...options, resolve })
        expect(preview.unanswered).toEqual([])

        const { world, calls, writtenAgain } = await runToEnd(documents, request, conditions)
        const effects = calls.filter(({ effect }) => effect)
        const { spans } = world.trace
        const fresh = spans.filter(({ reused }) => !reused)
        const asked = fresh.filter(({ question }) => question).map(pathOfApproval)
        expect({
          effectsNotForecast: effects.filter((call) => !isForecast(preview, call)),
          approvalsNotForecast: asked.filter((path) => !preview.approvals.some((pattern) => fits(pattern, path))),
          sentTwice: effects.filter(({ at, effect }) => neverAgain.has(identityOf(at)) && !effect.includes('state')),
          callsNotAskedAbout: fresh.filter(({ error }) => error?.message.includes('never answered')).map(pathOf),
        }).toEqual({ effectsNotForecast: [], approvalsNotForecast: [], sentTwice: [], callsNotAskedAbout: [] })

        // What was released is written again with each step that is reused, and what was kept is not.
        const reusedWrites = spans.filter(
          ({ reused, status, notes }) => reused && status === 'succeeded' && notes.effect?.endsWith('succeeds'),
        )
        const pendingKeys = writtenAgain.filter(({ type }) => type === 'pending-set').map(({ key }) => key)
        expect(new Set(pendingKeys)).toEqual(
          new Set(reusedWrites.map(({ input }) => input.key).filter((key) => released.has(key))),
        )
        released = releasedBy(world)

        const caused = (pattern) => effects.some(({ at, effect }) => pattern.test(`${effect} at ${at}`))
        coverage.add({
          request: caused(/^POST [^#]*$/),
          requestOfTool: caused(/send#\d$/),
          stateWrite: caused(/^set of the state/),
          writtenAgain: pendingKeys.length > 0,
          notWrittenAgain: reusedWrites.length > pendingKeys.length,
          memoryWrite: caused(/^save a note/),
          mcpCall: caused(/MCP server/),
          inLoop: caused(/\[\d\]/),
          inGroup: fresh.some(({ notes, parent }) => notes.effect && parent.kind === 'group'),
          reusedInGroup: spans.some(({ reused, parent }) => reused && parent.kind === 'group' && !parent.reused),
          inSubAgent: caused(/\/a\w+\/[bc]\w+/),
          inAgentTool: caused(/\/[bc]#\d\//),
          inDelegatedTask: caused(/\/(delegate_task|spawn_agents)#/),
          approval: asked.length > 0,
          waitedAgain: fresh.some(({ wakeUp }) => wakeUp),
          effectReused: spans.some(({ reused, notes }) => reused && notes.effect),
          noneForecast: preview.effects.length === 0,
          ofInterruptedRun: trace.spans.some(({ error }) => error?.code === 'interrupted'),
          ofCancelledRun: trace.root.status === 'cancelled',
          resent: fresh.some(({ notes }) => notes.resolved?.action === 'resend'),
          skipped: fresh.some(({ notes }) => notes.resolved?.action === 'skip'),
          inherited: preview.calls.some(({ id }) => !id.startsWith(`${source.request.id}.`)),
        })
        source = world
      }
    }),
    { seed: 12, numRuns: 250 },
  )
  coverage.expectEachAtLeast(8)
})
