import { holdsTerms, KIND_NAMES, KINDS } from '@skein/flow'
import { useReactFlow } from '@xyflow/react'
import { type DragEvent, useState } from 'react'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { HEADER, STEP_WIDTH, snap } from '../../../shared/graph/model/geometry.ts'
import { KindIcon } from '../../../shared/kinds/kind-icon.tsx'
import { SearchInput } from '../../../ui/index.ts'
import { useCatalog, useSlug } from '../../draft/index.ts'
import { useCanvas } from '../canvas-state.ts'
import { type Addition, addNode } from '../gestures/add.ts'
import { wireUnder } from '../gestures/drop-target.ts'
import { frameUnder } from '../shown.ts'
import { callableAgents } from './lists.ts'

export const usePalette = create(persist(() => ({ isOpen: false }), { name: 'skein.palette' }))
export const togglePalette = () => usePalette.setState(({ isOpen }) => ({ isOpen: !isOpen }))

/** A page may not read what is dragged until the drop, and the canvas reacts before that. */
let held: Addition | undefined

type Entry = { label: string; hint: string | undefined; addition: Addition }

function Group({ title, entries }: { title: string; entries: Entry[] }) {
  if (entries.length === 0) return null
  return (
    <section aria-label={title}>
      <h2 className="px-2 pt-2.5 pb-1 text-soft text-xs">{title}</h2>
      {entries.map(({ label, hint, addition }) => (
        <button
          key={addition.agent ?? addition.kind}
          type="button"
          draggable
          title={hint}
          className="option w-full cursor-grab py-1 text-left hover:bg-hover focus-visible:bg-tint"
          onClick={() => addNode(addition)}
          onDragStart={({ dataTransfer }) => {
            held = addition
            dataTransfer.setData('application/x-skein-node', label)
          }}
          onDragEnd={() => {
            held = undefined
            useCanvas.setState({ dropWire: null, dropFrame: null })
          }}
        >
          <KindIcon kind={addition.kind} />
          <span className="truncate">{label}</span>
        </button>
      ))}
    </section>
  )
}

/** The kinds of step and the organization's agents, to drag onto the canvas or to press. */
export function Palette() {
  const [search, setSearch] = useState('')
  const kinds = KIND_NAMES.map(
    (kind): Entry => ({ label: KINDS[kind].label, hint: KINDS[kind].summary, addition: { kind } }),
  )
  const agents = callableAgents(useCatalog(), useSlug()).map(
    ({ slug, name, description }): Entry => ({
      label: name,
      hint: description,
      addition: { kind: 'subagent', agent: slug },
    }),
  )
  const matches = ({ label, addition }: Entry) => holdsTerms([label, addition.agent], search)
  return (
    <section aria-label="Palette" className="flex w-48 shrink-0 flex-col border-r bg-panel max-lg:w-36">
      <div className="px-2 pt-3.5">
        <SearchInput
          label="Filter"
          className="w-full"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      <div className="min-h-0 overflow-y-auto px-1.5 pb-2">
        <Group title="Steps" entries={kinds.filter(matches)} />
        <Group title="Agents" entries={agents.filter(matches)} />
      </div>
    </section>
  )
}

/** The canvas's side of a drag from the palette. */
export function usePaletteDrop() {
  const flow = useReactFlow()

  function dropTargetOf({ clientX, clientY }: DragEvent) {
    const { x, y } = flow.screenToFlowPosition({ x: clientX, y: clientY })
    const at = { x: snap(x - STEP_WIDTH / 2), y: snap(y - HEADER / 2) }
    const group = frameUnder({ x, y })
    return { at, group, wire: wireUnder({ ...at, width: STEP_WIDTH, height: HEADER }, group) ?? undefined }
  }

  return {
    onDragOver(event: DragEvent) {
      if (!held) return
      event.preventDefault()
      const { group, wire = null } = dropTargetOf(event)
      useCanvas.setState({ dropWire: wire, dropFrame: { group } })
    },
    onDrop(event: DragEvent) {
      if (!held) return
      event.preventDefault()
      addNode(held, dropTargetOf(event))
    },
  }
}
