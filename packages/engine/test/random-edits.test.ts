import { allSteps, Compiler, errorsOf, groupsAround, isGroup, planOf } from '@skein/flow'
import { groupOf, groupSteps, moveIntoGroup, ungroup } from '@skein/flow/edit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pathOf } from '../src/index.ts'
import { stepsOn } from '../src/journal/span.ts'
import { buildAgents, inputOf } from './support/build-agents.ts'
import { Coverage } from './support/coverage.ts'
import { agentRecipes, choice, FEATURES } from './support/random-agents.ts'
import { replay } from './support/replays.ts'
import { expectSameEnd, runToEnd } from './support/run-to-end.ts'
import { catalogOf } from './support/world.ts'

const pick = (list, place) => list[place % list.length]
const groupsIn = (document) => allSteps(document).filter(isGroup)

/** Most groups of other random agents loop or retry, so that steps could not cross their edge and do the same. */
const withPlainGroups = ({ steps, ...recipe }) => ({
  ...recipe,
  steps: steps.map(({ loop, retry, hasTimeout, continues, ...step }, i) =>
    step.kind === 'group' && i % 3 !== 2 ? step : { loop, retry, hasTimeout, continues, ...step },
  ),
})
const agents = agentRecipes({ ...FEATURES, kinds: ['transform', 'branch', 'approval', 'http', 'group', 'group'] }).map(
  ([recipe, ...callees]) => buildAgents([withPlainGroups(recipe), ...callees]),
)

/** A replay with the edited agent ends the same, and does nothing that its forecast left out. */
async function expectForecastReplay(before, documents, coverage) {
  const { preview, request } = await replay(before.world, documents)
  const { trace, ...replayed } = await runToEnd(documents, { request })
  expectSameEnd(replayed, before)
  const listed = [...preview.effects.map(({ path }) => path), ...preview.approvals].map((path) => stepsOn(path).join())
  const done = trace.spans.filter(({ kind, reused, notes, question }) => kind && !reused && (notes.effect || question))
  expect(listed).toEqual(expect.arrayContaining(done.map((span) => stepsOn(pathOf(span)).join())))
  const earlier = new Set(before.trace.spans.map((span) => pathOf(span).join()))
  coverage.add({ reusedElsewhere: trace.spans.some((span) => span.reused && !earlier.has(pathOf(span).join())) })
}

/** `edit` hands each edited agent to `keepsResult`, and adds the sorts of case that it met. */
async function checkEdits(numRuns, edit) {
  const coverage = new Coverage()
  const property = fc.asyncProperty(agents, choice, fc.nat(255), async (documents, place, bits) => {
    const [root, ...callees] = documents
    const compiler = new Compiler(catalogOf(documents))
    const contextOf = (document) => ({ checked: compiler.check(document), agents: compiler })
    let original: ReturnType<typeof runToEnd> | undefined
    async function keepsResult(edited) {
      expect(errorsOf(compiler.check(edited).problems)).toEqual([])
      original ??= runToEnd(documents)
      const before = await original
      const after = await runToEnd([edited, ...callees], { request: { input: inputOf(documents) } })
      // Of two steps that fail, another may now be the first.
      if (before.end.status === 'failed') expect(after.end.status).toBe('failed')
      else expectSameEnd(after, before)
      if (before.end.status === 'succeeded' && !before.isRace)
        await expectForecastReplay(before, [edited, ...callees], coverage)
    }
    await edit({ root, place, bits, contextOf, keepsResult, coverage })
  })
  await fc.assert(property, { seed: 16, numRuns })
  coverage.expectEachAtLeast(3)
}

test('grouping steps keeps the result, and so does ungrouping them again', () =>
  checkEdits(40, async ({ root, place, bits, contextOf, keepsResult, coverage }) => {
    const { steps } = pick([root, ...groupsIn(root)], place)
    const names = steps.filter((_, i) => (bits >> i) & 1).map(({ name }) => name)
    const { document, name } = groupSteps(root, names, { context: contextOf(root) })
    if (!document) return
    await keepsResult(document)
    const ungrouped = ungroup(document, name)
    expect(ungrouped).toMatchObject({ names })
    await keepsResult(ungrouped.document)
    coverage.add({ grouped: true, nested: groupOf(document, name) !== undefined, several: names.length > 1 })
  }))

test('ungrouping keeps the result', () =>
  checkEdits(40, async ({ root, place, keepsResult, coverage }) => {
    const group = pick(groupsIn(root), place)
    const { document } = ungroup(root, group?.name ?? '')
    if (!document) return
    await keepsResult(document)
    coverage.add({ ungrouped: true, guarded: Boolean(group.when || group.if) })
  }))

test('moving a step across the edge of groups that only hold steps keeps the result, unless it says otherwise', () =>
  checkEdits(100, async ({ root, place, bits, contextOf, keepsResult, coverage }) => {
    const { all } = planOf(root)
    const target =
      bits % 3 === 0
        ? undefined
        : pick(
            all.filter(({ inside }) => inside),
            bits,
          )
    const moving =
      pick(
        all.filter((one) => one !== target && one.group !== target),
        place,
      ) ?? all[0]
    const { name } = moving.step
    const { document, runsDifferently } = moveIntoGroup(root, [name], target?.step.name, contextOf(root))
    if (!document || document === root) return
    expect(groupOf(document, name)).toBe(target?.step.name)
    const [from, to] = [root, document].map((one) => groupsAround(planOf(one).byName.get(name)).map(({ step }) => step))
    const changesSteps = ({ forEach, repeat, retry, onError }) => forEach || repeat || retry || onError
    if ([...from, ...to].some(changesSteps) || runsDifferently.length > 0) {
      const errors = errorsOf(contextOf(document).checked.problems)
      expect(errors.filter(({ message }) => !message.includes('has a value only inside'))).toEqual([])
      coverage.add({ changed: true })
      return
    }
    await keepsResult(document)
    coverage.add({ entered: to.length > from.length, left: to.length < from.length })
  }))
