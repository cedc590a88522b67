// The reference for kinds of step and tool, as data: their schemas and traits, the compiler's types, and their words.
import type * as z from 'zod'
import { Compiler } from '../compile/compiler.ts'
import { allSteps } from '../document/nested-steps.ts'
import { commonSettings } from '../document/step-settings.ts'
import { parseDocumentText } from '../document/yaml.ts'
import { isEqual } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import { armsOf, definitionOf, KINDS, type Kind, namedArmsOf, toolsOf } from '../kinds/index.ts'
import { definitionOfTool, TOOL_KINDS, type ToolKind } from '../tools/index.ts'
import { commonToolSettings } from '../tools/settings.ts'
import type { Type } from '../types/type.ts'
import { EXAMPLE_CATALOG } from './example-catalog.ts'
import { KIND_WORDS } from './kinds/index.ts'
import { describeSettings, type Setting } from './settings.ts'
import { TOOL_WORDS } from './tools/index.ts'
import type { Explanation } from './words.ts'

type Reference = Explanation & {
  label: string
  summary: string
  /** Its own, without those that every step or every tool has. */
  settings: Setting[]
}

export type ToolReference = Reference & { kind: ToolKind }

export type KindReference = Reference & {
  kind: Kind
  /** `type` is that of `step` in the first example. `says` is there if the settings decide which fields it has. */
  result: { step: string; type: Type; says?: string }
  /** A kind with arms cannot loop. `fixed` are those that its author does not name. */
  arms?: { fixed: string[]; areNamed: boolean; skips?: { arm: string; field: string } }
}

const ownShape = ({ shape }: z.ZodObject, common: object) =>
  Object.fromEntries(Object.entries(shape).filter(([key]) => key !== 'kind' && !(key in common)))

const withSlots = (settings: Setting[], slots: Slot[]): Setting[] =>
  settings.map((one) => (slots.some(({ path }) => isEqual(path, [one.name])) ? { ...one, takesReferences: true } : one))

const compile = (example: string) => new Compiler(EXAMPLE_CATALOG).check(parseDocumentText(example))

export function kindReference(kind: Kind): KindReference {
  const { settings, result, rules, examples } = KIND_WORDS[kind]
  const { document, stepTypes } = compile(examples[0])
  const step = allSteps(document).find((one) => one.kind === kind)
  const type = step && stepTypes.get(step.name)
  if (!step || !type) throw new Error(`The first example of ${kind} has no sound step of that kind`)
  const { label, summary, arms, slots } = definitionOf(step)
  const named = namedArmsOf(step).map(({ name }) => name)
  return {
    ...{ kind, label, summary, rules, examples },
    settings: withSlots(describeSettings([ownShape(KINDS[kind].schema, commonSettings)], settings, kind), slots(step)),
    result: { step: step.name, type, says: result },
    ...(arms && {
      arms: {
        fixed: armsOf(step).filter((arm) => !named.includes(arm)),
        areNamed: arms.named !== null,
        skips: arms.skips ?? undefined,
      },
    }),
  }
}

export function toolReference(kind: ToolKind): ToolReference {
  const { summary, settings, rules, examples } = TOOL_WORDS[kind]
  const tool = allSteps(compile(examples[0]).document)
    .flatMap(toolsOf)
    .find((one) => one.kind === kind)
  if (!tool) throw new Error(`The first example of the tool ${kind} has no sound tool of that kind`)
  const { label, slots } = definitionOfTool(tool)
  const described = describeSettings([ownShape(TOOL_KINDS[kind].schema, commonToolSettings)], settings, `tool ${kind}`)
  return {
    ...{ kind, label, summary, rules, examples },
    settings: withSlots(described, slots(tool, [])),
  }
}
