import type { RunStatus } from '@skein/engine/journal'
import { type Json, type JsonObject, type LoopValues, own } from '@skein/flow'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { inOrg } from '../../api/organization.ts'
import type { StepRun } from '../../shared/trace/step-runs.ts'
import { setupStorage, storedSetup } from './setup-storage.ts'

/** What a person chose for an agent's test runs. It outlives a reload. */
export type TestSetup = {
  /** Tells the agent from a deleted one that had its slug. What an earlier release stored has none. */
  agentId?: string
  input: JsonObject | null
  sessionId: string
  /** Results that stand in for steps, by name. */
  pins: JsonObject
  runId: string | null
  /** For each step that took part in that run, the name that it had then. It is noted once a name changes. */
  namesInRun?: { runId: string; names: Record<string, string> }
  chat: Chat | null
}

/** One that an earlier release stored has no `userId`, and may be anyone's who used this browser. */
export type Chat = { userId?: string; sessionId: string; turns: { runId: string; text: string }[] }

export type LastRun = {
  status: RunStatus | null
  input: JsonObject | null
  output: JsonObject | null
  /** At every depth. Within a looping group, these and all below are of the one member that its frame shows. */
  steps: Readonly<Record<string, StepRun>>
  /** What that member of each group read as `item`, `index` and `loop`. */
  members: Readonly<Record<string, LoopValues & { span: number }>>
  /** The results of the steps that succeeded. In a huge one, long texts and lists are shortened. */
  results: Readonly<JsonObject>
  /** What `error.x.status` and `error.x.body` are for the steps that failed, shortened in the same way. */
  replies: Readonly<Record<string, { status: number | null; body: Json }>>
  /** What `run.` reads. */
  about: JsonObject | undefined
  /** The spans whose values above are shortened, and those of them that stayed so when they were asked for whole. */
  shortened: readonly number[]
  tooLarge: readonly number[]
}

type TestRunState = LastRun & {
  /** The slug of the agent in the editor. */
  agent: string | null
  setups: Record<string, TestSetup>
  /** Kept in memory only, since it may hold a token. */
  context: Json | undefined
  /** A run that someone asked for, which the Run test button takes up. */
  wanted: { only?: string } | null
  /** The last member that a frame's picker asked for; a new object for each request. */
  wantedMember?: { group: string; index: number }
}

export const NO_SETUP: TestSetup = { input: null, sessionId: '', pins: {}, runId: null, chat: null }
const NO_RUN: LastRun = {
  status: null,
  input: null,
  output: null,
  steps: {},
  members: {},
  results: {},
  replies: {},
  about: undefined,
  shortened: [],
  tooLarge: [],
}

const STORAGE_KEY = 'skein.test-runs'

export const useTestRun = create<TestRunState>()(
  persist((): TestRunState => ({ ...NO_RUN, agent: null, setups: {}, context: undefined, wanted: null }), {
    name: STORAGE_KEY,
    storage: setupStorage<TestSetup>(),
    partialize: ({ setups }) => ({ setups }),
  }),
)

export const setupOf = ({ setups, agent }: TestRunState) => own(setups, inOrg(agent ?? '')) ?? NO_SETUP

export function changeSetup(change: Partial<TestSetup>): void {
  useTestRun.setState((state) =>
    state.agent === null ? {} : { setups: { ...state.setups, [inOrg(state.agent)]: { ...setupOf(state), ...change } } },
  )
}

/** Another tab may have gone on with the same chat. The model remembers those turns, so they are kept. */
export function addChatTurn(chat: Chat, turn: Chat['turns'][number]): void {
  const stored = storedSetup<TestSetup>(STORAGE_KEY, inOrg(useTestRun.getState().agent ?? ''))?.chat
  const hasGoneOn = stored?.sessionId === chat.sessionId && stored.turns.length > chat.turns.length
  changeSetup({ chat: { ...chat, turns: [...(hasGoneOn ? stored : chat).turns, turn] } })
}

export function openTestRuns(agent: string | null): void {
  if (useTestRun.getState().agent === agent) return
  // Another tab may have set this agent up since.
  void useTestRun.persist?.rehydrate()
  useTestRun.setState({ ...NO_RUN, agent, context: undefined, wanted: null })
}

/** Makes this the open agent's last test run. */
export function showTestRun(runId: string | null): void {
  useTestRun.setState(NO_RUN)
  changeSetup({ runId })
}

/** What the draft calls a step of the last test run, unless it was deleted since. */
export function presentStepName(state: TestRunState, nameInRun: string): string | undefined {
  const { runId, namesInRun } = setupOf(state)
  if (namesInRun?.runId !== runId) return nameInRun
  return Object.keys(namesInRun.names).find((name) => namesInRun.names[name] === nameInRun)
}

export const useStepRun = (name: string) => useTestRun((state) => own(state.steps, name))
export const useStepResult = (name: string) => useTestRun((state) => own(state.results, name))
export const useRunStatus = () => useTestRun((state) => state.status)
export const useRunInput = () => useTestRun((state) => state.input)
export const useRunOutput = () => useTestRun((state) => state.output)
export const usePin = (name: string) => useTestRun((state) => own(setupOf(state).pins, name))

/** Later test runs take this as the step's result. `undefined` unpins it. */
export function setPin(name: string, result: Json | undefined): void {
  const others = Object.entries(setupOf(useTestRun.getState()).pins).filter(([step]) => step !== name)
  changeSetup({ pins: Object.fromEntries(result === undefined ? others : [...others, [name, result]]) })
}

/** Runs the whole draft with the remembered input, or asks for one if that no longer fits. */
export const runTest = () => useTestRun.setState({ wanted: {} })

/** The same, for one step and what it depends on. */
export const testStep = (name: string) => useTestRun.setState({ wanted: { only: name } })

/** Shows another member of a looping group in the last test run. */
export const showMember = (group: string, index: number) => useTestRun.setState({ wantedMember: { group, index } })
