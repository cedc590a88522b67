import { Zap } from 'lucide-react'
import type { RunView } from '../../shared/trace/types.ts'
import { Badge } from '../../ui/index.ts'

type Props = { run: Pick<RunView, 'source' | 'trigger'> & { triggerKind?: string | null } }

/** What started a run, unless it was a call of the API. The assistant's runs say so by their name. */
export function SourceBadge({ run: { source, trigger, triggerKind } }: Props) {
  if (trigger === null && (source === 'api' || source === 'assistant')) return null
  if (trigger === null) return <Badge>{source === 'openai' ? 'OpenAI client' : source}</Badge>
  return (
    <Badge title={`Started by the trigger ${trigger}`} className="max-w-56">
      <Zap role="img" aria-label="Trigger" />
      {triggerKind && triggerKind !== trigger && <span>{triggerKind} ·</span>}
      <span className="truncate">{trigger}</span>
    </Badge>
  )
}
