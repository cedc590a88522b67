import * as z from 'zod'
import { type Comparison, comparisonsOf, conditionSchema, operandPaths } from '../document/conditions.ts'
import { freeName, toName } from '../document/names.ts'
import { nameSchema } from '../document/primitives.ts'
import { commonSettings, failedArmOf } from '../document/step-settings.ts'
import { type Json, withValueAt } from '../json.ts'
import { objectOf } from '../types/type.ts'
import { defineKind } from './definition.ts'
import { isBlank, type WireValue } from './ports.ts'

export const OTHERWISE = 'otherwise'

const schema = z.strictObject({
  kind: z.literal('branch'),
  ...commonSettings,
  arms: z.array(z.strictObject({ name: nameSchema, if: conditionSchema })),
})

type Branch = z.infer<typeof schema>

const armsOf = (step: Branch) => [...step.arms.map((arm) => arm.name), OTHERWISE]

/**
 * Makes a branch test the value: in the comparisons that lack one, else in a new arm. A branch that is still blank
 * gets an arm for each of the value's choices but the last, which is `otherwise`.
 */
function fillBranch(branch: Branch, { name, path, type }: WireValue): Branch {
  const left = `<<${path}>>`
  const test = (right: Json): Comparison => ({ left, op: 'eq', right })
  const sample = type.type === 'boolean' ? true : ''
  const all = branch.arms.flatMap((arm, i) => comparisonsOf(arm.if, ['arms', i, 'if']))
  const unfilled = all.filter(({ comparison }) => isBlank(comparison.left))
  const isUntouched = branch.arms.length <= 1 && unfilled.length === all.length && isBlank(all[0]?.comparison.right)
  const withArm = (step: Branch, wanted: string, right: Json) => ({
    ...step,
    arms: [
      ...step.arms,
      { name: freeName(toName(wanted, 'arm'), [...armsOf(step), ...failedArmOf(step)]), if: test(right) },
    ],
  })
  if (isUntouched && type.enum && type.enum.length > 1) {
    return type.enum.slice(0, -1).reduce<Branch>((step, choice) => withArm(step, String(choice), choice), {
      ...branch,
      arms: [],
    })
  }
  if (unfilled.length === 0) return withArm(branch, name, sample)
  return unfilled.reduce((step, { comparison, path }) => {
    return withValueAt(step, path, { ...comparison, left, ...(comparison.right === '' && { right: sample }) })
  }, branch)
}

export const branch = defineKind(schema, {
  label: 'Branch',
  summary: 'Take the first arm whose condition holds',
  blank: () => ({ arms: [{ name: 'yes', if: { left: '', op: 'eq' as const, right: '' } }] }),
  slots: (step) => step.arms.flatMap((arm, i) => operandPaths(arm.if, ['arms', i, 'if'])).map((path) => ({ path })),
  check(step, check) {
    const used = new Set([OTHERWISE, ...failedArmOf(step)])
    step.arms.forEach((arm, i) => {
      if (used.has(arm.name))
        check.report('invalid-document', ['arms', i, 'name'], `There is already an arm named ${arm.name}`)
      used.add(arm.name)
      check.condition(arm.if, ['arms', i, 'if'])
    })
    return objectOf({ arm: { type: 'string', enum: armsOf(step) } })
  },
  inputs: () => ({ ports: [] }),
  drop: { take: fillBranch, prefers: ({ type }) => type.enum !== undefined },

  arms: {
    of: armsOf,
    taken: (result) => String(result.arm),
    told: { field: 'arm', valueOf: (arm) => arm },
    named: (step) => step.arms,
    refusal: null,
    skips: null,
  },
  asksApproval: false,
  asksModel: false,
  calls: null,
  effects: null,
  history: null,
  holdsSteps: false,
  keeps: null,
  needs: null,
  shares: null,
  tools: null,
})
