import { Copy, Download, Trash2 } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { type AgentSummary, titleOf } from '../../shared/agents/queries.ts'
import { useCommands } from '../../ui/commands.ts'
import { Menu, MenuItem } from '../../ui/index.ts'
import { NameDialog } from './name-dialog.tsx'

// Loaded on demand: this menu is part of the first page, which does without the schemas of the agent format.
const DeleteDialog = lazy(async () => ({ default: (await import('./delete-dialog.tsx')).DeleteDialog }))
const ExportDialog = lazy(async () => ({ default: (await import('./export-dialog.tsx')).ExportDialog }))

/** The open agent's menu is in the command palette too. */
export function AgentMenu({
  agent,
  isOpen,
}: {
  agent: Pick<AgentSummary, 'id' | 'slug' | 'name' | 'deployed' | 'canary'>
  isOpen?: boolean
}) {
  const [dialog, setDialog] = useState<'duplicate' | 'export' | 'delete'>()
  const close = () => setDialog(undefined)
  const actions = [
    {
      id: 'agent.duplicate',
      title: 'Duplicate agent…',
      icon: Copy,
      disabled: lacks('drafts:write'),
      run: () => setDialog('duplicate'),
    },
    {
      id: 'agent.export',
      title: 'Export with sub-agents…',
      icon: Download,
      run: () => setDialog('export'),
    },
    {
      id: 'agent.delete',
      title: 'Delete agent…',
      icon: Trash2,
      danger: true,
      disabled: lacks('agents:deploy'),
      run: () => setDialog('delete'),
    },
  ]
  useCommands(isOpen ? actions.map((action) => ({ ...action, group: 'Agent' })) : [])
  return (
    <>
      <Menu label={`Actions for ${titleOf(agent)}`}>
        {actions.map(({ id, title, icon, danger, disabled, run }) => (
          <MenuItem key={id} icon={icon} danger={danger} disabled={disabled} onSelect={run}>
            {title}
          </MenuItem>
        ))}
      </Menu>
      {dialog === 'duplicate' && <NameDialog copyOf={agent} onClose={close} />}
      <Suspense>{dialog === 'export' && <ExportDialog slug={agent.slug} onClose={close} />}</Suspense>
      <Suspense>{dialog === 'delete' && <DeleteDialog agent={agent} onClose={close} />}</Suspense>
    </>
  )
}
