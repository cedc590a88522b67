import { allSteps, Compiler, errorsOf, isGroup, planOf } from '@skein/flow'
import {
  extractSubAgent,
  groupToSubAgent,
  inlineSubAgent,
  renameAcross,
  renameArm,
  renameStep,
  subAgentToGroup,
} from '@skein/flow/refactor'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { inputOf } from './support/build-agents.ts'
import { Coverage } from './support/coverage.ts'
import { choice, randomAgents } from './support/random-agents.ts'
import { expectSameEnd, runToEnd } from './support/run-to-end.ts'
import { catalogOf } from './support/world.ts'

const pick = (list, place) => list[place % list.length]
const ofKind = (document, kind) => allSteps(document).filter((step) => step.kind === kind)
const isNested = (document, name) => planOf(document).byName.get(name).group !== undefined

/** Some of the steps of the agent itself, or of one of its groups. */
function selectionIn(document, place, bits) {
  const { steps } = pick([document, ...ofKind(document, 'group')], place)
  return steps.filter((_, i) => (bits >> i) & 1).map(({ name }) => name)
}

/** `change` hands each changed agent to `keepsResult`, with any new one after it, and gives the sorts of case that it met. */
async function checkChanges(numRuns, change) {
  const coverage = new Coverage()
  const property = fc.asyncProperty(randomAgents(), choice, fc.nat(255), async (documents, place, bits) => {
    const [root, ...callees] = documents
    const original = await runToEnd(documents)
    const catalogWith = (...changed) => catalogOf([...changed, ...callees])
    async function keepsResult(...changed) {
      expect(errorsOf(new Compiler(catalogWith(...changed)).check(changed[0]).problems)).toEqual([])
      expectSameEnd(await runToEnd([...changed, ...callees], { request: { input: inputOf(documents) } }), original)
    }
    await change({ root, place, bits, catalogWith, keepsResult, coverage })
  })
  await fc.assert(property, { seed: 20, numRuns })
  coverage.expectEachAtLeast(3)
}

test("renaming a step, an arm or a group's output keeps the result", () =>
  checkChanges(50, async ({ root, place, catalogWith, keepsResult, coverage }) => {
    const { name } = pick(allSteps(root), place)
    const branch = pick(ofKind(root, 'branch'), place)
    const group = pick(ofKind(root, 'group'), place)
    let renamed = root
    if (group) {
      const output = { side: 'step', step: group.name, within: ['outputs'], from: 'v', to: 'other' }
      renamed = renameAcross({ catalog: catalogWith(root), agent: root, callers: [], ...output }).agent
    }
    // An arm's name is a value too, so the result would hold the new one.
    if (branch)
      expect(renameArm(renameArm(root, branch.name, 'p', 'r').document, branch.name, 'r', 'p').document).toEqual(root)
    await keepsResult(renameStep(renamed, name, 'renamed').document)
    coverage.add({ nestedStep: isNested(root, name), output: group !== undefined })
  }))

test('extracting and inlining keep the result, or refuse', () =>
  checkChanges(100, async ({ root, place, bits, catalogWith, keepsResult, coverage }) => {
    for (const names of [selectionIn(root, place, bits), ...ofKind(root, 'group').map(({ name }) => [name])]) {
      const extracted = extractSubAgent(catalogWith(root), root, names, { slug: 'part' })
      if (!extracted.ok) continue
      const { document, agent, step } = extracted
      await keepsResult(document, agent)
      const back = inlineSubAgent(catalogWith(document, agent), document, step)
      if (back.ok) await keepsResult(back.document)
      coverage.add({ roundTrip: back.ok, fromGroup: isNested(document, step), withGroup: agent.steps.some(isGroup) })
    }
    for (const { name } of ofKind(root, 'subagent')) {
      const inlined = inlineSubAgent(catalogWith(root), root, name)
      if (inlined.ok) await keepsResult(inlined.document)
      coverage.add({ inlined: inlined.ok })
    }
    coverage.add({ roundTrip: 0, inlined: 0 })
  }))

test('a group becomes a sub-agent, and a sub-agent a group, with the same result, or is refused', () =>
  checkChanges(80, async ({ root, catalogWith, keepsResult, coverage }) => {
    for (const { name, forEach, repeat } of ofKind(root, 'group')) {
      const extracted = groupToSubAgent(catalogWith(root), root, name, { slug: 'part' })
      coverage.add({ refused: !extracted.ok, loopToSubAgent: extracted.ok && Boolean(forEach ?? repeat) })
      if (!extracted.ok) continue
      const { document, agent } = extracted
      await keepsResult(document, agent)
      const back = subAgentToGroup(catalogWith(document, agent), document, name)
      expect(back.reason).toBeUndefined()
      await keepsResult(back.document)
    }
    for (const { name, forEach, repeat } of ofKind(root, 'subagent')) {
      const grouped = subAgentToGroup(catalogWith(root), root, name)
      if (grouped.ok) await keepsResult(grouped.document)
      coverage.add({ toGroup: grouped.ok, loopToGroup: grouped.ok && Boolean(forEach ?? repeat) })
    }
    coverage.add({ loopToSubAgent: 0, toGroup: 0 })
  }))
