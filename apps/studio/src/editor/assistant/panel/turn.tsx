import { RunLink } from '../../../shared/links/run-link.tsx'
import { Markdown } from '../../../shared/values/markdown.tsx'
import { describeWork } from '../../../shared/values/usage.ts'
import { Notice } from '../../../ui/index.ts'
import type { Proposal } from '../use-proposal.ts'

type Props = { turn: Proposal['turns'][number] }

/** One request, and what the assistant answered. */
export function Turn({ turn: { text, evidence, notice, answer, usage, runId } }: Props) {
  const work = usage && describeWork(null, usage)
  return (
    <div className="flex flex-col gap-2">
      <div className="wrap-anywhere ml-6 self-end whitespace-pre-wrap rounded-lg bg-tint px-2.75 py-1.5">
        <span className="sr-only">You: </span>
        {text}
        {evidence && (
          <p className="mt-0.5 text-soft text-xs">
            {evidence.type === 'span' ? (
              <RunLink rootId={evidence.runId} span={evidence.span}>
                With the failure of a run
              </RunLink>
            ) : (
              `With ${evidence.position === undefined ? 'the failing cases' : 'a failing case'} of an evaluation`
            )}
          </p>
        )}
      </div>
      {notice && <Notice>{notice}</Notice>}
      {answer && <Markdown text={answer} />}
      <p className="text-soft text-xs tabular-nums">
        {work && `${work} · `}
        <RunLink rootId={runId}>Trace</RunLink>
      </p>
    </div>
  )
}
