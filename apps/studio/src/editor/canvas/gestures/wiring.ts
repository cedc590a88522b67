import { type AgentDocument, isEqual } from '@skein/flow'
import {
  connect,
  type EdgeKey,
  inputsOf,
  type Point,
  refusalOfNode,
  refusalOfPort,
  removeEdge,
  stepsRunningDifferently,
  UNTIL_PORT,
  type WireSource,
  type WireTarget,
  type WiringContext,
} from '@skein/flow/edit'
import { toast } from '../../../ui/index.ts'
import { getChecked, getCompiler, getDocument, selectNode, selectNodes } from '../../draft/index.ts'
import { ask, useCanvas } from '../canvas-state.ts'
import { gesture } from './arrange.ts'
import { warnOfOtherCases } from './side-effects.ts'

export const getWiringContext = (): WiringContext => ({ checked: getChecked(), agents: getCompiler() })

/** A handle's id says where on its node a wire starts. */
export const handleId = ({ field, arm, loop }: Omit<WireSource, 'node'>) =>
  (loop ? `${loop}/` : '') + (field !== undefined ? `field:${field}` : arm !== undefined ? `arm:${arm}` : 'node')

function sourceAt(node: string, handle: string): WireSource {
  const [, loop, part, name] = /^(?:(item|index|previous)\/)?(?:(field|arm):(.*))?/s.exec(handle) ?? []
  return { node, ...(loop && { loop: loop as WireSource['loop'] }), ...(part && { [part]: name }) }
}

/** A loop's value may go to the outputs of its own group. Any other wire that returns to its node is dropped. */
export const isOwnNode = (source: WireSource, node: string) => source.node === node && !source.loop

/** If the wire fits only inputs that are not drawn, it asks which one, at `screen`. */
export function wire(source: WireSource, target: WireTarget, screen?: Point): void {
  gesture((document) => {
    const outcome = connect(document, source, target, getWiringContext())
    if (outcome.choices) ask({ ask: 'input', screen, source, node: target.node, choices: outcome.choices })
    else if (outcome.refusal) toast.error(outcome.refusal)
    else if (target.port === UNTIL_PORT.name) selectNode(target.node, ['repeat', 'until', 'right'])
    else selectNodes([target.node])
    if (outcome.warning) toast.warning(outcome.warning)
    return outcome.document ?? document
  })
}

/** Says so if steps now run in other cases, beyond one whose own arm was taken away. */
export function withoutWires(document: AgentDocument, wires: readonly EdgeKey[]): AgentDocument {
  const unwired = wires.reduce(removeEdge, document)
  const isMeant = (step: string) => wires.some(({ to, arm }) => to === step && arm !== undefined)
  warnOfOtherCases(
    stepsRunningDifferently(document, unwired).filter((step) => !isMeant(step)),
    'A step is skipped with the steps that it reads.',
  )
  return unwired
}

/** The node's inputs that a wire from the source fits, or nothing if the node cannot take that wire at all. */
export function fittingPorts(source: WireSource, node: string): Set<string> | undefined {
  if (refusalOfNode(getDocument(), source, node)) return undefined
  const context = getWiringContext()
  const { ports } = inputsOf(getDocument(), node, context.agents)
  return new Set(ports.filter((port) => !refusalOfPort(port, source, context, node)).map(({ name }) => name))
}

function targetAt({ x, y }: Point): WireTarget | null {
  const element = document.elementFromPoint(x, y)
  const node = element?.closest<HTMLElement>('.react-flow__node')?.dataset.id
  return node === undefined ? null : { node, port: element?.closest<HTMLElement>('[data-port]')?.dataset.port }
}

function follow({ clientX: x, clientY: y }: PointerEvent): void {
  const { source, over } = useCanvas.getState()
  const found = targetAt({ x, y })
  const target = found && source?.arm !== undefined ? { node: found.node, port: undefined } : found
  if (!source || isEqual([target?.node, target?.port], [over?.node, over?.port])) return
  const isAway = target && !isOwnNode(source, target.node)
  const outcome = isAway ? connect(getDocument(), source, target, getWiringContext()) : undefined
  const note = outcome?.choices ? { hasChoices: true } : { refusal: outcome?.refusal }
  useCanvas.setState({ over: isAway ? { ...target, ...note } : null })
}

function cancelOnEscape({ key }: KeyboardEvent): void {
  if (key === 'Escape') useCanvas.setState({ source: null, over: null })
}

export function startWire(node: string, handle: string): void {
  useCanvas.setState({ source: sourceAt(node, handle), over: null })
  addEventListener('pointermove', follow)
  addEventListener('keydown', cancelOnEscape)
}

/** Connects the wire to what it was dropped on. Gives its source back if that was the empty canvas. */
export function endWire(screen: Point): WireSource | undefined {
  removeEventListener('pointermove', follow)
  removeEventListener('keydown', cancelOnEscape)
  const { source } = useCanvas.getState()
  const target = targetAt(screen)
  useCanvas.setState({ source: null, over: null })
  if (!source) return undefined
  if (!target) return document.elementFromPoint(screen.x, screen.y)?.closest('.react-flow__pane') ? source : undefined
  if (!isOwnNode(source, target.node)) wire(source, target, screen)
  return undefined
}
