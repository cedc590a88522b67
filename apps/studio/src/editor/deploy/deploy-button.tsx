import { useParams } from '@tanstack/react-router'
import { Rocket } from 'lucide-react'
import { useState } from 'react'
import { refreshAfter } from '../../api/refresh.ts'
import { lacks } from '../../api/rights.ts'
import { useCommands } from '../../ui/commands.ts'
import { Button, toastError } from '../../ui/index.ts'
import { flush } from '../draft/saving.ts'
import { DeployDialog } from './deploy-dialog.tsx'

const SHORTCUT = 'mod+shift+enter'

export function DeployButton() {
  const { slug } = useParams({ from: '/agents/$slug' })
  const [stage, setStage] = useState<'saving' | 'open'>()

  async function open() {
    setStage('saving')
    try {
      await flush()
      await refreshAfter('agents.saveDraft')
      setStage('open')
    } catch (error) {
      toastError(error)
      setStage(undefined)
    }
  }

  useCommands([
    {
      id: 'agent.deploy',
      title: 'Deploy…',
      group: 'Agent',
      icon: Rocket,
      shortcut: SHORTCUT,
      inFields: true,
      disabled: lacks('agents:deploy'),
      run: open,
    },
  ])
  return (
    <>
      <Button
        variant="primary"
        disabled={lacks('agents:deploy')}
        shortcut={SHORTCUT}
        loading={stage === 'saving'}
        onClick={open}
      >
        Deploy…
      </Button>
      {stage === 'open' && <DeployDialog slug={slug} onClose={() => setStage(undefined)} />}
    </>
  )
}
