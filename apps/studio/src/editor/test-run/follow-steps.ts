import type { Json } from '@skein/flow'
import { findStep } from '@skein/flow/edit'
import { type NameChanges, onNamesChanged, useDocumentStore } from '../draft/index.ts'
import { changeSetup, NO_SETUP, setupOf, type TestSetup, useTestRun } from './store.ts'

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
const namesAside: SetAside<string> = new Map()

/** The trace is read again at each visit, and knows the steps only as they were called. */
function followNamesInRun({ runId, namesInRun }: TestSetup, steps: Names): TestSetup['namesInRun'] {
  if (runId === null) return undefined
  const isNoted = namesInRun?.runId === runId
  if (!isNoted) namesAside.clear()
  const names = isNoted ? namesInRun.names : Object.fromEntries([...steps.idOf.keys()].map((name) => [name, name]))
  return { runId, names: follow(names, steps, namesAside) }
}

/** What changed while the agent was not open here. */
function dropStaleSetup(): void {
  const { agentId, draft, document } = useDocumentStore.getState()
  const stored = setupOf(useTestRun.getState())
  const setup = (stored.agentId ?? agentId) === agentId ? stored : NO_SETUP
  const pins = Object.entries(setup.pins).filter(([name]) => draft !== document || findStep(document, name))
  changeSetup({ ...setup, agentId, pins: Object.fromEntries(pins) })
}

/** Keeps pins, test values and the last run's results with their steps and inputs, until the returned function is called. */
export function followSteps(): () => void {
  dropStaleSetup()
  return onNamesChanged(({ steps, inputs }) => {
    const run = useTestRun.getState()
    const setup = setupOf(run)
    changeSetup({
      pins: follow(setup.pins, steps, pinsAside),
      input: setup.input && follow(setup.input, inputs, inputsAside),
      namesInRun: followNamesInRun(setup, steps),
    })
    useTestRun.setState({
      steps: follow(run.steps, steps),
      members: follow(run.members, steps),
      results: follow(run.results, steps),
      replies: follow(run.replies, steps),
      input: run.input && follow(run.input, inputs),
    })
  })
}
