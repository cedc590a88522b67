import {
  type AgentDocument,
  armsOf,
  type Catalog,
  describeType,
  ENTRY,
  EXIT,
  innerSteps,
  isGroup,
  own,
  type Path,
  type Step,
  type StepOf,
  type Type,
  typeOfField,
  typeOfFields,
  withInnerSteps,
} from '@skein/flow'
import {
  inputsOf,
  isBlank,
  loopInputsOf,
  loopValuesOf,
  nodeLabel,
  resultOf,
  valueIn,
  type WiringContext,
} from '@skein/flow/edit'
import { plural } from '../../../ui/format.ts'
import { type ConditionWords, conditionWords, loopInWords } from '../../kinds/in-words.ts'
import type { IconKind } from '../../kinds/kind-icon.tsx'
import { summaryOf } from '../../kinds/step-looks.ts'
import { type Callee, type Chip, loopOf, type SummaryRow } from '../../kinds/summary.ts'

export type CardOutput = { name: string; type: string }
export type CardInput = CardOutput & { path: Path; filled: boolean }

/** What a loop gives to the steps in its frame, or one field of that. */
export type LoopPort = CardOutput & { loop: 'item' | 'index' | 'previous'; field?: string }

/** What a group has beyond a step. */
export type Frame = {
  isOpen: boolean
  /** The steps within it, at every depth. */
  holds: string[]
  gives: LoopPort[]
  /** Its outputs, as the wires from its steps see them. */
  takes: CardInput[]
  asksForOutput: boolean
}

/** All that a node draws of the document, as plain data. A node redraws only when its card differs. */
export type Card = {
  id: string
  title: string
  icon: IconKind
  /** The group that holds it. */
  group?: string
  isFoldedAway?: boolean
  frame?: Frame
  condition?: ConditionWords
  rows: SummaryRow[]
  loop?: SummaryRow
  inputs: CardInput[]
  outputs: CardOutput[]
  arms: string[]
  chips: Chip[]
  note?: string
  callee?: Callee
}

/** With this, steps show their fields. Without it they are drawn compactly, from the document alone. */
export type Detail = WiringContext & { catalog: Catalog }

const MOST_CHIPS = 4
const MOST_LOOP_FIELDS = 6
const NO_OUTPUTS: SummaryRow = { label: 'Drop a field here', unset: true }

const fieldsOf = ({ fields = {} }: Type): CardOutput[] =>
  Object.entries(fields).map(([name, type]) => ({ name, type: describeType(type) }))

function portsOf(document: AgentDocument, node: string, { agents }: Detail): CardInput[] {
  return inputsOf(document, node, agents).ports.map(({ name, path, field }) => ({
    name,
    path,
    type: describeType(typeOfField(field)),
    filled: !isBlank(valueIn(document, node, path)),
  }))
}

function stepCard(document: AgentDocument, step: Step, detail?: Detail): Card {
  const { rows = [], chips = [], callee, outputs: shown } = summaryOf(step, detail?.catalog)
  const more: Chip = { label: `${chips.length - MOST_CHIPS + 1} more`, icon: 'tool' }
  const outputs = detail ? fieldsOf(resultOf(detail.checked, step.name)) : []
  return {
    id: step.name,
    title: step.name,
    icon: step.kind,
    condition: step.if && conditionWords(step.if),
    rows,
    loop: loopOf(step),
    inputs: detail ? portsOf(document, step.name, detail) : [],
    outputs: outputs.filter(({ name }) => shown?.includes(name) ?? true),
    arms: [...new Set(armsOf(step))],
    chips: chips.length > MOST_CHIPS ? [...chips.slice(0, MOST_CHIPS - 1), more] : chips,
    note: step.note || undefined,
    callee,
  }
}

function loopPortsOf({ name, forEach, repeat }: Step, detail?: Detail): LoopPort[] {
  if (!forEach && !repeat) return []
  const types = detail && loopValuesOf(detail.checked, name)
  const loop: LoopPort['loop'] = forEach ? 'item' : 'previous'
  const type = types?.[loop]
  const fields = type ? fieldsOf(type).slice(0, MOST_LOOP_FIELDS) : []
  return [
    { loop, name: loop, type: type ? describeType(type) : '' },
    ...fields.map((field) => ({ ...field, loop, field: field.name })),
    { loop: 'index', name: 'index', type: 'integer' },
  ]
}

function groupCard(card: Card, group: StepOf<'group'>, isOpen: boolean, detail?: Detail): Card {
  const holds = group.steps.flatMap(withInnerSteps).map(({ name }) => name)
  const takes = Object.entries(group.outputs ?? {}).map(
    ([name, value]): CardInput => ({ name, path: ['outputs', name], type: 'any', filled: !isBlank(value) }),
  )
  const loop = loopInWords(group)
  const results = group.forEach ? ['items', 'errors'] : group.repeat ? ['items', 'last', 'exhausted'] : undefined
  const typeOf = (output: string) => card.outputs.find(({ name }) => name === output)?.type ?? ''
  return {
    ...card,
    frame: { isOpen, holds, gives: loopPortsOf(group, detail), takes, asksForOutput: detail !== undefined },
    rows: isOpen ? [] : [{ label: plural(holds.length, 'step') }],
    loop,
    inputs: loopInputsOf(group).map((port) => ({
      name: port.name,
      path: port.path,
      type: port.field.type,
      filled: !loop?.unset,
    })),
    outputs: (results ?? takes.map(({ name }) => name)).map((name) => ({ name, type: typeOf(name) })),
  }
}

function endCard(id: string, icon: IconKind, fields: Partial<Pick<Card, 'rows' | 'inputs' | 'outputs'>>): Card {
  return { id, title: nodeLabel(id), icon, rows: [], inputs: [], outputs: [], arms: [], chips: [], ...fields }
}

export const isEnd = (node: string) => node === ENTRY || node === EXIT

export function cardsOf(document: AgentDocument, folded: readonly string[], detail?: Detail): Card[] {
  function withInnerCards(step: Step, place: Pick<Card, 'group' | 'isFoldedAway'>): Card[] {
    const card = { ...stepCard(document, step, detail), ...place }
    if (!isGroup(step)) return [card]
    const isOpen = !folded.includes(step.name)
    const within = { group: step.name, isFoldedAway: place.isFoldedAway || !isOpen }
    return [
      groupCard(card, step, isOpen, detail),
      ...innerSteps(step).flatMap((inner) => withInnerCards(inner, within)),
    ]
  }
  const outputs = Object.entries(document.outputs ?? {}).map(([name, value]): CardInput => {
    const type = isBlank(value) ? undefined : own(detail?.checked.outputs.fields, name)
    return { name, path: ['outputs', name], type: type ? describeType(type) : '', filled: !isBlank(value) }
  })
  return [
    endCard(ENTRY, 'entry', { outputs: fieldsOf(typeOfFields(document.inputs)) }),
    ...(document.steps ?? []).flatMap((step) => withInnerCards(step, {})),
    endCard(EXIT, 'exit', { inputs: outputs, rows: detail && outputs.length === 0 ? [NO_OUTPUTS] : [] }),
  ]
}
