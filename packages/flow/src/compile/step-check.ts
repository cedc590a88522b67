import { type Condition, comparisonsOf, isOrdering } from '../document/conditions.ts'
import { type Field, type Fields, isRequired } from '../document/fields.ts'
import { type Json, own, type Path } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import { definitionOf } from '../kinds/index.ts'
import { didYouMean } from '../nearest.ts'
import { type Template, templateAt } from '../references/template.ts'
import { bounded } from '../types/bound.ts'
import { conform } from '../types/conform.ts'
import { BOOLEAN, INTEGER, listOf, NULL, objectOf, orNull, STRING, type Type, typeOfFields } from '../types/type.ts'
import type { AgentCall } from './catalog.ts'
import { faultOfComparison } from './comparison-types.ts'
import { type ParsedStep, slotKey } from './parsed-step.ts'
import type { ReferenceScope } from './reference-types.ts'
import { type ReportProblem, SlotTypes } from './slot-types.ts'

export type Signature = { inputs: Fields; outputs: Type }

/** The other agents. Both give nothing for one that cannot be called. */
export type Callees = {
  inputsOf(call: AgentCall): Fields | undefined
  signatureOf(call: AgentCall): Signature | undefined
}

export type StepScope = Pick<ReferenceScope, 'document' | 'inputs' | 'steps' | 'stepTypes'> & {
  /** It is a revision already, perhaps from before a check existed, which may then only warn. */
  isStored: boolean
}

const LOOP_ERRORS = listOf(objectOf({ index: INTEGER, code: STRING, message: STRING }))

/** Checks one step, and is what a kind's `check` works with. */
export class StepCheck {
  private readonly types: SlotTypes
  private item: Type | undefined

  constructor(
    private readonly parsed: ParsedStep,
    private readonly stepScope: StepScope,
    private readonly callees: Callees,
    readonly report: ReportProblem,
    private round?: Type,
  ) {
    this.types = new SlotTypes(report)
  }

  /** The type of the step's result. */
  run(): Type {
    const { step } = this.parsed
    // A round may read the round before, so its type is first worked out quietly without that knowledge.
    if (step.repeat) this.round = new StepCheck(this.parsed, this.stepScope, this.callees, () => {}).once()
    const one = bounded(this.once())
    if (step.repeat) return objectOf({ items: listOf(one), last: one, exhausted: BOOLEAN })
    if (!step.forEach) return one
    return objectOf({ items: listOf(step.forEach.onError === 'collect' ? orNull(one) : one), errors: LOOP_ERRORS })
  }

  private once(): Type {
    const { step, slots } = this.parsed
    for (const parsedSlot of slots.values()) {
      this.types.read(parsedSlot, this.placeOf(parsedSlot.slot))
      if (parsedSlot.slot.loop !== 'outside') continue
      this.expect(parsedSlot.slot.path, { type: 'array' })
      this.item = this.types.typeOf(parsedSlot.template).items
    }
    if (step.repeat) this.condition(step.repeat.until, ['repeat', 'until'])
    return definitionOf(step).check(step, this)
  }

  placeOf(slot: Slot): ReferenceScope {
    const { args } = slot
    const fields = args?.of ? this.callees.inputsOf(args.of) : args?.fields
    const { document, inputs, steps, stepTypes } = this.stepScope
    const { item, round } = this
    return {
      document,
      inputs,
      steps,
      stepTypes,
      step: this.parsed.step,
      slot,
      item,
      round,
      args: args && typeOfFields(fields),
    }
  }

  private templateAt(path: Path): Template | undefined {
    for (let length = path.length; length > 0; length--) {
      const slot = this.parsed.slots.get(slotKey(path.slice(0, length)))
      if (slot) return templateAt(slot.template, path.slice(length))
    }
    return undefined
  }

  /** A setting that is left out is `null`. */
  typeAt(path: Path): Type {
    const template = this.templateAt(path)
    return template ? this.types.typeOf(template) : NULL
  }

  /** The value of a setting that holds no reference. */
  literalAt(path: Path): Json | undefined {
    const template = this.templateAt(path)
    return template?.type === 'constant' ? template.value : undefined
  }

  expect(path: Path, destination: Field): void {
    const template = this.templateAt(path)
    if (template) this.types.expect(template, path, destination)
  }

  expectInputs(path: Path, inputs: Fields, agent: string): void {
    const template = this.templateAt(path)
    if (template && template.type !== 'object') {
      this.expect(path, { type: 'object', fields: inputs })
      return
    }
    for (const [name, item] of template?.entries ?? []) {
      const field = own(inputs, name)
      if (field) this.types.expect(item, [...path, name], field)
      else
        this.report(
          'unknown-field',
          [...path, name],
          `${agent} has no input ${name}.${didYouMean(name, Object.keys(inputs))}`,
        )
    }
    for (const [name, field] of Object.entries(inputs)) {
      if (isRequired(field) && !template?.entries.has(name))
        this.report('missing-input', [...path, name], `${agent} needs the input ${name}`)
    }
  }

  callee(call: AgentCall): Signature | undefined {
    return this.callees.signatureOf(call)
  }

  calleeInputs(call: AgentCall): Fields | undefined {
    return this.callees.inputsOf(call)
  }

  declared(fields: Fields | undefined, path: Path): void {
    checkDefaults(fields, path, this.report)
  }

  /** A mismatch in an arm's `eq` only leaves that arm untaken. In a guard, it would let a call through unasked. */
  condition(condition: Condition, at: Path, { isGuard = false } = {}): void {
    for (const { comparison, path } of comparisonsOf(condition, at)) {
      const fault = faultOfComparison(comparison, this.typeAt([...path, 'left']), this.typeAt([...path, 'right']))
      const refuses = (isGuard || isOrdering(comparison.op)) && !this.stepScope.isStored
      if (fault) this.report('type-mismatch', [...path, 'right'], fault, { severity: refuses ? 'error' : 'warning' })
    }
  }
}

export function checkDefaults(fields: Fields | undefined, at: Path, report: ReportProblem): void {
  for (const [name, field] of Object.entries(fields ?? {})) {
    const path = [...at, name]
    if (field.default !== undefined && field.default !== null) {
      const [misfit] = conform({ default: field.default }, { default: field }, { unknownKeys: 'drop' }).misfits
      if (misfit) report('type-mismatch', [...path, 'default'], `The ${misfit.message}`)
    }
    checkDefaults(field.fields, [...path, 'fields'], report)
    if (field.items) checkDefaults({ items: field.items }, path, report)
  }
}
