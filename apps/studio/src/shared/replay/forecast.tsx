import { formatCount, Notice } from '../../ui/index.ts'
import type { PreviewedReplay } from './types.ts'

const MAX_LINES = 12

type Effect = PreviewedReplay['effects'][number]
type Line = { path: string[]; text?: string; times?: number }

const GROUPS = [
  { title: 'These effects would happen again', has: ({ timesBefore, certain }: Effect) => timesBefore > 0 && certain },
  { title: 'These effects may happen again', has: ({ timesBefore, certain }: Effect) => timesBefore > 0 && !certain },
  { title: 'These effects may happen, and did not in that run', has: ({ timesBefore }: Effect) => timesBefore === 0 },
]

/** What a re-run may do in the world outside. While `isStale`, it is that of other choices, and claims nothing. */
export function Forecast({ preview: { effects, approvals }, isStale }: { preview: PreviewedReplay; isStale: boolean }) {
  return (
    <>
      {GROUPS.map(({ title, has }) => {
        const lines = effects.filter(has).map(({ path, description, timesBefore }) => ({
          path,
          text: description,
          times: timesBefore,
        }))
        return (
          lines.length > 0 && (
            <Notice key={title} tone="warn" title={title}>
              <Lines lines={lines} />
            </Notice>
          )
        )
      })}
      {effects.length === 0 &&
        (isStale ? (
          <Notice>Working out what may happen…</Notice>
        ) : (
          <Notice tone="ok">No outside effect can happen in this re-run.</Notice>
        ))}
      {approvals.length > 0 && (
        <Notice title="These approvals may be asked">
          <Lines lines={approvals.map((path) => ({ path }))} />
        </Notice>
      )}
    </>
  )
}

/** The members of a long loop make one line. */
function Lines({ lines }: { lines: Line[] }) {
  const counts = new Map<string, number>()
  for (const { path, text, times = 0 } of lines) {
    const isMember = (name: string) => name === '[*]' || (lines.length > MAX_LINES && name.startsWith('['))
    const steps = path.map((name) => (isMember(name) ? 'any member' : name))
    const line = [steps.join(' › '), text].filter(Boolean).join(': ')
    counts.set(line, (counts.get(line) ?? 0) + times)
  }
  return (
    <ul className="list-disc pl-4">
      {[...counts].map(([line, count]) => (
        <li key={line}>
          {line}
          {count > 1 && ` (${formatCount(count)} times in that run)`}
        </li>
      ))}
    </ul>
  )
}
