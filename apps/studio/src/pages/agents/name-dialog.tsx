import { useNavigate } from '@tanstack/react-router'
import { WandSparkles } from 'lucide-react'
import { beforeRefresh } from '../../api/refresh.ts'
import { client } from '../../api/trpc.ts'
import { type AgentSummary, titleOf } from '../../shared/agents/queries.ts'
import { Button, ConfirmDialog } from '../../ui/index.ts'
import { useAgentName } from './use-agent-name.tsx'

// Loaded on demand: this dialog is part of the first page, which does without the editor.
const flush = async () => (await import('../../editor/draft/saving.ts')).flush()

type Props = { copyOf?: Pick<AgentSummary, 'slug' | 'name'>; onDescribe?(name: string): void; onClose(): void }

/** Names a new agent, empty or a copy, and opens it. */
export function NameDialog({ copyOf, onDescribe, onClose }: Props) {
  const navigate = useNavigate()
  const { name, slug, fields, whyNot } = useAgentName(copyOf ? `${titleOf(copyOf)} copy` : '')

  async function create() {
    await flush()
    const thenOpen = beforeRefresh(() => {
      onClose()
      return navigate({ to: '/agents/$slug', params: { slug } })
    })
    if (copyOf) await client.agents.duplicate.mutate({ from: copyOf.slug, slug, name }, thenOpen)
    else await client.agents.create.mutate({ slug, name }, thenOpen)
  }

  return (
    <ConfirmDialog
      title={copyOf ? `Duplicate ${titleOf(copyOf)}` : 'New agent'}
      description={copyOf && 'The copy starts from the draft, and calls the same sub-agents.'}
      confirmLabel={copyOf ? 'Duplicate' : 'Create agent'}
      disabled={whyNot}
      onConfirm={create}
      onClose={onClose}
    >
      {fields}
      {onDescribe && (
        <div className="flex items-center gap-3 rounded-md bg-muted px-3 py-2">
          <p className="grow text-body">Or say what it should do, and the assistant builds it.</p>
          <Button icon={WandSparkles} onClick={() => onDescribe(name)}>
            Describe it
          </Button>
        </div>
      )}
    </ConfirmDialog>
  )
}
