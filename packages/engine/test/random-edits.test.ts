import { allSteps, Compiler, errorsOf, groupsAround, isGroup, planOf } from '@skein/flow'
import { groupOf, groupSteps, moveIntoGroup, ungroup } from '@skein/flow/edit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inputOf } from './support/build-agents.ts'
import { Coverage } from './support/coverage.ts'
import { choice, randomAgents } from './support/random-agents.ts'
import { expectSameEnd, runToEnd } from './support/run-to-end.ts'
import { catalogOf } from './support/world.ts'

const pick = (list, place) => list[place % list.length]
const groupsIn = (document) => allSteps(document).filter(isGroup)
const RUNS = Number(process.env.RUNS ?? 60)

/** `edit` hands each edited agent to `keepsResult`, and adds the sorts of case that it met. */
async function checkEdits(edit) {
  const coverage = new Coverage()
  const property = fc.asyncProperty(randomAgents(), choice, fc.nat(255), async (documents, place, bits) => {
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
    }
    await edit({ root, place, bits, contextOf, keepsResult, coverage })
  })
  await fc.assert(property, { seed: Number(process.env.SEED ?? 16), numRuns: RUNS })
  console.log(coverage.counts)
  coverage.expectEachAtLeast(3)
}

test('grouping steps keeps the result, and so does ungrouping them again', () =>
  checkEdits(async ({ root, place, bits, contextOf, keepsResult, coverage }) => {
    const { steps } = pick([root, ...groupsIn(root)], place)
    const names = steps.filter((_, i) => (bits >> i) & 1).map(({ name }) => name)
    const { document, name, refusal } = groupSteps(root, names, { context: contextOf(root) })
    if (refusal) coverage.add({ [refusal.replace(/[abc]\d\w*/g, 'X').slice(0, 40)]: 1 })
    if (!document) return
    await keepsResult(document)
    const ungrouped = ungroup(document, name)
    expect(ungrouped).toMatchObject({ names })
    await keepsResult(ungrouped.document)
    coverage.add({ grouped: true, nested: groupOf(document, name) !== undefined, several: names.length > 1 })
  }))

test('ungrouping keeps the result', () =>
  checkEdits(async ({ root, place, keepsResult, coverage }) => {
    const group = pick(groupsIn(root), place)
    const { document, refusal } = ungroup(root, group?.name ?? '')
    if (refusal) coverage.add({ [refusal.replace(/[abc]\d\w*/g, 'X').slice(0, 40)]: 1 })
    if (!document) return
    await keepsResult(document)
    coverage.add({ ungrouped: true, guarded: Boolean(group.when || group.if) })
  }))

test('moving a step across the edge of groups that only hold steps keeps the result, unless it says otherwise', () =>
  checkEdits(async ({ root, place, bits, contextOf, keepsResult, coverage }) => {
    const { all } = planOf(root)
    const moving = pick(all, place)
    const target = pick([undefined, ...all.filter(({ inside }) => inside)].filter((one) => one !== moving.group).concat(undefined), bits)
    const { name } = moving.step
    const { document, runsDifferently, refusal } = moveIntoGroup(root, [name], target?.step.name, contextOf(root))
    if (refusal) coverage.add({ [refusal.replace(/[abc]\d\w*/g, 'X').slice(0, 40)]: 1 })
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
