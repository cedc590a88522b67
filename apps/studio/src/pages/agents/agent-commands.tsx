import { useNavigate } from '@tanstack/react-router'
import { Bot, Plus, Upload } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { create } from 'zustand'
import { lacks } from '../../api/rights.ts'
import { titleOf, useAgents } from '../../shared/agents/queries.ts'
import { useCommands } from '../../ui/commands.ts'
import { NameDialog } from './name-dialog.tsx'

const ImportDialog = lazy(async () => ({ default: (await import('./import-dialog.tsx')).ImportDialog }))

type DialogName = 'new' | 'import' | null

const useDialog = create<DialogName>(() => null)

export const openAgentDialog = (name: DialogName) => useDialog.setState(name, true)

/** Makes, imports and opens agents from any page. */
export function AgentCommands() {
  const navigate = useNavigate()
  const dialog = useDialog()
  const close = () => openAgentDialog(null)
  useCommands([
    {
      id: 'agents.new',
      title: 'New agent…',
      group: 'Agents',
      icon: Plus,
      disabled: lacks('drafts:write'),
      run: () => openAgentDialog('new'),
    },
    {
      id: 'agents.import',
      title: 'Import agents…',
      group: 'Agents',
      icon: Upload,
      disabled: lacks('drafts:write'),
      run: () => openAgentDialog('import'),
    },
    ...(useAgents().data ?? []).map((agent) => ({
      id: `agents.open.${agent.slug}`,
      title: titleOf(agent),
      group: 'Agents',
      icon: Bot,
      keywords: [agent.slug, 'open'],
      run: () => navigate({ to: '/agents/$slug', params: { slug: agent.slug } }),
    })),
  ])
  return (
    <Suspense>
      {dialog === 'new' && <NameDialog onClose={close} />}
      {dialog === 'import' && <ImportDialog onClose={close} />}
    </Suspense>
  )
}
