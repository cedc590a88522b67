import type { Point } from '@skein/flow/edit'
import { MiniMap, useReactFlow } from '@xyflow/react'
import { WandSparkles } from 'lucide-react'
import { type RefObject, useMemo } from 'react'
import { lacks } from '../../../api/rights.ts'
import { ZoomControls } from '../../../shared/graph/draw/zoom-controls.tsx'
import { isOpen } from '../../../shared/graph/model/frame-geometry.ts'
import { currentCommands, useCommands } from '../../../ui/commands.ts'
import { Button, Kbd } from '../../../ui/index.ts'
import { isInFront, openAssistant, useAssistant } from '../../assistant/store.ts'
import { Chooser } from '../../chooser/chooser.tsx'
import { useOpenAgent } from '../../draft/breadcrumbs.tsx'
import { useSelectionStore } from '../../draft/index.ts'
import { ask, type ChooserRequest, useCanvas } from '../canvas-state.ts'
import { askForNodeAt } from '../gestures/add.ts'
import type { View } from '../gestures/use-view.ts'
import { useScene } from '../scene.ts'
import type { CardNode } from '../use-flow-elements.ts'
import { canvasCommands, keyboardCommands, selectionCommands } from './commands.ts'
import { ContextMenu } from './context-menu.tsx'
import { listFor } from './lists.ts'
import { Toolbar } from './toolbar.tsx'

/** A smaller graph is in view as a whole. */
const MINIMAP_FROM = 9

const refactorings = () => currentCommands().filter(({ group }) => group === 'Refactor')

const minimapClass = ({ data }: CardNode) => (isOpen(data.card) ? 'opacity-40' : '')

function OpenChooser({ question, corner }: { question: ChooserRequest; corner: Point }) {
  const list = useMemo(() => listFor(question), [question])
  return <Chooser list={list} at={('screen' in question && question.screen) || corner} onClose={() => ask(null)} />
}

function FirstStepHint() {
  const isDescribing = useAssistant(isInFront)
  if (isDescribing) return null
  return (
    <p className="pointer-events-none absolute inset-x-0 top-[66%] z-10 mx-auto max-w-sm text-center text-soft leading-6">
      <b className="block font-semibold text-ink">Add the first step</b>
      Drag from the dot beside an Entry field onto the canvas, drag a step from the palette, or press{' '}
      <Kbd shortcut="a" />
      {!lacks('drafts:write') && (
        <Button icon={WandSparkles} className="pointer-events-auto mx-auto mt-3 flex" onClick={openAssistant}>
          Or describe what it should do
        </Button>
      )}
    </p>
  )
}

type Props = { view: View; frame: RefObject<HTMLElement | null>; onShowYaml(): void }

/** All that floats above the graph, and the commands that act on it. */
export function Overlays({ view, frame, onShowYaml }: Props) {
  const flow = useReactFlow()
  const question = useCanvas((state) => state.question)
  const menuAt = useCanvas((state) => state.menuAt)
  const count = useScene((scene) => scene.cards.length)
  const hasSelection = useSelectionStore(({ nodes, edges }) => nodes.length + edges.length > 0)
  const onSelection = selectionCommands(useOpenAgent())
  const onCanvas = canvasCommands(view)
  useCommands([...onSelection, ...onCanvas, ...keyboardCommands()])

  const { left = 0, top = 0 } = (question && frame.current?.getBoundingClientRect()) ?? {}
  const addHere = (screen: Point) => () => askForNodeAt(screen, flow.screenToFlowPosition(screen))
  const atPointer = (at: Point) =>
    onCanvas.map((command) => (command.id === 'add-node' ? { ...command, run: addHere(at) } : command))

  return (
    <>
      <Toolbar onTidy={() => onCanvas.find(({ id }) => id === 'tidy')?.run()} onShowYaml={onShowYaml} />
      <ZoomControls onFit={() => view.fit()} onZoom={view.release} />
      {count === 2 && !question && <FirstStepHint />}
      {count >= MINIMAP_FROM && (
        <MiniMap
          pannable
          zoomable
          ariaLabel="Minimap"
          width={150}
          height={90}
          nodeBorderRadius={16}
          nodeClassName={minimapClass}
          className="card mr-3.5 mb-6 overflow-hidden"
        />
      )}
      {question && <OpenChooser key={question.ask} question={question} corner={{ x: left + 14, y: top + 50 }} />}
      {menuAt && (
        <ContextMenu
          at={menuAt}
          commands={hasSelection ? [...refactorings(), ...onSelection] : atPointer(menuAt)}
          onClose={() => useCanvas.setState({ menuAt: null })}
        />
      )}
    </>
  )
}
