import { inputLeftBy } from '../connections/fixed-input.ts'
import { findOperation, type KnownConnections } from '../connections/operation.ts'
import { type Condition, comparisonsOf, isOrdering } from '../document/conditions.ts'
import { type Field, type Fields, isRequired } from '../document/fields.ts'
import { type Json, own, type Path } from '../json.ts'
import type { Slot } from '../kinds/definition.ts'
import { definitionOf } from '../kinds/index.ts'
import { didYouMean } from '../nearest.ts'
import { type Template, templateAt } from '../references/template.ts'
import { bounded } from '../types/bound.ts'
import { conform } from '../types/conform.ts'
import {
  ANY,
  BOOLEAN,
  INTEGER,
  listOf,
  NULL,
  objectOf,
  orNull,
  STRING,
  type Type,
  typeOfFields,
} from '../types/type.ts'
import type { AgentCall } from './catalog.ts'
import { faultOfComparison } from './comparison-types.ts'
import { type ParsedSlot, slotKey } from './parsed-step.ts'
import type { PlannedStep, StepScope } from './plan.ts'
import type { ReportProblem } from './problem.ts'
import type { LoopTypes, ReferenceScope } from './reference-types.ts'
import { SlotTypes } from './slot-types.ts'

export type Signature = { inputs: Fields; outputs: Type }

/** What an agent is checked against. The first two give nothing for an agent that cannot be called. */
export type Surroundings = {
  inputsOf(call: AgentCall): Fields | undefined
  signatureOf(call: AgentCall): Signature | undefined
  variables: Type
  connections: KnownConnections | undefined
}

/** Where a step stands. A trial only works out types, and reports nothing. */
export type Position = Pick<ReferenceScope, 'group' | 'loop'> & { isTrial: boolean }

/** What the checks of all steps of one agent share. */
export type AgentTypes = Surroundings &
  Pick<ReferenceScope, 'document' | 'inputs' | 'steps' | 'stepTypes'> & {
    /** It is a revision already, perhaps from before a check existed, which may then only warn. */
    isStored: boolean
    checkScope(scope: StepScope, position: Position): Type
  }

const LOOP_ERRORS = listOf(objectOf({ index: INTEGER, code: STRING, message: STRING }))

/** Checks one step, and is what a kind's `check` works with. */
export class StepCheck {
  private readonly types: SlotTypes
  /** What its own loop adds to those around it. */
  private readonly loop: LoopTypes

  constructor(
    private readonly parsed: PlannedStep,
    private readonly agent: AgentTypes,
    private readonly position: Position,
    readonly report: ReportProblem,
  ) {
    this.types = new SlotTypes(report)
    this.loop = { ...position.loop, ...(parsed.step.repeat && { round: ANY }) }
  }

  /** The type of the step's result. */
  run(): Type {
    const { parsed, agent, position } = this
    const { step } = parsed
    // A round may read the round before, so its type is first worked out without that knowledge. A trial holds no
    // further trials, or nested repeats would double the work at each level.
    if (step.repeat && !position.isTrial)
      this.loop.round = bounded(new StepCheck(parsed, agent, { ...position, isTrial: true }, () => {}).once())
    const one = bounded(this.once())
    if (step.repeat) return objectOf({ items: listOf(one), last: one, exhausted: BOOLEAN })
    if (!step.forEach) return one
    return objectOf({ items: listOf(step.forEach.onError === 'collect' ? orNull(one) : one), errors: LOOP_ERRORS })
  }

  private once(): Type {
    const { step, slots } = this.parsed
    for (const parsedSlot of slots.values()) {
      const { role, path } = parsedSlot.slot
      if (role !== 'output') this.types.read(parsedSlot, this.placeOf(parsedSlot.slot))
      if (role !== 'list') continue
      this.expect(path, { type: 'array' })
      this.loop.item = this.types.typeOf(parsedSlot.template).items ?? ANY
    }
    if (step.if) this.condition(step.if, ['if'])
    if (step.repeat) this.condition(step.repeat.until, ['repeat', 'until'])
    return definitionOf(step).check(step, this)
  }

  /** Checks the steps and the outputs of a group, and gives the type of those. */
  inside(): Type {
    const { parsed: group, loop, position } = this
    return group.inside ? this.agent.checkScope(group.inside, { ...position, group, loop }) : ANY
  }

  placeOf(slot: Slot): ReferenceScope {
    const { args, role } = slot
    const { document, inputs, steps, stepTypes, variables } = this.agent
    return {
      document,
      inputs,
      steps,
      stepTypes,
      variables,
      step: this.parsed.step,
      group: role === 'output' ? this.parsed : this.position.group,
      slot,
      loop: role === 'condition' || role === 'list' ? this.position.loop : this.loop,
      args: args && typeOfFields(this.fieldsOfArgs(args)),
    }
  }

  private fieldsOfArgs({ fields, of, leftOf }: NonNullable<Slot['args']>): Fields | undefined {
    if (!leftOf) return of ? this.agent.inputsOf(of) : fields
    const operation = findOperation(this.connections, leftOf)
    return operation && inputLeftBy(leftOf.fixed, operation)
  }

  get connections(): KnownConnections | undefined {
    return this.agent.connections
  }

  /** Those of the slot at this path. */
  referencesAt(path: Path): ParsedSlot['references'] {
    return this.parsed.slots.get(slotKey(path))?.references ?? []
  }

  templateAt(path: Path): Template | undefined {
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
    return this.agent.signatureOf(call)
  }

  calleeInputs(call: AgentCall): Fields | undefined {
    return this.agent.inputsOf(call)
  }

  declared(fields: Fields | undefined, path: Path): void {
    checkDefaults(fields, path, this.report)
  }

  /** A mismatch in an arm's `eq` only leaves that arm untaken. In a guard, it would let a call through unasked. */
  condition(condition: Condition, at: Path, { isGuard = false } = {}): void {
    for (const { comparison, path } of comparisonsOf(condition, at)) {
      const fault = faultOfComparison(comparison, this.typeAt([...path, 'left']), this.typeAt([...path, 'right']))
      const refuses = (isGuard || isOrdering(comparison.op)) && !this.agent.isStored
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
