import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { beforeRefresh, refreshPage } from '../../api/refresh.ts'
import { client } from '../../api/trpc.ts'
import { toastDeployed } from '../../shared/agents/left-behind.tsx'
import { useAgents } from '../../shared/agents/queries.ts'
import { DeployChecks } from '../../shared/evaluations/deploy-checks.tsx'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { ShareInput, shareProblem } from '../../shared/revisions/share-input.tsx'
import { Button, Dialog, DialogError, Notice, QueryState, Switch } from '../../ui/index.ts'
import { ChangedNotice, DeployEffects, DeployProblems, StayingCanaries, whyNotReady } from './deploy-preview.tsx'
import { NoteField } from './note-field.tsx'
import { TogetherPicker, useTogether } from './together.tsx'
import { useCloseOnLink } from './use-close-on-link.ts'
import { useDeployPreview } from './use-deploy-preview.ts'

export function DeployDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  useCloseOnLink(onClose)
  const agents = useAgents().data ?? []
  const agent = agents.find((each) => each.slug === slug)
  const choice = useTogether(slug, agents)
  const { together } = choice
  const [note, setNote] = useState('')
  const [canary, setCanary] = useState(false)
  const [share, setShare] = useState('10')
  const whyNoCanary =
    canary &&
    together.length > 0 &&
    `A canary is of one agent alone. Untick ${together.join(', ')}, or turn off "As a canary" to give them all every run.`
  const slugs = [slug, ...together]

  // The size of the share changes no check.
  const request = { slugs, canaryPercent: canary && !whyNoCanary ? 1 : undefined }
  const { preview, gate, shown, changed, accept } = useDeployPreview(request)
  const { versions, releases } = preview.data ?? {}
  const remarks = { note, override: gate.override, versions, releases }
  const deploy = useMutation({
    // The refusal has told of the change already.
    onError: () => refreshPage().then(accept),
    async mutationFn() {
      if (!canary) return client.agents.deploy.mutate({ slugs, ...remarks }, beforeRefresh(onClose))
      const started = await client.agents.startCanary.mutate(
        { slug, percent: Number(share), ...remarks },
        beforeRefresh(onClose),
      )
      return { agents: [started], warnings: started.warnings }
    },
    onSuccess({ agents: released, warnings }) {
      const names = released.map((each) => `${each.slug} r${each.revision}`).join(', ')
      toastDeployed(canary ? `${names} gets ${Number(share)}% of runs` : `Deployed ${names}`, warnings)
    },
  })

  const planned = preview.data?.agents ?? []
  const reason = whyNoCanary || whyNotReady(shown, changed) || gate.whyNot || (canary && shareProblem(share))
  const subject = planned.length > 1 ? `${planned.length} agents` : planned[0] ? `r${planned[0].revision}` : ''
  const footer = (
    <>
      {(canary || Boolean(agent?.deployed)) && <Switch label="As a canary" checked={canary} onChange={setCanary} />}
      {canary && <ShareInput value={share} onChange={setShare} />}
      <Button className="ml-auto" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" variant="primary" disabled={reason} loading={deploy.isPending}>
        {canary ? 'Start canary' : 'Deploy'} {!whyNoCanary && subject}
      </Button>
    </>
  )
  const running = releases?.[slug]?.canary
  const isReplaced = running && running.revision !== planned[0]?.revision
  return (
    <Dialog
      size="lg"
      title={`Deploy ${agent?.name ?? slug}`}
      onClose={onClose}
      onSubmit={() => deploy.mutate()}
      footer={footer}
    >
      <NoteField value={note} onChange={setNote} />
      {deploy.error && (
        <DialogError>
          <Refusal error={deploy.error} title="Nothing was deployed" />
        </DialogError>
      )}
      {!deploy.isPending && <ChangedNotice changed={changed} accept={accept} />}
      {preview.data && <DeployProblems preview={preview.data} />}
      {canary && isReplaced && <Notice tone="warn">This replaces the canary r{running.revision}.</Notice>}
      {!canary && preview.data && <StayingCanaries {...preview.data} />}
      <TogetherPicker {...choice} />
      {whyNoCanary && <Notice tone="warn">{whyNoCanary}</Notice>}
      <DeployChecks state={gate} />
      <QueryState query={preview}>{(data) => <DeployEffects preview={data} />}</QueryState>
    </Dialog>
  )
}
