import { useNavigate } from '@tanstack/react-router'
import { Bot, Plus, Upload, WandSparkles } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { create } from 'zustand'
import { lacks } from '../../api/rights.ts'
import { titleOf, useAgents } from '../../shared/agents/queries.ts'
import { useCommands } from '../../ui/commands.ts'
import { NameDialog } from './name-dialog.tsx'

const ImportDialog = lazy(async () => ({ default: (await import('./import-dialog.tsx')).ImportDialog }))
const DescribeDialog = lazy(async () => ({ default: (await import('./describe-dialog.tsx')).DescribeDialog }))

type DialogName = 'new' | 'describe' | 'import' | null

const useDialog = create<DialogName>(() => null)

export const openAgentDialog = (name: DialogName) => useDialog.setState(name, true)

/** Makes, imports and opens agents from any page. */
export function AgentCommands() {
  const navigate = useNavigate()
  const dialog = useDialog()
  const [typedName, setTypedName] = useState('')
  function show(next: DialogName, name = '') {
    setTypedName(name)
    openAgentDialog(next)
  }
  const close = () => show(null)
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
      id: 'agents.describe',
      title: 'Describe a new agent…',
      group: 'Agents',
      icon: WandSparkles,
      keywords: ['assistant', 'build'],
      disabled: lacks('drafts:write'),
      run: () => openAgentDialog('describe'),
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
      {dialog === 'new' && <NameDialog onDescribe={(name) => show('describe', name)} onClose={close} />}
      {dialog === 'describe' && <DescribeDialog name={typedName} onClose={close} />}
      {dialog === 'import' && <ImportDialog onClose={close} />}
    </Suspense>
  )
}
