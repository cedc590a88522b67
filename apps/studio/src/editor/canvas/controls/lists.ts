import { type Catalog, isGroup, KIND_NAMES, KINDS, type Kind, type Step, stringifyJson } from '@skein/flow'
import { connect, findStep, type InputPort, nodeLabel, type WireSource, type WireTarget } from '@skein/flow/edit'
import type { Choice, List } from '../../chooser/list.ts'
import {
  allOperations,
  type ChosenOperation,
  connectionsWithOperations,
  NO_CONNECTIONS,
  operationSearch,
} from '../../chooser/operation-lists.tsx'
import { deployedDocument, getCatalog, getDocument, loadOperation, useSelectionStore } from '../../draft/index.ts'
import { typeLabel } from '../../kinds/action/input-form.ts'
import { type ChooserRequest, useCanvas } from '../canvas-state.ts'
import { type Addition, addNode } from '../gestures/add.ts'
import { focusNode, goTo } from '../gestures/keyboard.ts'
import { fittingPorts, getWiringContext, wire } from '../gestures/wiring.ts'
import { useScene } from '../scene.ts'
import { groupList, listsToLoopOver } from './group-lists.ts'

/** The agents that the open one could call, the deployed ones first. */
export function callableAgents(catalog: Catalog, self: string) {
  return catalog.agents
    .filter(({ slug }) => slug !== self)
    .map(({ slug, deployed }) => {
      const { name, description } = deployedDocument(catalog, slug) ?? {}
      return { slug, name: name || slug, description, deployed }
    })
    .sort((a, b) => Number(!a.deployed) - Number(!b.deployed) || a.name.localeCompare(b.name))
}

function nodeList(where: Extract<ChooserRequest, { ask: 'node' }>): List {
  const add = (addition: Addition) => () => {
    addNode(addition, where)
    // Its wire may have opened another list, which keeps the focus.
    if (!useCanvas.getState().question) focusNode(useSelectionStore.getState().nodes[0] ?? '')
  }
  const agents = callableAgents(getCatalog(), getDocument().slug).map(
    ({ slug, name, description, deployed }): Choice => ({
      id: `agent ${slug}`,
      label: name,
      detail: [slug, deployed ? `r${deployed}` : 'not deployed', description].filter(Boolean).join(' · '),
      keywords: slug,
      hasLooseDetail: true,
      icon: 'subagent',
      choose: add({ kind: 'subagent', agent: slug }),
    }),
  )
  const databases = Object.entries(getCatalog().connections ?? {})
    .filter(([, { database }]) => database)
    .map(
      ([name, { kind }]): Choice => ({
        id: `database ${name}`,
        label: `SQL on ${name}`,
        detail: `Query this ${kind} database`,
        icon: 'sql',
        choose: add({ kind: 'sql', database: name }),
      }),
    )
  const agentList = (): List => ({
    title: 'Choose an agent',
    empty: 'There is no other agent yet. Create one under Agents.',
    choices: agents,
  })
  // A wire is mapped by the operation's types, and its node is drawn with them.
  async function addAction(operation: ChosenOperation) {
    const { slug } = getDocument()
    await loadOperation(operation)
    if (getDocument().slug === slug) add({ kind: 'action', operation })()
  }
  const nextLists: Partial<Record<Kind, () => List>> = { subagent: agentList, action: () => allOperations(addAction) }
  const hasOperations = connectionsWithOperations(getCatalog()).length > 0
  const kinds = KIND_NAMES.map(
    (kind): Choice => ({
      id: kind,
      label: KINDS[kind].label,
      detail: KINDS[kind].summary,
      keywords: kind,
      icon: kind,
      next: nextLists[kind],
      choose: add({ kind }),
    }),
  )
  return {
    title: where.group === undefined ? 'Add a node' : `Add a node to ${where.group}`,
    choices: [...kinds, ...[...databases, ...agents].map((choice) => ({ ...choice, hidden: true }))],
    ...(hasOperations ? { search: operationSearch(addAction) } : { advice: NO_CONNECTIONS }),
  }
}

/** A group is not found by what its steps say. They are. */
const settingsText = (step: Step | undefined) => stringifyJson(step && isGroup(step) ? { ...step, steps: [] } : step)

function findList(): List {
  const choices = useScene.getState().cards.map(
    ({ id, title, icon, rows, note, group }): Choice => ({
      id,
      label: title,
      detail: [note ?? rows[0]?.label, group && `in ${group}`].filter(Boolean).join(' · '),
      icon,
      keywords: settingsText(findStep(getDocument(), id)),
      choose: () => goTo(id),
    }),
  )
  return { title: 'Find a node by its name or settings', choices }
}

const sourceLabel = ({ node, field, arm, loop }: WireSource) => field ?? arm ?? loop ?? nodeLabel(node)

function wireAndFocus(source: WireSource, target: WireTarget): void {
  wire(source, target)
  focusNode(target.node)
}

function inputList(source: WireSource, node: string, ports: InputPort[]): List {
  const choices = ports.map(
    ({ name, field }): Choice => ({
      id: name,
      label: name,
      detail: [typeLabel(field), field.description].filter(Boolean).join(' · '),
      icon: 'action',
      choose: () => wireAndFocus(source, { node, port: name }),
    }),
  )
  return { title: `Find the input of ${node} for ${sourceLabel(source)}`, choices }
}

function targetList(source: WireSource): List {
  const choices = useScene.getState().cards.flatMap(({ id: node, title, icon }): Choice[] => {
    const ports = fittingPorts(source, node)
    if (!ports) return []
    const { refusal, choices: undrawn } = connect(getDocument(), source, { node }, getWiringContext())
    return [...(!refusal || undrawn ? [undefined] : []), ...ports].map((port) => ({
      id: `${node} ${port ?? ''}`,
      label: port ? `${title}.${port}` : title,
      icon,
      next: undrawn && !port ? () => inputList(source, node, undrawn) : undefined,
      choose: () => wireAndFocus(source, { node, port }),
    }))
  })
  const toNew: Choice = {
    id: 'a new node',
    label: 'A new node',
    icon: 'step',
    next: () => nodeList({ ask: 'node', source }),
  }
  return {
    title: `Connect ${sourceLabel(source)} to`,
    choices: [toNew, ...choices],
  }
}

function sourceList(node: string): List {
  const {
    outputs = [],
    arms = [],
    icon = 'step',
    frame,
  } = useScene.getState().cards.find(({ id }) => id === node) ?? {}
  const from = (label: string, detail: string, part: Omit<WireSource, 'node'>): Choice => ({
    id: `${label} ${detail}`,
    label,
    detail,
    icon,
    next: () => targetList({ node, ...part }),
  })
  return {
    title: `Connect from ${nodeLabel(node)}`,
    choices: [
      ...arms.map((arm) => from(arm, 'Run a step only on this arm', { arm })),
      ...(frame?.gives ?? []).map(({ loop, field, type }) =>
        from(field === undefined ? loop : `${loop}.${field}`, `${type}, within ${node}`, { loop, field }),
      ),
      ...outputs.map(({ name, type }) => from(name, type, { field: name })),
      from('The whole node', 'Map fields by name, or only set the order', {}),
    ],
  }
}

export function listFor(question: ChooserRequest): List {
  switch (question.ask) {
    case 'node':
      return nodeList(question)
    case 'find':
      return findList()
    case 'list':
      return listsToLoopOver()
    case 'group':
      return groupList()
    case 'connect':
      return sourceList(question.node)
    case 'input':
      return inputList(question.source, question.node, question.choices)
  }
}
