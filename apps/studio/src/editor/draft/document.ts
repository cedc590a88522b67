import { type AgentDocument, type KeptYaml, newAgent, type Path, type Step, withValueAt } from '@skein/flow'
import { findStep, updateStep } from '@skein/flow/edit'
import { canDraw, type Ids, identify, isUntouched, type Snapshot, snapshotOf, withHeirs } from '@skein/flow/merge'
import { create } from 'zustand'
import { toast } from '../../ui/toast.ts'
import { describeConflict } from './describe-conflict.ts'
import {
  afterStep,
  applyChange,
  NO_HISTORY,
  type SharedChange,
  type UndoHistory,
  withEdit,
  withSharedChange,
} from './history.ts'

/** A pause this long ends a gesture, even in the same field. */
const COALESCE_MS = 1500

type DocumentState = Snapshot &
  UndoHistory & {
    slug: string
    /** Tells the agent from another that had its slug. */
    agentId: string
    gesture: { key: string; at: number } | null
    /** Set where the person may only look. It is called in place of each edit. */
    refuse: (() => void) | undefined
  }

export type EditOptions = {
  /** Edits that follow each other closely with the same key are one undo step. */
  coalesce?: string
  /** The steps that it adds may have been cut before, and then have their comments again. */
  isPaste?: boolean
}

type Opening = Pick<DocumentState, 'slug' | 'agentId' | 'draft'> & { yaml?: KeptYaml | null; refuse?: () => void }

/** How each agent was left, so that its undo history outlives a visit to another page. */
const leftStates = new Map<string, DocumentState>()

function opened({ slug, agentId, draft, yaml = null, refuse }: Opening): DocumentState {
  const left = leftStates.get(agentId)
  const { past, future } = left ?? NO_HISTORY
  return {
    ...snapshotOf(draft, left ?? identify(newAgent(slug)), yaml),
    slug,
    agentId,
    past,
    future,
    gesture: null,
    refuse,
  }
}

export const useDocumentStore = create<DocumentState>(() => opened({ slug: '', agentId: '', draft: null }))
const { getState, setState } = useDocumentStore

export function openDocument(opening: Opening): void {
  leftStates.set(getState().agentId, getState())
  setState(opened(opening))
}

export const getDocument = () => getState().document

export function getSnapshot(): Snapshot {
  const { draft, document, ids, written } = getState()
  return { draft, document, ids, written }
}

/** An edit whose result may have any shape. */
export function replaceDraft(to: Snapshot, { coalesce }: EditOptions = {}): void {
  const { past, future, gesture, refuse } = getState()
  const from = getSnapshot()
  if (isUntouched(to, from)) return
  if (refuse) {
    refuse()
    return
  }
  const at = performance.now()
  const continues = gesture !== null && gesture.key === coalesce && at - gesture.at < COALESCE_MS
  setState({
    ...to,
    ...withEdit({ past, future }, { from, to }, continues),
    gesture: coalesce === undefined ? null : { key: coalesce, at },
  })
}

/** One gesture, and so one undo step. `change` must not mutate, and should share what it leaves alone. */
export function edit(change: (document: AgentDocument) => AgentDocument, options?: EditOptions): void {
  const current = getSnapshot()
  if (!canDraw(current)) return
  const draft = change(current.document)
  const next = identify(draft, current)
  const { written } = current
  replaceDraft(
    { ...next, draft, written: written && options?.isPaste ? withHeirs(written, pastedIds(next.ids)) : written },
    options,
  )
}

/** For each new step of `after`, from the id of the removed one that last had its name to its own. */
function pastedIds(after: Ids) {
  const { ids, past } = getState()
  const present = new Set(after.steps.values())
  const earlier = past.flatMap((change) => ('to' in change ? change.to.ids.steps : []))
  const pairs = [...after.steps]
    .filter(([name]) => !ids.steps.has(name))
    .flatMap(([name, id]) => {
      const old = earlier.findLast((steps) => steps.has(name))?.get(name)
      return old === undefined || present.has(old) ? [] : [[old, id] as const]
    })
  return new Map(pairs)
}

/** An edit that was worked out from `base` before a wait. It keeps what has come since, or is not made at all. */
export function editFrom(base: Snapshot, draft: AgentDocument): boolean {
  if (base.document.slug !== getState().slug) return false
  const { next } = applyChange({ from: base, to: snapshotOf(draft, base) }, getSnapshot())
  if (next) replaceDraft(next)
  return next !== undefined
}

export function editStep(name: string, change: (step: Step) => Step, options?: EditOptions): void {
  edit((document) => updateStep(document, name, change), options)
}

/** Sets one setting, or removes it with `undefined`. Typing into one setting is one undo step. */
export function setStepValue(name: string, path: Path, value: unknown): void {
  editStep(name, (step) => withValueAt(step, path, value), { coalesce: JSON.stringify([name, path]) })
}

/** The same for what lies outside the steps, such as `['outputs', 'reply']`. */
export function setDocumentValue(path: Path, value: unknown): void {
  edit((document) => withValueAt(document, path, value), { coalesce: JSON.stringify(path) })
}

/** Takes in a change made elsewhere. It is no undo step, and Undo leaves it in place. */
export function receiveDraft(snapshot: Snapshot): void {
  setState({ ...snapshot, gesture: null })
}

/** Notes a change that was made to several agents at once, and how to take it back. */
export function recordSharedChange(key: string, opposite: SharedChange): void {
  setState(({ past, future }) => ({ ...withSharedChange({ past, future }, key, opposite), gesture: null }))
}

function step(stack: keyof UndoHistory, verb: string): void {
  const { past, future } = getState()
  const history = { past, future }
  const change = history[stack].at(-1)
  if (!change || ('start' in change && change.start())) return
  const current = getSnapshot()
  const { next, conflicts: [conflict] = [] } = 'start' in change ? {} : applyChange(change, current)
  setState({ ...next, ...afterStep(history, stack, next && { from: next, to: current }), gesture: null })
  if (next) return
  const what = conflict ? describeConflict(conflict) : 'It'
  toast(`That edit cannot be ${verb}. ${what} was changed elsewhere since.`, { id: 'undo' })
}

export const undo = () => step('past', 'undone')
export const redo = () => step('future', 'redone')

export function useDocument<T>(select: (document: AgentDocument) => T): T {
  return useDocumentStore((state) => select(state.document))
}

export const useStep = (name: string) => useDocument((document) => findStep(document, name))
/** The same before and after a rename, and new for a new step of the same name. */
export const useStepId = (name: string) => useDocumentStore(({ ids }) => ids.steps.get(name))
export const useSlug = () => useDocumentStore((state) => state.slug)
export const useIsDrawable = () => useDocumentStore(canDraw)
