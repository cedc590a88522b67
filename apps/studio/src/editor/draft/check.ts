import { allSteps, Compiler, ENTRY, EXIT, type Problem } from '@skein/flow'
import { replaceEqualDeep } from '@tanstack/react-query'
import { useRef } from 'react'
import { create } from 'zustand'
import { getCatalog, useCatalogStore } from './catalog.ts'
import { useDocumentStore } from './document.ts'
import { type Unchecked, uncheckedIn } from './operations.ts'

export type CheckedDraft = ReturnType<Compiler['check']>

type CheckState = {
  compiler: Compiler
  checked: CheckedDraft
  /** These two keep their identity for as long as they are equal, so an edit redraws only what it touched. */
  problems: readonly Problem[]
  byNode: ReadonlyMap<string, readonly Problem[]>
  unchecked: Unchecked
}

const NO_PROBLEMS: readonly Problem[] = []

/** The node that shows a problem: its step, Exit for an output, and Entry for the agent's inputs and settings. */
export function nodeOfProblem({ step, path }: Problem): string {
  return step ?? (path?.[0] === 'outputs' ? EXIT : ENTRY)
}

/** The compiler's word that it lacks an operation's types, which is of no use while they are on their way. */
const isUntyped = ({ code, severity, path }: Problem) =>
  code === 'unknown-operation' && severity === 'warning' && path?.at(-1) === 'operation'

function check(compiler: Compiler, before?: CheckState): CheckState {
  const checked = compiler.check(useDocumentStore.getState().draft)
  const unchecked = uncheckedIn(checked.document)
  const problems = checked.problems.filter((problem) => !(unchecked?.isLoading && isUntyped(problem)))
  const grouped = new Map<string, Problem[]>()
  for (const problem of problems) {
    const node = nodeOfProblem(problem)
    grouped.set(node, [...(grouped.get(node) ?? []), problem])
  }
  return {
    compiler,
    checked,
    problems: replaceEqualDeep(before?.problems, problems),
    byNode: new Map([...grouped].map(([node, list]) => [node, replaceEqualDeep(before?.byNode.get(node), list)])),
    unchecked: replaceEqualDeep(before?.unchecked, unchecked),
  }
}

export const useCheckStore = create<CheckState>(() => check(new Compiler(getCatalog())))

/** Past this many steps a check would hold up a keystroke, so it waits for a pause in the typing. */
const MOST_CHECKED_PER_KEY = 100
const PAUSE_MS = 300

let postponed: ReturnType<typeof setTimeout> | undefined

function checkNow(): void {
  clearTimeout(postponed)
  postponed = undefined
  useCheckStore.setState((state) => check(state.compiler, state))
}

useDocumentStore.subscribe(({ draft, document, gesture }, before) => {
  if (draft === before.draft) return
  const isTyping = gesture !== null && document.layout === before.document.layout
  if (!isTyping || allSteps(document).length <= MOST_CHECKED_PER_KEY) return checkNow()
  clearTimeout(postponed)
  postponed = setTimeout(checkNow, PAUSE_MS)
})
useCatalogStore.subscribe(({ catalog, asked }, before) => {
  if (catalog !== before.catalog) useCheckStore.setState((state) => check(new Compiler(catalog), state))
  else if (asked !== before.asked) checkNow()
})

/** Of the draft as it is now, where the hooks may be a pause behind. */
export function getChecked(): CheckedDraft {
  if (postponed !== undefined) checkNow()
  return useCheckStore.getState().checked
}

export const getCompiler = () => useCheckStore.getState().compiler
export const useCompiler = () => useCheckStore((state) => state.compiler)
export const useProblems = () => useCheckStore((state) => state.problems)
export const useUnchecked = () => useCheckStore((state) => state.unchecked)
export const useNodeProblems = (node: string) => useCheckStore((state) => state.byNode.get(node) ?? NO_PROBLEMS)

/** Plain data drawn from the compiler's result. The component redraws only when that data differs. */
export function useChecked<T>(select: (checked: CheckedDraft, compiler: Compiler) => T): T {
  const last = useRef<{ state: CheckState; select: typeof select; value: T }>(undefined)
  return useCheckStore((state) => {
    if (last.current?.state !== state || last.current.select !== select) {
      const value = replaceEqualDeep(last.current?.value, select(state.checked, state.compiler))
      last.current = { state, select, value }
    }
    return last.current.value
  })
}
