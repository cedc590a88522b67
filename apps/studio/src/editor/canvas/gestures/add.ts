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
import { addStep, connect, insertOnEdge, moveNodes, type Point, toName, type WireSource } from '@skein/flow/edit'
import { COLUMN } from '../../../shared/graph/model/geometry.ts'
import { toast } from '../../../ui/index.ts'
import { getCatalog, getCompiler, selectNode } from '../../draft/index.ts'
import { useScene } from '../scene.ts'
import { gesture, placeBeside, pushAfter } from './arrange.ts'

/** A kind of step or, for a Sub-agent, the agent to call. */
export type Addition = { kind: Kind; agent?: string }

/** What the organization has only one of, or has first, needs no choosing. */
function withDefaults(step: Step, { models, knowledge, mcpServers }: Catalog): Step {
  const first = {
    model: models.find((name) => name !== 'simulated') ?? models[0],
    knowledge: knowledge[0],
    mcpServer: mcpServers[0],
  }
  return needsOf(step).reduce((next, { kind, path }) => withValueAt(next, path, first[kind] ?? ''), step)
}

function stepFor({ kind, agent }: Addition): Step {
  if (agent !== undefined) return { ...newStep('subagent', toName(agent)), agent }
  const { label, defaultName = toName(label.toLowerCase()) } = KINDS[kind]
  return withDefaults(newStep(kind, defaultName) as Step, getCatalog())
}

export function putOnWire(document: AgentDocument, name: string, wireId: string): AgentDocument {
  const wire = useScene.getState().wires.find(({ id }) => id === wireId)
  const outcome = wire && insertOnEdge(document, wire, name, getCompiler())
  if (outcome?.refusal) toast(outcome.refusal)
  if (!wire || !outcome?.document) return document
  const [from, at] = [own(document.layout, wire.from), own(document.layout, name)]
  const placed = from && at ? { [name]: { x: Math.max(at.x, from.x + COLUMN), y: at.y } } : {}
  return pushAfter(pushAfter(moveNodes(outcome.document, placed), name, wire.to), wire.to, EXIT)
}

/** On an edge, the step takes the place of the edge's target, which then moves on. */
function placeFor(source: WireSource | undefined, wireId: string | undefined): Point {
  const { wires, places } = useScene.getState()
  return places.get(wires.find(({ id }) => id === wireId)?.to ?? '') ?? placeBeside(source?.node)
}

type Where = { at?: Point; source?: WireSource; wire?: string }

/** Adds a step, wired from `source` or put on `wire`, as one gesture, and selects it. */
export function addNode(addition: Addition, { at, source, wire }: Where = {}): void {
  let added: string | undefined
  gesture((before) => {
    const { document, name } = addStep(before, stepFor(addition), at ?? placeFor(source, wire))
    added = name
    const withSpace = pushAfter(document, name, EXIT)
    if (wire) return putOnWire(withSpace, name, wire)
    if (!source) return withSpace
    const agents = getCompiler()
    const outcome = connect(withSpace, source, { node: name }, { checked: agents.check(withSpace), agents })
    if (outcome.refusal) toast(outcome.refusal)
    return outcome.document ?? withSpace
  })
  const needsAgent = KINDS[addition.kind].asSubAgent && addition.agent === undefined
  if (added) selectNode(added, needsAgent ? ['agent'] : undefined)
}
