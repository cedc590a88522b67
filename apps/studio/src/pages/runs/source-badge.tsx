import { Zap } from 'lucide-react'
import type { RunView } from '../../shared/trace/types.ts'
import { Badge } from '../../ui/index.ts'

/** What started a run, unless it was a call of the API. */
export function SourceBadge({ run: { source, trigger } }: { run: Pick<RunView, 'source' | 'trigger'> }) {
  if (trigger === null) return source !== 'api' && <Badge>{source}</Badge>
  return (
    <Badge title={`Started by the trigger ${trigger}`} className="max-w-44">
      <Zap role="img" aria-label="Trigger" />
      <span className="truncate">{trigger}</span>
    </Badge>
  )
}
