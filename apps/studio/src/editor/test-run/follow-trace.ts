import { isObject } from '@skein/flow'
import { replaceEqualDeep } from '@tanstack/react-query'
import { errorDataOf } from '../../api/errors.ts'
import { client } from '../../api/trpc.ts'
import { shownSteps } from '../../shared/trace/shown-steps.ts'
import { stepRunsOf } from '../../shared/trace/step-runs.ts'
import type { TraceState, TraceStore } from '../../shared/trace/trace-store.ts'
import { ROOT } from '../../shared/trace/types.ts'
import { presentStepName, showTestRun, useTestRun } from './store.ts'

function byPresentName<T>(byNameInRun: Record<string, T>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(byNameInRun).flatMap(([nameInRun, value]) => {
      const name = presentStepName(useTestRun.getState(), nameInRun)
      return name === undefined ? [] : [[name, value]]
    }),
  )
}

let loadWhole: ((spans: number[]) => Promise<void>) | undefined

/** Replaces the shortened values of these spans in the store by whole ones, unless they are too large. */
export const loadWholeValues = async (spans: number[]) => loadWhole?.(spans)

/** Keeps the test-run store in step with a trace, until the function that it returns is called. */
export function followTrace(trace: TraceStore): () => void {
  let active = true
  let fetching: Promise<void> | undefined
  let wanted = ''
  let members: number[] = []
  const wantedWhole = new Set<number>()

  function refresh(): Promise<void> {
    fetching ??= fetchResults().finally(() => {
      fetching = undefined
    })
    return fetching
  }

  async function fetchResults() {
    const asked = { wanted, size: wantedWhole.size }
    // While steps still end, each would fetch the large values again.
    const whole = useTestRun.getState().status === 'running' ? [] : [...wantedWhole]
    // Without results the fields only lack their "last run" line, and the next change asks again.
    const answer = await client.trace.results.query({ runId: trace.runId, members, whole }).catch(() => undefined)
    if (!active || !answer) return
    const results = Object.fromEntries(
      Object.entries(answer.steps).flatMap(([name, { output }]) => (output === undefined ? [] : [[name, output]])),
    )
    const failed = Object.entries(answer.steps).filter(([, step]) => step.status === 'failed')
    const replies = Object.fromEntries(failed.map(([name, step]) => [name, step.reply]))
    useTestRun.setState((before) => ({
      input: replaceEqualDeep(before.input, isObject(answer.input) ? answer.input : null),
      members: replaceEqualDeep(before.members, byPresentName(answer.members)),
      results: replaceEqualDeep(before.results, byPresentName(results)),
      replies: replaceEqualDeep(before.replies, byPresentName(replies)),
      about: answer.about,
      shortened: answer.shortened,
      tooLarge: answer.shortened.filter((span) => whole.includes(span)),
    }))
    if (asked.wanted !== wanted || asked.size !== wantedWhole.size) await fetchResults()
  }

  function copyToStore(state: TraceState) {
    const { run, error } = state
    // The remembered run may have been deleted, or belong to another organization.
    if (errorDataOf(error)?.httpStatus === 404 && !run) showTestRun(null)
    if (!run) return
    void trace.loadShownSteps(ROOT)
    const steps = stepRunsOf(state, ROOT)
    useTestRun.setState((before) => ({
      status: run.status,
      output: replaceEqualDeep(before.output, run.output),
      steps: replaceEqualDeep(before.steps, byPresentName(steps)),
    }))
    members = shownSteps(state, ROOT).flatMap(({ member }) => member?.id ?? [])
    const ended = Object.values(steps).filter(({ durationMs }) => durationMs !== null)
    const progress = JSON.stringify([run.status, members, ended.map(({ span }) => span)])
    if (progress === wanted) return
    wanted = progress
    void refresh()
  }

  loadWhole = async (spans) => {
    for (const span of spans) wantedWhole.add(span)
    if (spans.some((span) => !useTestRun.getState().tooLarge.includes(span))) await refresh()
  }

  copyToStore(trace.getState())
  const unsubscribe = trace.subscribe(copyToStore)
  return () => {
    active = false
    loadWhole = undefined
    unsubscribe()
  }
}
