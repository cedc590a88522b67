import { Copy, Download, Trash2 } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { useCommands } from '../app/index.ts'
import { lacks } from '../auth/rights.ts'
import { Menu, MenuItem } from '../ui/index.ts'
import { DeleteDialog } from './delete-dialog.tsx'
import { NameDialog } from './name-dialog.tsx'
import { type AgentSummary, titleOf } from './queries.ts'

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
      disabled: lacks('agents:write'),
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
      {dialog === 'delete' && <DeleteDialog agent={agent} onClose={close} />}
    </>
  )
}
