import { useParams } from '@tanstack/react-router'
import { Rocket } from 'lucide-react'
import { useState } from 'react'
import { refreshAfter } from '../../api/refresh.ts'
import { asksForDeploys, lacks } from '../../api/rights.ts'
import { useCommands } from '../../ui/commands.ts'
import { Button, toastError } from '../../ui/index.ts'
import { flush } from '../draft/saving.ts'
import { AskDialog } from './ask-dialog.tsx'
import { DeployDialog } from './deploy-dialog.tsx'

const SHORTCUT = 'mod+shift+enter'

export function DeployButton() {
  const { slug } = useParams({ from: '/agents/$slug' })
  const [stage, setStage] = useState<'saving' | 'open'>()

  const asks = asksForDeploys()
  const [title, Dialog] = asks ? (['Ask for a deploy…', AskDialog] as const) : (['Deploy…', DeployDialog] as const)
  const disabled = !asks && lacks('agents:deploy')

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
      title,
      group: 'Agent',
      icon: Rocket,
      shortcut: SHORTCUT,
      inFields: true,
      disabled,
      run: open,
    },
  ])
  return (
    <>
      <Button variant="primary" disabled={disabled} shortcut={SHORTCUT} loading={stage === 'saving'} onClick={open}>
        {title}
      </Button>
      {stage === 'open' && <Dialog slug={slug} onClose={() => setStage(undefined)} />}
    </>
  )
}
