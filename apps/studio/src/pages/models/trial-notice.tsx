import type { RouterOutputs } from '../../api/trpc.ts'
import { formatDuration, Notice } from '../../ui/index.ts'

type Trial = RouterOutputs['models']['test']

const LOOKS = {
  chats: { tone: 'ok', says: 'works' },
  embeds: { tone: 'ok', says: 'works for embeddings' },
  doubtful: { tone: 'warn', says: 'answers, but not as it should' },
  failed: { tone: 'bad', says: undefined },
} as const satisfies Record<Trial['outcome'], unknown>

export function TrialNotice({ name, trial }: { name: string; trial: Trial }) {
  const { tone, says } = LOOKS[trial.outcome]
  return (
    <div role="status">
      <Notice tone={tone} title={says && `${name} ${says} (${formatDuration(trial.durationMs)})`}>
        {trial.message}
      </Notice>
    </div>
  )
}
