import {
  type AgentDocument,
  armsOf,
  type Catalog,
  describeType,
  ENTRY,
  EXIT,
  own,
  type Path,
  type Step,
  type Type,
  typeOfField,
  typeOfFields,
} from '@skein/flow'
import { inputsOf, isBlank, nodeLabel, resultOf, valueIn, type WiringContext } from '@skein/flow/edit'
import type { IconKind } from '../../kinds/kind-icon.tsx'
import { summaryOf } from '../../kinds/step-looks.ts'
import { type Callee, type Chip, loopOf, type SummaryRow } from '../../kinds/summary.ts'

export type CardOutput = { name: string; type: string }
export type CardInput = CardOutput & { path: Path; filled: boolean }

/** All that a node draws of the document, as plain data. A node redraws only when its card differs. */
export type Card = {
  id: string
  title: string
  icon: IconKind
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
export type Detail = WiringContext & { checked: { outputs: Type }; catalog: Catalog }

const MOST_CHIPS = 4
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

function endCard(id: string, icon: IconKind, fields: Partial<Pick<Card, 'rows' | 'inputs' | 'outputs'>>): Card {
  return { id, title: nodeLabel(id), icon, rows: [], inputs: [], outputs: [], arms: [], chips: [], ...fields }
}

export const isEnd = (node: string) => node === ENTRY || node === EXIT

export function cardsOf(document: AgentDocument, detail?: Detail): Card[] {
  const outputs = Object.entries(document.outputs ?? {}).map(([name, value]): CardInput => {
    const type = isBlank(value) ? undefined : own(detail?.checked.outputs.fields, name)
    return { name, path: ['outputs', name], type: type ? describeType(type) : '', filled: !isBlank(value) }
  })
  return [
    endCard(ENTRY, 'entry', { outputs: fieldsOf(typeOfFields(document.inputs)) }),
    ...(document.steps ?? []).map((step) => stepCard(document, step, detail)),
    endCard(EXIT, 'exit', { inputs: outputs, rows: detail && outputs.length === 0 ? [NO_OUTPUTS] : [] }),
  ]
}
