import { Rocket } from 'lucide-react'
import { buttonClass, EmptyState } from '../../ui/index.ts'
import { AgentLink } from '../links/agent-link.tsx'

export function NotDeployed({ slug, title, children }: { slug: string; title: string; children: string }) {
  const build = (
    <AgentLink slug={slug} className={buttonClass()}>
      Go to Build
    </AgentLink>
  )
  return (
    <EmptyState icon={Rocket} title={title} action={build}>
      {children}
    </EmptyState>
  )
}
