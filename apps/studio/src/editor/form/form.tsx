import { type Json, type Path, type Problem, valueAt, withValueAt } from '@skein/flow'
import {
  createContext,
  type ReactNode,
  type RefObject,
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import {
  clearFocusRequest,
  type EditOptions,
  edit,
  editStep,
  useFocusRequest,
  useSelectionStore,
} from '../draft/index.ts'
import { ownerOf, type ProblemOwner } from './problem-owners.ts'

type Mounted = ProblemOwner & { id: string; element: RefObject<HTMLDivElement | null> }

type Form = {
  /** Paths lead into this step, or without one, into the document. */
  step?: string
  root: unknown
  problems: readonly Problem[]
  owners: readonly Mounted[]
  setOwners(change: (owners: Mounted[]) => Mounted[]): void
}

const FormContext = createContext<Form | null>(null)

const TYPED_INTO = '[contenteditable], input, textarea, [role="combobox"]'

export function focusWithin(element: Element | null | undefined): void {
  const control = element?.querySelector<HTMLElement>(TYPED_INTO) ?? element?.querySelector('button')
  control?.focus()
  if (control instanceof HTMLInputElement) control.select()
}

export function FormProvider({
  children,
  ...form
}: Pick<Form, 'step' | 'root' | 'problems'> & { children: ReactNode }) {
  const [owners, setOwners] = useState<Mounted[]>([])
  const request = useFocusRequest()

  useEffect(() => {
    if (!request) return
    // A frame later, the section that holds the field has opened and the field has registered.
    const frame = requestAnimationFrame(() => {
      focusWithin(ownerOf(owners, request.path)?.element.current)
      clearFocusRequest()
    })
    return () => cancelAnimationFrame(frame)
  }, [request, owners])

  return <FormContext value={{ ...form, owners, setOwners }}>{children}</FormContext>
}

export function useForm() {
  const form = useContext(FormContext)
  if (!form) throw new Error('A setting must stand inside a FormProvider')
  const { step, root } = form

  function change(apply: <T>(before: T) => T, options?: EditOptions) {
    if (step === undefined) edit(apply, options)
    else editStep(step, apply, options)
  }
  // Removing what is not there must not create the objects on the way to it.
  const withValue = <T,>(before: T, path: Path, value: unknown) =>
    valueAt(before, path) === value ? before : withValueAt(before, path, value)

  return {
    ...form,
    get: (path: Path): Json | undefined => valueAt(root, path),
    /** One undo step. `undefined` removes the setting. */
    set: (path: Path, value: unknown) => change((before) => withValue(before, path, value)),
    /** Several settings of the object at `path`, as one undo step. */
    assign: (path: Path, values: Record<string, unknown>) =>
      change((before) =>
        Object.entries(values).reduce((result, [key, value]) => withValue(result, [...path, key], value), before),
      ),
    /** As `set`, but a run of keystrokes is one undo step. */
    type: (path: Path, value: unknown) =>
      change((before) => withValue(before, path, value), { coalesce: JSON.stringify([step, path]) }),
    focus: (path: Path) => useSelectionStore.setState({ focus: { node: step ?? '', path } }),
  }
}

/** Takes on the problems at `path` while the control is on screen. Put `ref` around the control. */
export function useOwnProblems(path: Path, exact?: boolean) {
  const { problems, owners, setOwners } = useForm()
  const id = useId()
  const ref = useRef<HTMLDivElement>(null)
  const key = JSON.stringify(path)
  useLayoutEffect(() => {
    setOwners((others) => [...others, { id, path: JSON.parse(key), exact, element: ref }])
    return () => setOwners((all) => all.filter((owner) => owner.id !== id))
  }, [id, key, exact, setOwners])
  return { ref, problems: problems.filter((problem) => ownerOf(owners, problem.path)?.id === id) }
}
