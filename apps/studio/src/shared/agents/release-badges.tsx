import { Badge } from '../../ui/index.ts'
import type { AgentSummary } from './queries.ts'

export function ReleaseBadges({ agent: { deployed, canary } }: { agent: Pick<AgentSummary, 'deployed' | 'canary'> }) {
  return (
    <>
      {deployed === null ? <Badge>Not deployed</Badge> : <Badge tone="ok">r{deployed} deployed</Badge>}
      {canary && (
        <Badge tone="warn">
          r{canary.revision} canary, {canary.percent}%
        </Badge>
      )}
    </>
  )
}
