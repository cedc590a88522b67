// What a run of the assistant is doing now, from its journal.
import type { SpanNode } from '@skein/engine'
import { own } from '@skein/flow'
import { findRun } from '@skein/store/runs'
import type { Org } from '../../evaluations/context.ts'
import { openTrace } from '../../runs/records/read.ts'
import { MEASURE_STEP } from './document.ts'
import { answerOf } from './endings.ts'

const BY_TOOL: Record<string, string> = {
  read_guide: 'Reading the guide',
  search_catalog: 'Searching the catalog',
  read_draft: 'Reading a draft',
  check_draft: 'Checking the draft',
  write_draft: 'Writing the draft',
  edit_draft: 'Changing the draft',
  test_draft: 'Testing the draft',
  read_run: 'Reading a run',
  cancel_test: 'Cancelling a test',
  read_cases: 'Reading cases',
  add_cases: 'Drafting cases',
  edit_cases: 'Changing cases',
  evaluate: 'Evaluating the draft',
  read_evaluation: 'Reading an evaluation',
}

export type Progress = { isMeasuring: boolean; activity: string; answer: string | null }

/** Tools work one after another, so the first open span at each depth is the one at work. */
function openSpans(span: SpanNode | undefined): SpanNode[] {
  return span ? [span, ...openSpans(span.children.find(({ status }) => status === 'running'))] : []
}

function activityOf([, step, round, inner, call]: SpanNode[]): string {
  if (!step) return 'Starting'
  if (inner?.kind === 'action') return 'Checking the draft'
  if (call?.type === 'tool') return own(BY_TOOL, call.name) ?? 'Working'
  return round && round !== step.children[0] ? 'Mending errors' : 'Thinking'
}

export async function progressOf(org: Org, runId: string): Promise<Progress> {
  const top = (await findRun(org.db, runId)) && (await openTrace(org, runId)).top
  const open = openSpans(top)
  const isMeasuring = top?.children.some(({ name, status }) => name === MEASURE_STEP && status !== 'skipped') ?? false
  return {
    isMeasuring,
    activity: isMeasuring ? 'Measuring the pass rate' : activityOf(open),
    answer: isMeasuring ? await answerOf(org, runId) : null,
  }
}
