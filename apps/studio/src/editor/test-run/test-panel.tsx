import { errorsOf } from '@skein/flow'
import { ChevronDown, ChevronUp, PanelBottom } from 'lucide-react'
import { useEffect, useEffectEvent, useLayoutEffect } from 'react'
import * as z from 'zod'
import { create } from 'zustand'
import { persist } from 'zustand/middleware'
import { TraceGate } from '../../shared/trace/trace-gate.tsx'
import { param, useUrlState } from '../../shared/trace/url-state.ts'
import { useTrace } from '../../shared/trace/use-trace.ts'
import { useCommands } from '../../ui/commands.ts'
import { Badge, EmptyState, IconButton, Tabs } from '../../ui/index.ts'
import { useDocument, useProblems, useSlug } from '../draft/index.ts'
import { Chat, chatInputOf } from './chat.tsx'
import { followFields } from './follow-fields.ts'
import { followSteps } from './follow-steps.ts'
import { followTrace } from './follow-trace.ts'
import { MemberPicks } from './member-picks.tsx'
import { PanelActions } from './panel-actions.tsx'
import { ProblemList } from './problem-list.tsx'
import { ResizeHandle } from './resize-handle.tsx'
import { RunValue } from './run-value.tsx'
import { openTestRuns, setupOf, useTestRun } from './store.ts'
import { TestTrace } from './test-trace.tsx'

const TITLES = { trace: 'Trace', output: 'Output', input: 'Input', problems: 'Problems', chat: 'Chat' }
const tabSchema = z.enum(['trace', 'output', 'input', 'problems', 'chat'])
const searchSchema = z.object({ panel: param(tabSchema), span: param(z.number()) })
type Tab = z.infer<typeof tabSchema>

const BAR_HEIGHT = 42
const useSize = create(persist(() => ({ height: 316 }), { name: 'skein.test-panel' }))
/** `undefined` leaves it to the panel, which opens once it has something to show. */
const useFolded = create<{ folded?: boolean }>(() => ({}))

/** Under the canvas: the last test run, the draft's problems, and a chat with the agent. */
export function TestPanel() {
  const slug = useSlug()
  useLayoutEffect(() => {
    openTestRuns(slug)
    useFolded.setState({ folded: undefined })
    return () => openTestRuns(null)
  }, [slug])
  useLayoutEffect(followSteps, [])
  useLayoutEffect(followFields, [])

  const runId = useTestRun((state) => setupOf(state).runId)
  const [trace, reopen] = useTrace(runId)
  useEffect(() => trace && followTrace(trace), [trace])

  const [{ panel }, change] = useUrlState(searchSchema)
  const chatInput = useDocument(chatInputOf)
  const offered = tabSchema.options.filter((tab) => tab !== 'chat' || chatInput !== undefined)
  const tab = offered.find((each) => each === panel) ?? 'trace'
  const height = useSize((size) => size.height)
  const folded = useFolded((state) => state.folded) ?? (!trace && !panel)
  const fold = (folded: boolean) => useFolded.setState({ folded })

  function show(panel: Tab) {
    fold(false)
    change({ panel })
  }

  // The span in the address belongs to the run before.
  const onNewRun = useEffectEvent(() => {
    fold(false)
    change({ span: undefined, panel: tab === 'problems' ? undefined : panel })
  })
  useEffect(
    () =>
      useTestRun.subscribe((state, before) => {
        if (state.agent === before.agent && setupOf(state).runId !== setupOf(before).runId) onNewRun()
      }),
    [],
  )

  useCommands([
    {
      id: 'panel',
      title: folded ? 'Show the panel' : 'Hide the panel',
      group: 'Test',
      icon: PanelBottom,
      shortcut: 'mod+j',
      run: () => fold(!folded),
    },
    ...offered.map((each) => ({
      id: `panel-${each}`,
      title: `Show ${TITLES[each]}`,
      group: 'Test',
      icon: PanelBottom,
      run: () => show(each),
    })),
  ])

  const ofRun = trace && (
    <TraceGate key={trace.runId} trace={trace} onRetry={reopen}>
      {tab === 'input' || tab === 'output' ? (
        <RunValue trace={trace} part={tab} onShowCause={(span) => change({ panel: 'trace', span })} />
      ) : (
        <TestTrace trace={trace} />
      )}
    </TraceGate>
  )

  return (
    <section
      aria-label="Test run"
      className="relative max-h-[80%] shrink-0 border-t bg-panel"
      style={{ height: folded ? BAR_HEIGHT : height }}
      onClickCapture={({ target }) => target instanceof Element && target.closest('[role=tab]') && fold(false)}
    >
      {trace && <MemberPicks trace={trace} />}
      {!folded && (
        <ResizeHandle
          label="Resize the panel"
          height={height}
          min={140}
          max={Math.round(window.innerHeight * 0.75)}
          onChange={(height) => useSize.setState({ height })}
        />
      )}
      <Tabs
        label="Test run"
        className="h-full overflow-hidden"
        value={tab}
        onChange={show}
        tabs={offered.map((value) => ({ value, label: value === 'problems' ? <ProblemsLabel /> : TITLES[value] }))}
        actions={
          <>
            {trace && <PanelActions trace={trace} />}
            <IconButton
              size="sm"
              icon={folded ? ChevronUp : ChevronDown}
              label={folded ? 'Show the panel' : 'Hide the panel'}
              shortcut="mod+j"
              onClick={() => fold(!folded)}
            />
          </>
        }
      >
        {folded ? null : tab === 'problems' ? (
          <ProblemList />
        ) : tab === 'chat' && chatInput !== undefined ? (
          <Chat inputName={chatInput} trace={trace}>
            {ofRun}
          </Chat>
        ) : (
          (ofRun ?? (
            <EmptyState title="No test run yet" className="py-12">
              Press Run test to try the draft. Each step shows here as it runs, with its input, output, time and cost.
            </EmptyState>
          ))
        )}
      </Tabs>
    </section>
  )
}

function ProblemsLabel() {
  const problems = useProblems()
  const tone = errorsOf(problems).length > 0 ? 'bad' : 'warn'
  return (
    <>
      Problems{' '}
      {problems.length > 0 && (
        <Badge tone={tone} className="px-1.5">
          {problems.length}
        </Badge>
      )}
    </>
  )
}
