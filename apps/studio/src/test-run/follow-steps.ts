import type { Json } from '@skein/flow'
import { findStep } from '@skein/flow/edit'
import { type NameChanges, onNamesChanged, useDocumentStore } from '../editor/index.ts'
import { changeSetup, NO_SETUP, setupOf, useTestRun } from './store.ts'

type Names = NameChanges[keyof NameChanges]

/** What belonged to a step or an input that is gone, by its id, for Undo to bring back. */
type SetAside<T> = Map<number, T>

/** Moves each value to the name that its owner has now. */
function follow<T>(values: Readonly<Record<string, T>>, { idOf, nameOf }: Names, aside: SetAside<T> = new Map()) {
  for (const [name, value] of Object.entries(values)) {
    const id = idOf.get(name)
    if (id !== undefined) aside.set(id, value)
  }
  const followed: [string, T][] = []
  for (const [id, value] of aside) {
    const name = nameOf.get(id)
    if (name === undefined) continue
    followed.push([name, value])
    aside.delete(id)
  }
  return Object.fromEntries(followed)
}

const pinsAside: SetAside<Json> = new Map()
const inputsAside: SetAside<Json> = new Map()

/** What changed while the agent was not open here. */
function forgetWhatIsGone(): void {
  const { agentId, draft, document } = useDocumentStore.getState()
  const stored = setupOf(useTestRun.getState())
  const setup = (stored.agentId ?? agentId) === agentId ? stored : NO_SETUP
  const pins = Object.entries(setup.pins).filter(([name]) => draft !== document || findStep(document, name))
  changeSetup({ ...setup, agentId, pins: Object.fromEntries(pins) })
}

/** Keeps pins, test values and the last run's results with their steps and inputs, until the returned function is called. */
export function followSteps(): () => void {
  forgetWhatIsGone()
  return onNamesChanged(({ steps, inputs }) => {
    const run = useTestRun.getState()
    const { pins, input } = setupOf(run)
    changeSetup({ pins: follow(pins, steps, pinsAside), input: input && follow(input, inputs, inputsAside) })
    useTestRun.setState({
      steps: follow(run.steps, steps),
      results: follow(run.results, steps),
      input: run.input && follow(run.input, inputs),
    })
  })
}
