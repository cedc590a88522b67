import {
  type AgentDocument,
  type Catalog,
  EXIT,
  KINDS,
  type Kind,
  needsOf,
  newStep,
  own,
  type Step,
  withValueAt,
} from '@skein/flow'
import {
  addStep,
  connect,
  insertOnEdge,
  moveNodes,
  nameForOperation,
  type Point,
  toName,
  type WireSource,
  withRequiredObjects,
} from '@skein/flow/edit'
import { HEADER_Y, snap } from '../../../shared/graph/model/geometry.ts'
import { groupsOnWire } from '../../../shared/graph/model/route.ts'
import { toast } from '../../../ui/index.ts'
import type { ChosenOperation } from '../../chooser/operation-lists.tsx'
import { getCatalog, getCompiler, getSelectedNodes, selectNode } from '../../draft/index.ts'
import { ask } from '../canvas-state.ts'
import { getNesting, useScene } from '../scene.ts'
import { frameUnder } from '../shown.ts'
import { columnAfter, gesture, pushAfter } from './arrange.ts'
import { unfold } from './folding.ts'
import { firstPlaceIn, placeBeside, placeWithin } from './placing.ts'

/** A kind of step, with the agent that a Sub-agent calls, the operation of an Action, or the database of SQL. */
export type Addition = { kind: Kind; agent?: string; operation?: ChosenOperation; database?: string }

/** What the organization has only one of, or has first, needs no choosing. */
function withDefaults(step: Step, { models, knowledge, mcpServers, connections = {} }: Catalog): Step {
  const databases = Object.keys(connections).filter((name) => connections[name]?.database)
  const first = {
    model: models.find((name) => name !== 'simulated') ?? models[0],
    knowledge: knowledge[0],
    mcpServer: mcpServers[0],
    connection: databases.length === 1 ? databases[0] : undefined,
  }
  // A connection with operations is chosen together with one of them.
  const needs = needsOf(step).filter(({ operation }) => operation === undefined)
  return needs.reduce((next, { kind, path }) => withValueAt(next, path, first[kind] ?? ''), step)
}

function actionFor({ summary, ...call }: ChosenOperation): Step {
  const input = withRequiredObjects({}, getCompiler().operation(call)?.input ?? {})
  const step = { ...newStep('action', nameForOperation({ name: call.operation, summary })), ...call }
  return Object.keys(input).length > 0 ? { ...step, input } : step
}

function stepFor({ kind, agent, operation, database }: Addition): Step {
  if (operation) return actionFor(operation)
  if (database !== undefined) return { ...newStep('sql', toName(`query_${database}`)), connection: database }
  if (agent !== undefined) return { ...newStep('subagent', toName(agent)), agent }
  const { label, defaultName = toName(label.toLowerCase()) } = KINDS[kind]
  return withDefaults(newStep(kind, defaultName) as Step, getCatalog())
}

export function putOnWire(document: AgentDocument, name: string, wireId: string): AgentDocument {
  const wire = useScene.getState().wires.find(({ id }) => id === wireId)
  const outcome = wire && insertOnEdge(document, wire, name, getCompiler())
  if (outcome?.refusal) toast(outcome.refusal)
  if (!wire || !outcome?.document) return document
  const at = own(document.layout, name)
  const x = wire.loop ? undefined : columnAfter(document, wire.source)
  const placed = at && x !== undefined && x > at.x ? { [name]: { x, y: at.y } } : {}
  return pushAfter(pushAfter(moveNodes(outcome.document, placed), name, wire.to), wire.to, EXIT)
}

type Where = { screen?: Point; at?: Point; source?: WireSource; wire?: string; group?: string }
type Spot = { at: Point; group: string | undefined }

const spotBeside = (node?: string): Spot => ({ at: placeBeside(node), group: getNesting().card(node ?? '')?.group })

function spotFor({ at, source, wire: wireId, group }: Where): Spot {
  if (at) return { at: firstPlaceIn(group) ?? at, group }
  if (group !== undefined) return { at: placeWithin(group), group }
  const { wires, places } = useScene.getState()
  const wire = wires.find(({ id }) => id === wireId)
  if (wire) {
    const within = groupsOnWire(wire, getNesting()).at(-1)
    // On an edge, the step takes the place of the edge's target, which then moves on.
    return {
      at: within === wire.target ? placeWithin(within) : (places.get(wire.target) ?? placeBeside()),
      group: within,
    }
  }
  if (source)
    return source.loop ? { at: placeWithin(source.node, 'first'), group: source.node } : spotBeside(source.node)
  const selected = getSelectedNodes().find((id) => id !== EXIT)
  const first = firstPlaceIn(selected)
  return first ? { at: first, group: selected } : spotBeside(selected)
}

/** Opens the picker at a point of the screen, for a node at that point of the canvas and in the frame there. */
export function askForNodeAt(screen: Point, point: Point, source?: WireSource): void {
  ask({ ask: 'node', screen, source, at: { x: snap(point.x), y: snap(point.y - HEADER_Y) }, group: frameUnder(point) })
}

/** Adds a step, wired from `source` or put on `wire`, as one gesture, and selects it. */
export function addNode(addition: Addition, where: Where = {}): void {
  const { source, wire, screen } = where
  if (where.group !== undefined) unfold([where.group])
  const { at, group } = spotFor(where)
  let added: string | undefined
  gesture((before) => {
    const { document, name } = addStep(before, stepFor(addition), at, group)
    added = name
    const withSpace = pushAfter(document, name, EXIT)
    if (wire) return putOnWire(withSpace, name, wire)
    if (!source) return withSpace
    const agents = getCompiler()
    const outcome = connect(withSpace, source, { node: name }, { checked: agents.check(withSpace), agents })
    if (outcome.choices) ask({ ask: 'input', screen, source, node: name, choices: outcome.choices })
    else if (outcome.refusal) toast(outcome.refusal)
    if (outcome.warning) toast.warning(outcome.warning)
    return outcome.document ?? withSpace
  })
  const needsAgent = KINDS[addition.kind].asSubAgent && addition.agent === undefined
  if (added) selectNode(added, needsAgent ? ['agent'] : undefined)
}
